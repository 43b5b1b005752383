import { afterAll, beforeAll, describe, expect, setDefaultTimeout, test } from "bun:test";
import { testDatabases } from "@flights/db/testing";
import { fuzzProcedure, PROCEDURES } from "./fuzz-procedure";
import { startInstall } from "./install";
import { TIMEOUT_MS } from "./runs";

setDefaultTimeout(TIMEOUT_MS);

/** Procedures whose service no generated input reaches, and why. */
const UNREACHED = {};

describe.each(testDatabases().slice(-1))("on the $name database", ({ open }) => {
  let install;
  const refused = [];
  beforeAll(async () => {
    install = await startInstall(open);
  });
  afterAll(() => install[Symbol.asyncDispose]());

  test.each(PROCEDURES)("$path answers any input from anyone", async (procedure) => {
    const { faults, reached, succeeded } = await fuzzProcedure(install, procedure);
    if (!succeeded) refused.push(procedure.path);
    expect(faults).toEqual([]);
    expect(reached || procedure.path in UNREACHED).toBe(true);
  });

  test("most procedures did their work, and did not just refuse", () => {
    expect(refused.length, refused.join()).toBeLessThan(PROCEDURES.length / 5);
  });
});
