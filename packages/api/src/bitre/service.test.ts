import { afterAll, beforeAll, beforeEach, expect, test } from "bun:test";
import { aud } from "@flights/core/money/money";
import { findBitreFares, listBitreFares, listBitreHoldings } from "@flights/db/queries/bitre";
import { createBitreSource } from "@flights/providers/bitre/bitre-source";
import {
  FARES_HEADER,
  inventBitreFares,
  inventBitreOnTime,
} from "@flights/testkit/bitre/invent-files";
import { startFakeBitre } from "@flights/testkit/fake-bitre";
import { htmlPage } from "@flights/testkit/fake-service";
import { describeOnDatabases } from "../test-suite";
import { startTestApi, TEST_NOW } from "../testing";
import { describeImport } from "./describe-import";

const TODAY = "2026-12-25";
const perthFares = (...months) =>
  [FARES_HEADER, ...months.map(([month, fare]) => `2026,${month},,Sydney,Perth,,${fare},`)].join(
    "\n",
  );

describeOnDatabases("BITRE", (database) => {
  let portal;
  let api;
  let clock;

  beforeAll(() => {
    portal = startFakeBitre(() => TEST_NOW);
    const bitreSource = createBitreSource(`${portal.url}/`, { offline: true });
    api = startTestApi({ db: database.db, bitreSource, now: () => clock });
  });
  beforeEach(async () => {
    clock = TEST_NOW;
    portal.setMode({});
    await database.client`truncate bitre_fares, bitre_on_time, bitre_holdings`;
  });
  afterAll(() => Promise.all([api[Symbol.asyncDispose](), portal.stop()]));

  const importText = (dataset, text) => api.services.bitre.import(dataset, Buffer.from(text));
  const perth = async () =>
    (await findBitreFares(database.db, { from: "SYD", to: "PER" })).map(({ fare }) => fare);
  const punctuality = (from, to) => api.query("bitre.punctuality", { from, to });

  test.each([
    ["fares", inventBitreFares(TODAY), 4 * 36],
    ["on-time", inventBitreOnTime(TODAY), 8 * 3 * 12],
  ])("importing %s twice changes nothing, and says so", async (dataset, text, added) => {
    const first = await importText(dataset, text);
    expect(first).toMatchObject({ added, restated: 0, held: { routes: 4, lastMonth: "2026-11" } });
    clock = new Date(TEST_NOW.getTime() + 60_000);
    const second = await importText(dataset, text);
    expect(second).toEqual({ ...first, added: 0 });
    expect(describeImport(second)[0]).toStartWith("Nothing changed");
  });

  test("a newer release restates figures, and an older one only fills gaps", async () => {
    await importText("fares", perthFares([2, 500], [3, 510]));
    const newer = await importText("fares", perthFares([3, 515], [4, 520]));
    expect(newer).toMatchObject({ added: 1, restated: 1, outdated: 0 });
    const older = await importText("fares", perthFares([1, 490], [3, 510]));
    expect(older).toMatchObject({ added: 1, restated: 0, outdated: 1 });
    expect(await perth()).toEqual([490, 500, 515, 520].map(aud));
  });

  test("two imports at once both count", async () => {
    await Promise.all([1, 2].map((month) => importText("fares", perthFares([month, 500]))));
    expect(await perth()).toHaveLength(2);
  });

  test.each([
    ["the other file", inventBitreOnTime(TODAY), /^Row 1: .* This is BITRE's on-time file/],
    ["a bad last cell", perthFares([1, 999], [2, "free"]), /^Row 3: \$Value is "free"/],
    ["a file cut short", perthFares([1, 999], [2, 999]).slice(0, -9), /^Row 3 .* cut short/],
    ["only unknown ports", `${FARES_HEADER}\n2026,1,,Oz,Narnia,,99,`, /ports that we know/],
  ])("refuses %s, and keeps the old data", async (_what, text, message) => {
    await importText("fares", perthFares([1, 500]));
    const refusal = await importText("fares", text).catch((error) => error);
    expect(refusal.code).toBe("BAD_REQUEST");
    expect(refusal.message).toMatch(message);
    expect(await perth()).toEqual([aud(500)]);
  });

  test("a failure at the last write leaves no half import", async () => {
    await importText("fares", perthFares([1, 500]));
    await database.client`alter table bitre_holdings add constraint stuck check (routes = 1)`;
    await expect(importText("fares", inventBitreFares(TODAY))).rejects.toThrow();
    await database.client`alter table bitre_holdings drop constraint stuck`;
    expect(await perth()).toEqual([aud(500)]);
  });

  test("punctuality covers the latest twelve months, and counts each flight once", async () => {
    expect(await punctuality("SYD", "MEL")).toBeNull();
    await importText("on-time", inventBitreOnTime("2026-06-01"));
    await importText("on-time", inventBitreOnTime(TODAY));
    const year = { firstMonth: "2025-12", lastMonth: "2026-11" };
    expect(await punctuality("syd", "mel")).toMatchObject({
      basis: "seen",
      source: "BITRE",
      asOf: "2026-11-30",
      overall: { ...year, flights: 4800, onTimeRate: 0.75, cancelledRate: 0.024 },
      airlines: [
        { code: "QF", name: "Qantas", flights: 2400, onTimeRate: 0.8, cancelledRate: 0.02 },
        { code: "JQ", onTimeRate: 0.65 },
        { code: "VA", onTimeRate: 0.75 },
      ],
    });
    expect(await punctuality("SYD", "TYO")).toBeNull();
    expect((await punctuality("SYD", "QQQ")).error.message).toStartWith("to: ");
  });

  test("a download, page by page, gives what the files do", async () => {
    expect(await api.services.bitre.isIncomplete()).toBe(true);
    await api.services.bitre.refresh();
    expect(await api.services.bitre.isIncomplete()).toBe(false);
    const unchanged = { added: 0, restated: 0 };
    expect(await importText("fares", inventBitreFares(TODAY))).toMatchObject(unchanged);
    expect(await importText("on-time", inventBitreOnTime(TODAY))).toMatchObject(unchanged);
  });

  test.each([
    ["is down", () => new Response(null, { status: 503 })],
    ["sends a web page", htmlPage],
    ["renames its columns", () => Response.json({ result: { total: 1, records: [{ Fare: 1 }] } })],
    ["runs out of rows", () => Response.json({ result: { total: 9, records: [] } })],
  ])("when the fares source %s, the last good copy stays", async (_how, fares) => {
    await importText("fares", perthFares([1, 500]));
    const before = await listBitreFares(database.db);
    portal.setMode({ fares });
    await expect(api.services.bitre.refresh()).rejects.toThrow("not fully refreshed");
    expect(await listBitreFares(database.db)).toEqual(before);
    expect(await listBitreHoldings(database.db)).toHaveLength(2);
  });
});
