import { afterEach, beforeEach, expect, test } from "bun:test";
import { aud } from "@flights/core/money/money";
import { saveRecordedFares } from "@flights/db/queries/recorded-fares";
import { createKiwiProvider } from "@flights/providers/kiwi/kiwi-provider";
import { startFakeKiwi } from "@flights/testkit/fake-kiwi";
import { kiwiPayload, toolReply } from "@flights/testkit/kiwi/wire";
import { rollUpFares } from "../records/roll-up";
import { describeOnDatabases } from "../test-suite";
import { startTestApi, TEST_NOW } from "../testing";

const TRIP = { from: "SYD", to: "MEL", departDate: "2027-03-10", returnDate: "2027-03-17" };

const recorded = (departureDate, returnDate, more = {}) => ({
  origin: "SYD",
  destination: "MEL",
  cabin: "economy",
  departureDate,
  returnDate,
  seenOn: "2026-12-20",
  seenAt: new Date("2026-12-20T00:00:00Z"),
  source: "Kiwi.com",
  basis: "seen",
  minor: 20_000,
  airline: "QF",
  ...more,
});
const statuses = ({ options }) => options.map(({ price }) => price.status);

describeOnDatabases("dates", (database) => {
  let kiwi;
  function start({ dailyBudget = 100, ...options } = {}) {
    const timing = { retryDelaysMs: [] };
    const provider = createKiwiProvider({
      url: kiwi.url,
      now: () => TEST_NOW,
      timing,
      dailyBudget,
    });
    const api = startTestApi({ db: database.db, fareProviders: [provider], ...options });
    return {
      ...api,
      async [Symbol.asyncDispose]() {
        await api.services.records.flush();
        await api[Symbol.asyncDispose]();
      },
    };
  }

  beforeEach(async () => {
    kiwi = startFakeKiwi();
    await database.client`truncate recorded_fares, party_fares, provider_usage`;
  });
  afterEach(() => kiwi.stop());

  test("what is known is recent fares for like trips, and costs no call", async () => {
    await saveRecordedFares(database.db, [
      recorded("2027-03-09", "2027-03-16"),
      recorded("2027-03-25", "2027-04-01"),
      recorded("2027-03-09", null),
      recorded("2027-03-08", "2027-03-15", { airline: null }),
      recorded("2027-03-09", "2027-04-16"),
      recorded("2027-03-11", "2027-03-18", { cabin: "business" }),
      recorded("2027-03-12", "2027-03-19", { seenOn: "2026-11-20" }),
    ]);
    await using api = start();
    const fare = { total: aud(200), scaled: false, basis: "seen", source: "Kiwi.com" };
    expect(await api.query("dates.known", { ...TRIP, from: "syd" })).toEqual({
      fares: [
        {
          departDate: "2027-03-09",
          returnDate: "2027-03-16",
          fare: { ...fare, asOf: "2026-12-20" },
        },
      ],
      earliest: "2026-12-25",
      checkableUntil: "2027-12-26",
    });
    expect((await api.query("dates.known", { ...TRIP, month: "2027-03" })).fares).toHaveLength(2);
    expect(kiwi.calls).toEqual([]);
  });

  test.each([
    [{ adults: 2, children: 2 }, 800],
    [{ infants: 1 }, 200],
    [{ bags: 1 }, 200],
    [{ directOnly: true }, 200],
  ])("a recorded fare is only a guide for %j", async (change, dollars) => {
    await saveRecordedFares(database.db, [recorded("2027-03-09", "2027-03-16")]);
    await using api = start();
    expect((await api.query("dates.known", { ...TRIP, ...change })).fares).toMatchObject([
      { fare: { total: aud(dollars), scaled: true } },
    ]);
  });

  test("nearby days keep the trip's length, and are known afterwards", async () => {
    await using api = start();
    const { options, compared } = await api.query("dates.nearby", TRIP);
    expect(compared).toBe(7);
    expect(options[0]).toMatchObject({ departDate: "2027-03-07", returnDate: "2027-03-14" });
    const { fares } = await api.query("dates.known", TRIP);
    expect(fares.map(({ fare }) => fare.total)).toEqual(
      options.map(({ price }) => price.fare.total),
    );
  });

  test("a family's checks are remembered at its own prices, and for no other party", async () => {
    await saveRecordedFares(database.db, [recorded("2027-03-09", "2027-03-16")]);
    const family = { ...TRIP, adults: 2, children: 2, bags: 1 };
    await using api = start();
    const known = async (trip) => (await api.query("dates.known", trip)).fares;
    const { options } = await api.query("dates.nearby", family);
    expect((await known(family)).map(({ fare }) => fare)).toMatchObject(
      options.map(({ price }) => ({ total: price.fare.total, scaled: false, basis: "seen" })),
    );
    for (const other of [{ bags: 2 }, { children: 1 }, { infants: 1 }, { directOnly: true }]) {
      expect(await known({ ...family, ...other })).toMatchObject([{ fare: { scaled: true } }]);
    }
    expect(await known({ ...family, returnDate: undefined })).toEqual([]);

    await rollUpFares(database.db, new Date("2027-01-15"));
    expect(await known(family)).toHaveLength(7);
    await rollUpFares(database.db, new Date("2027-01-18"));
    expect(await known(family)).toHaveLength(1);
  });

  test("two days are checked at a time, and none that has passed", async () => {
    let [underWay, most] = [0, 0];
    kiwi.setMode({
      async reply(search) {
        most = Math.max(most, ++underWay);
        await Bun.sleep(20);
        underWay--;
        return toolReply(kiwiPayload(search, []));
      },
    });
    await using api = start();
    const found = await api.query("dates.nearby", { ...TRIP, departDate: "2026-12-26" });
    expect(statuses(found)).toEqual(Array(5).fill("no_flights"));
    expect(most).toBeLessThanOrEqual(2);
  });

  test("checks stop at half the budget, nearest days first, and a search still runs", async () => {
    await using api = start({ dailyBudget: 6 });
    const found = statuses(await api.query("dates.nearby", TRIP));
    // Two run at once, so the third and fourth nearest race for the last call.
    expect(found.join(" ")).toBeOneOf([
      "failed failed priced priced priced failed failed",
      "failed priced priced priced failed failed failed",
    ]);
    const search = await api.query("search.flights", { ...TRIP, returnDate: "2027-03-30" });
    expect(search.status).toBe("live");
  });

  test("a failure is not 'no flights', and a recorded fare stands in", async () => {
    await saveRecordedFares(database.db, [recorded("2027-03-07", "2027-03-14")]);
    kiwi.setMode("down");
    await using api = start();
    const found = await api.query("dates.nearby", TRIP);
    expect(statuses(found)).toEqual(["priced", ...Array(6).fill("failed")]);
    expect(found.options[3].price.message).toContain("Kiwi.com");
  });

  test("a visitor's checks are limited, and their searches go on", async () => {
    await using api = start({ rateLimit: true });
    for (let check = 0; check < 30; check++) await api.query("dates.check", TRIP);
    expect((await api.query("dates.check", TRIP)).error.message).toContain(
      "30 date checks a minute",
    );
    expect((await api.query("dates.check", TRIP, "another")).status).toBe("priced");
    expect((await api.query("search.flights", TRIP)).status).toBe("live");
  });

  test("with no provider, nothing can be checked and the holidays are still there", async () => {
    await using api = start({ fareProviders: [] });
    expect((await api.query("dates.known", TRIP)).checkableUntil).toBeNull();
    const { windows } = await api.query("dates.holidays", { region: " vic" });
    expect(windows[0]).toMatchObject({ name: "Summer school holidays", last: "2027-01-27" });
  });

  test.each([
    ["dates.known", { ...TRIP, month: "2027-13" }, "month"],
    ["dates.known", { ...TRIP, to: "QQQ" }, "to"],
    ["dates.check", { ...TRIP, departDate: "2026-12-01" }, "departDate"],
    ["dates.holidays", { region: "Auckland" }, "region"],
  ])("%s refuses %j", async (path, input, field) => {
    await using api = start();
    expect((await api.query(path, input)).error).toMatchObject({ code: "BAD_REQUEST", field });
  });
});
