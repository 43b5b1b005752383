import { afterAll, beforeAll, describe, expect, test } from "bun:test";
import { join } from "node:path";
import { readWallet } from "@flights/core/wallet/saved-wallet";
import { knownMigrations } from "@flights/db/migrations";
import { BROWSER_SAMPLES } from "./browser-samples";
import { findBreaks } from "./find-breaks";
import { recordRelease } from "./record-release";
import { listReleases } from "./release";

const readJson = (folder, name) => Bun.file(join(folder, `${name}.json`)).json();

function readStores(saved) {
  const script = join(import.meta.dir, "read-stores.ts");
  return Bun.$`${process.execPath} ${script} < ${Response.json(saved)}`.json();
}

let current;
beforeAll(async () => {
  current = await recordRelease();
}, 120_000);
afterAll(() => current?.[Symbol.asyncDispose]());

test("there is a release to test against", () => {
  expect(listReleases()).not.toBeEmpty();
});

test("every browser store has a sample for the next release", async () => {
  expect(await readStores(BROWSER_SAMPLES)).toEqual(BROWSER_SAMPLES);
});

describe.each(listReleases())("since $version", ({ folder }) => {
  test("nothing that a program could rely on has gone or changed", async () => {
    const apis = [await readJson(folder, "api"), await readJson(current.folder, "api")];
    expect(findBreaks(...apis)).toEqual([]);
  });

  test("no migration has been edited", async () => {
    const { migrations } = await readJson(folder, "install");
    const hashes = knownMigrations().map(({ hash }) => hash);
    expect(hashes.slice(0, migrations.length)).toEqual(migrations);
  });

  test("what a browser stored is read whole", async () => {
    const saved = await readJson(folder, "browser-storage");
    expect(await readStores(saved)).toMatchObject(saved);
    // Its store takes anything, and leaves the reading to this.
    const wallet = saved["flights:wallet:v1"];
    expect(readWallet(wallet)).toMatchObject(wallet);
  });
});
