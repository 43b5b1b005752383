import { afterEach, beforeEach, expect, test } from "bun:test";
import { aud } from "@flights/core/money/money";
import { getPlace } from "@flights/core/places/find-place";
import { tripSchema } from "@flights/core/trip/trip";
import { createKiwiProvider } from "@flights/providers/kiwi/kiwi-provider";
import { type FakeKiwi, startFakeKiwi } from "@flights/testkit/fake-kiwi";
import { kiwiItinerary } from "@flights/testkit/kiwi/wire";
import { describeOnDatabases } from "../test-suite";
import { startTestApi, TEST_NOW } from "../testing";
import { MAX_WAITING_SEARCHES } from "./recorder";

const TRIP = { from: "SYD", to: "MEL", departDate: "2027-01-15" };
const SEARCH = { trip: tripSchema.parse(TRIP), from: getPlace("SYD"), to: getPlace("MEL") };
const HOUR_MS = 3_600_000;

const flight = (changes = {}) => ({
  flightNumber: "JQ501",
  from: "SYD",
  to: "MEL",
  departs: "2027-01-15T06:00",
  arrives: "2027-01-15T17:35",
  ...changes,
});
const row = (price, changes) => kiwiItinerary({ price, outbound: [flight(changes)] });
const past = (day, dollars) => ({ day, total: aud(dollars), source: "Kiwi.com", basis: "seen" });

describeOnDatabases("recording", (database) => {
  let kiwi: FakeKiwi;
  let clock: number;
  let logged: string[];
  const now = () => new Date(clock);
  const log = (_details, message) => logged.push(message);
  const stored = async () => [
    ...(await database.client`select destination, return_date, seen_on, minor / 100 as dollars, basis, airline from recorded_fares order by seen_on, destination, return_date`),
  ];

  function start({ basis, ...options } = {}) {
    const fareProviders = [createKiwiProvider({ url: kiwi.url, now, basis })];
    const logger = { info: log, warn: log, error: log };
    const api = startTestApi({ db: database.db, now, fareProviders, logger, ...options });
    async function search(changes, itineraries) {
      kiwi.setMode(itineraries ? { itineraries } : "up");
      const results = await api.query("search.flights", { ...TRIP, ...changes });
      await api.services.records.flush();
      return results;
    }
    return { ...api, search, records: api.services.records };
  }

  beforeEach(async () => {
    kiwi = startFakeKiwi();
    clock = TEST_NOW.getTime();
    logged = [];
    await database.client`truncate recorded_fares, party_fares`;
  });
  afterEach(() => kiwi.stop());

  test("the lowest fare is kept for one adult, on the day at the origin", async () => {
    await using api = start();
    clock += 14 * HOUR_MS;
    await api.search({ adults: 2 }, [row(400, { flightNumber: "QF401" }), row(198)]);
    expect(await stored()).toEqual([
      {
        destination: "MEL",
        return_date: null,
        seen_on: "2026-12-26",
        dollars: 99,
        basis: "seen",
        airline: "JQ",
      },
    ]);
  });

  test("repeats in a day are one fare, and the next day's is another", async () => {
    await using api = start();
    for (const [hours, price] of [
      [0, 90],
      [1, 110],
      [24, 120],
    ]) {
      clock += hours * HOUR_MS;
      await api.search({}, [row(price)]);
    }
    expect(await stored()).toMatchObject([{ dollars: 110 }, { dollars: 120 }]);
  });

  test("an answer from the cache is not new evidence", async () => {
    await using api = start();
    await api.search({});
    await database.client`truncate recorded_fares`;
    expect((await api.search({})).status).toBe("live");
    expect(await stored()).toEqual([]);
  });

  test("a return is kept apart from the one-way, and a sample stays a sample", async () => {
    await using api = start({ basis: "sample" });
    await api.search({});
    await api.search({ returnDate: "2027-01-20" });
    expect(await stored()).toMatchObject([
      { return_date: "2027-01-20", basis: "sample" },
      { return_date: null, basis: "sample" },
    ]);
  });

  test.each([
    ["children within Australia", { children: 1 }, "QF401", [300]],
    ["children abroad on a low-cost airline", { to: "DPS", children: 1 }, "JQ37", [300]],
    ["children abroad on another", { to: "DPS", children: 1 }, "QF43", []],
    ["an infant", { infants: 1 }, "JQ501", []],
    ["bags in economy", { bags: 1 }, "QF401", []],
    ["bags in business", { bags: 1, cabin: "business" }, "QF401", [600]],
    ["direct flights only", { directOnly: true }, "JQ501", []],
  ])("a search with %s is kept as asked, and per adult if comparable", async (...given) => {
    const [, changes, flightNumber, perAdult] = given;
    await using api = start();
    const { to = "MEL", cabin = "economy" } = changes;
    const outbound = [flight({ to, cabin, flightNumber })];
    await api.search(changes, [kiwiItinerary({ price: 600, outbound, checkedBags: 1 })]);
    expect((await stored()).map(({ dollars }) => dollars)).toEqual(perAdult);
    expect([...(await database.client`select total_minor from party_fares`)]).toMatchObject([
      { total_minor: 60_000 },
    ]);
  });

  test("another airport, another cabin and an absurd price are passed over", async () => {
    await using api = start();
    const viaCanberra = [
      flight({ to: "CBR", arrives: "2027-01-15T07:00", cabin: "business" }),
      flight({ from: "CBR", departs: "2027-01-15T16:00" }),
    ];
    const { flights } = await api.search({ cabin: "business" }, [
      row(1, { cabin: "business", flightNumber: "QF403" }),
      row(300, { cabin: "economy" }),
      row(400, { cabin: "business", to: "AVV", flightNumber: "QF405" }),
      kiwiItinerary({ price: 500, outbound: viaCanberra }),
      row(900, { cabin: "business" }),
    ]);
    expect(flights).toHaveLength(5);
    expect(await stored()).toMatchObject([{ dollars: 900 }]);
  });

  test("separate tickets are passed over, as the verdict passes them over", async () => {
    await using api = start();
    const outbound = [
      flight({ to: "CBR", arrives: "2027-01-15T07:00" }),
      flight({ flightNumber: "VA270", from: "CBR", departs: "2027-01-15T16:00" }),
    ];
    await api.search({}, [kiwiItinerary({ price: 70, outbound }), row(99)]);
    expect(await stored()).toMatchObject([{ dollars: 99 }]);
  });

  test("a city's search informs its airports, but an airport's does not inform the city", async () => {
    await using api = start();
    await api.search({ to: "TYO" }, [
      row(600, { to: "NRT" }),
      row(900, { to: "HND", flightNumber: "QF25" }),
    ]);
    clock += HOUR_MS;
    await api.search({ to: "HND" }, [row(950, { to: "HND" })]);
    const kept = (await stored()).map(({ destination, dollars }) => `${destination} ${dollars}`);
    expect(kept).toEqual(["HND 950", "NRT 600", "TYO 600"]);
  });

  test("a provider's history is kept on its own days, and yields to what we saw", async () => {
    await using api = start();
    await api.search({}, [row(99)]);
    const history = [past("2026-12-23", 1), past("2026-12-24", 80), past("2026-12-25", 85)];
    api.records.record(SEARCH, { fares: [], history });
    api.records.record(SEARCH, { fares: [], history });
    await api.records.flush();
    expect(await stored()).toMatchObject([
      { seen_on: "2026-12-24", dollars: 80, airline: null },
      { seen_on: "2026-12-25", dollars: 99 },
    ]);
  });

  test("a search with no visitor is recorded, without anyone asking for a flush", async () => {
    await using api = start({ rateLimit: true });
    await api.services.search.flights(SEARCH.trip, null, "background");
    while ((await stored()).length === 0) await Bun.sleep(50);
    expect(await stored()).toMatchObject([{ destination: "MEL" }]);
  });

  test("a write that fails is logged, and neither the search nor the next write suffers", async () => {
    await using api = start();
    await database.client`alter table recorded_fares add constraint refuses check (minor <> 9900)`;
    expect((await api.search({}, [row(99)])).status).toBe("live");
    await database.client`alter table recorded_fares drop constraint refuses`;
    await api.search({ adults: 2 }, [row(198)]);
    expect(logged).toEqual(["Could not record some fares"]);
    expect(await stored()).toHaveLength(1);
  });

  test("searches past the buffer's limit are dropped, with a warning", async () => {
    await using api = start();
    for (let n = 0; n < MAX_WAITING_SEARCHES; n++)
      api.records.record(SEARCH, { fares: [], history: [] });
    api.records.record(SEARCH, { fares: [], history: [past("2026-12-24", 80)] });
    await api.records.flush();
    expect(logged).toEqual(["Too many searches to record"]);
    expect(await stored()).toEqual([]);
  });
});
