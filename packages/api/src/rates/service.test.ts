import { afterAll, beforeAll, beforeEach, expect, test } from "bun:test";
import { BUILT_IN_RATES } from "@flights/core/money/built-in-rates";
import { createFrankfurterSource } from "@flights/providers/frankfurter/frankfurter-source";
import { type FakeRates, startFakeRates } from "@flights/testkit/fake-rates";
import { describeOnDatabases } from "../test-suite";
import { startTestApi, TEST_NOW } from "../testing";

function ratesOn(date, changes = {}) {
  const perAud = Object.entries({ ...BUILT_IN_RATES.perAud, ...changes });
  const rows = perAud.map(([quote, rate]) => ({ date, base: "AUD", quote, rate }));
  return { reply: () => Response.json(rows) };
}

describeOnDatabases("exchange rates", (database) => {
  let fake: FakeRates;
  const start = (options = {}) =>
    startTestApi({ db: database.db, rateSource: createFrankfurterSource(fake), ...options });

  beforeAll(() => {
    fake = startFakeRates();
  });
  afterAll(() => fake.stop());
  beforeEach(async () => {
    fake.setMode(ratesOn("2026-12-24", { USD: 0.66 }));
    await database.client`truncate exchange_rates`;
  });

  test("the built-in set serves until the first fetch", async () => {
    await using api = start();
    expect(await api.query("rates.latest")).toEqual(BUILT_IN_RATES);
    await api.services.rates.refresh();
    expect(await api.query("rates.latest")).toEqual({
      basis: "seen",
      source: "Frankfurter",
      asOf: "2026-12-24",
      perAud: { ...BUILT_IN_RATES.perAud, USD: 0.66 },
    });
  });

  test("with no source, refreshing changes nothing", async () => {
    await using api = start({ rateSource: null });
    await api.services.rates.refresh();
    expect(await api.query("rates.latest")).toEqual(BUILT_IN_RATES);
  });

  test("another process sees a refresh within a minute", async () => {
    let now = TEST_NOW;
    await using reader = start({ now: () => now });
    await using refresher = start();
    await reader.query("rates.latest");
    await refresher.services.rates.refresh();
    now = new Date(TEST_NOW.getTime() + 60_000);
    expect((await reader.query("rates.latest")).asOf).toBe("2026-12-24");
  });

  test.each([
    ["a correction for the same day replaces it", "2026-12-24", 0.67],
    ["an older set does not replace it", "2026-12-20", 0.66],
  ])("once a set is held, %s", async (_, date, expected) => {
    await using api = start();
    await api.services.rates.refresh();
    fake.setMode(ratesOn(date, { USD: 0.67 }));
    await api.services.rates.refresh();
    expect((await api.query("rates.latest")).perAud.USD).toBe(expected);
  });

  test.each([
    ["HTTP 503", "down"],
    ["USD moved from 0.66 to 1.51", ratesOn("2026-12-25", { USD: 1.51 })],
    ["JPY moved", ratesOn("2026-12-25", { JPY: 1.12 })],
    ["in the future", ratesOn("2027-12-25")],
  ])("the last good set outlasts a failure, and a restart: %s", async (message, mode) => {
    await using api = start();
    await api.services.rates.refresh();
    fake.setMode(mode);
    await expect(api.services.rates.refresh()).rejects.toThrow(message);
    await using restarted = start();
    expect((await restarted.query("rates.latest")).asOf).toBe("2026-12-24");
  });
});
