import { afterAll, beforeAll, beforeEach, expect, test } from "bun:test";
import { aud } from "@flights/core/money/money";
import { getPlace } from "@flights/core/places/find-place";
import { addDays } from "@flights/core/time/plain-date";
import { tripSchema } from "@flights/core/trip/trip";
import { findPricedDestinations } from "@flights/db/queries/priced-destinations";
import { saveRecordedFares } from "@flights/db/queries/recorded-fares";
import { inventBitreFares } from "@flights/testkit/bitre/invent-files";
import { describeOnDatabases } from "../test-suite";
import { startTestApi, type TestApi } from "../testing";
import { loadEvidence } from "./load-evidence";

const ASKED = { origin: "SYD", destination: "MEL", departureDate: "2027-02-10" };
const TODAY = "2026-12-25";

const fare = (daysAgo, changes = {}) => {
  const seenOn = addDays(TODAY, -daysAgo);
  const seen = {
    seenOn,
    seenAt: new Date(seenOn),
    source: "Kiwi.com",
    basis: "seen",
    airline: null,
  };
  return { ...ASKED, cabin: "economy", returnDate: null, ...seen, minor: 30_000, ...changes };
};
const times = (length, make) => Array.from({ length }, (_, index) => make(index));

describeOnDatabases("the oracle", (database) => {
  let api: TestApi;
  beforeAll(() => {
    api = startTestApi({ db: database.db });
  });
  beforeEach(async () => {
    await database.client`truncate recorded_fares, fare_months, bitre_fares, bitre_holdings`;
  });
  afterAll(async () => {
    await api[Symbol.asyncDispose]();
  });
  const estimate = (changes = {}) => api.query("oracle.estimate", { ...ASKED, ...changes });

  test("a new install answers from its built-in figures", async () => {
    expect(await estimate({ origin: " syd" })).toMatchObject({
      basis: "estimate",
      confidence: "low",
      estimate: { currency: "AUD" },
      sources: { flexibleDays: 3, totalCount: 0 },
    });
    expect(await api.query("oracle.history", ASKED)).toMatchObject({
      observed: null,
      typical: { count: 0 },
    });
    expect(await api.query("oracle.advice", ASKED)).toMatchObject({ quoteCount: 0 });
  });

  test.each([
    [{ origin: "QQQ" }, "origin"],
    [{ destination: "SYD" }, "destination"],
    [{ origin: "HND", destination: "TYO" }, "destination"],
    [{ departureDate: "2026-12-24" }, "departureDate"],
    [{ departureDate: "2027-02-30" }, "departureDate"],
    [{ departureDate: "2030-01-01" }, "departureDate"],
    [{ returnDate: "2027-02-09" }, "returnDate"],
    [{ flexibleDays: 15 }, "flexibleDays"],
    [{ cabin: "steerage" }, "cabin"],
  ])("%j is refused, naming %s", async (changes, field) => {
    const { error } = await estimate(changes);
    expect(error.code).toBe("BAD_REQUEST");
    expect(error.message).toStartWith(field);
  });

  test.each([
    ["nothing", "2027-02-10", async () => {}],
    ["the last three weeks' climb", "2026-12-29", async () => {}],
    ["a recorded fare", "2027-02-10", () => saveRecordedFares(database.db, [fare(1)])],
    [
      "a sample fare",
      "2027-02-10",
      () => saveRecordedFares(database.db, [fare(1, { basis: "sample" })]),
    ],
  ])("route options agree with the oracle when it knows %s", async (_, departDate, learn) => {
    await learn();
    const oracle = await estimate({ departureDate: departDate });
    const trip = { from: "SYD", to: "MEL", departDate };
    const one = await api.query("search.options", trip);
    expect(one.fare).toMatchObject({
      ...oracle.priceRange,
      likely: oracle.estimate,
      basis: oracle.basis,
    });
    expect(oracle.source).toEndWith(one.fare.source);
    const fullService = one.options.find(({ airlines }) => airlines[0] === "QF");
    expect(fullService.fare.likely.minor).toBeGreaterThan(oracle.estimate.minor);
    const three = await api.query("search.options", { ...trip, adults: 2, children: 1 });
    expect(three.fare.likely.minor).toBe(3 * oracle.estimate.minor);
    const direct = await api.query("search.options", { ...trip, directOnly: true });
    expect(direct.fare.source).toStartWith("BITRE");
  });

  const sourceOf = async (from, to) =>
    (await api.query("search.options", { from, to, departDate: ASKED.departureDate })).fare.source;

  test("route options do without a database that is held up, and use it once it is free", async () => {
    await saveRecordedFares(database.db, [fare(1, { origin: "BNE" })]);
    await database.client.begin(async (tx) => {
      await tx`lock table recorded_fares`;
      expect(await sourceOf("BNE", "MEL")).not.toContain("Kiwi.com");
    });
    while (!(await sourceOf("BNE", "MEL")).includes("Kiwi.com")) await Bun.sleep(10);
  });

  test("an airport's priced destinations come from every kind of evidence", async () => {
    await saveRecordedFares(database.db, [
      ...["SIN", "AKL"].flatMap((destination) => times(3, (day) => fare(day, { destination }))),
      fare(0, { origin: "TSV", destination: "LAX" }),
    ]);
    await database.client`insert into bitre_fares values ('ADL', 'SYD', '{}'), ('SYD', 'TSV', '{}')`;
    await database.client`insert into fare_months
      values ('SYD', 'NAN', 'economy', false, '2026-01-01', 'seen', 1, 30000, '2026-01-01')`;
    const found = await findPricedDestinations(database.db, "SYD");
    expect(found.toSorted()).toEqual(["ADL", "AKL", "NAN", "SIN", "TSV"]);
    expect(await findPricedDestinations(database.db, "PER")).toEqual([]);
  });

  test("recent fares lead the estimate, and neither an absurd one nor a return moves it", async () => {
    await saveRecordedFares(
      database.db,
      times(12, (day) => fare(day + 1)),
    );
    const before = await estimate();
    expect(before.estimate.minor).toBeWithin(24_000, 33_000);

    const absurd = fare(0, { minor: 9_000_000 });
    await saveRecordedFares(database.db, [
      absurd,
      fare(0, { returnDate: "2027-02-20", minor: 55_000 }),
    ]);
    expect((await estimate()).estimate).toEqual(before.estimate);
  });

  test("a search that is yet to be written counts, and a sample makes the answer a sample", async () => {
    const trip = tripSchema.parse({ from: "SYD", to: "MEL", departDate: ASKED.departureDate });
    const history = [
      { day: "2026-12-24", total: aud(120), source: "Google Flights", basis: "sample" },
    ];
    api.services.records.record(
      { trip, from: getPlace("SYD"), to: getPlace("MEL") },
      { fares: [], history },
    );
    expect(await estimate()).toMatchObject({ basis: "sample", sources: { totalCount: 1 } });
  });

  test("an import counts in the next answer", async () => {
    expect((await estimate()).sources.totalCount).toBe(0);
    await api.services.bitre.import("fares", Buffer.from(inventBitreFares(TODAY)));
    expect((await estimate()).sources.totalCount).toBeGreaterThan(0);
  });

  test("a busy market gives a bounded sample that keeps the whole of the trip's history", async () => {
    const returnDate = "2027-02-20";
    await saveRecordedFares(database.db, [
      ...times(30, (day) => fare(day + 10, { returnDate })),
      ...times(500, (n) => fare(n % 5, { returnDate: addDays("2027-03-01", Math.floor(n / 5)) })),
      ...times(20, (day) => fare(day + 10, { departureDate: "2027-02-12", returnDate })),
      fare(0),
      fare(181, { returnDate }),
    ]);
    const market = { origin: "SYD", destination: "MEL", cabin: "economy", isReturn: true };
    const question = { departDate: ASKED.departureDate, returnDate, today: TODAY };
    const { quotes } = await loadEvidence(database.db, market, question);

    const returning = quotes.filter((quote) => quote.returnDate === returnDate);
    expect(returning.filter((quote) => quote.departDate === "2027-02-10")).toHaveLength(30);
    expect(returning.filter((quote) => quote.departDate === "2027-02-12")).toHaveLength(7);
    expect(quotes).toHaveLength(237);
    expect(quotes).toContainEqual({
      departDate: "2027-02-10",
      returnDate,
      seenOn: "2026-12-15",
      source: "Kiwi.com",
      basis: "seen",
      cents: 30_000,
    });
  });
});
