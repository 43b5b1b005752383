import { afterAll, beforeAll, beforeEach, expect, test } from "bun:test";
import { aud } from "@flights/core/money/money";
import { tripSchema } from "@flights/core/trip/trip";
import { createKiwiProvider } from "@flights/providers/kiwi/kiwi-provider";
import { createSerpApiClient } from "@flights/providers/serpapi/client";
import { createGoogleFlightsProvider } from "@flights/providers/serpapi/flights-provider";
import { startFakeKiwi } from "@flights/testkit/fake-kiwi";
import { FAKE_SERPAPI_KEY, startFakeSerpApi } from "@flights/testkit/fake-serpapi";
import { kiwiItinerary } from "@flights/testkit/kiwi/wire";
import { googleOption } from "@flights/testkit/serpapi/wire";
import { createCalendar } from "../calendar";
import { describeOnDatabases } from "../test-suite";
import { startTestApi, TEST_NOW } from "../testing";
import { createFareFinder } from "./ask-providers";
import { resolveTrip } from "./resolve-trip";

const TRIP = tripSchema.parse({ from: "SYD", to: "MEL", departDate: "2027-01-15" });
const TIMES = { departs: "2027-01-15T06:00", arrives: "2027-01-15T07:35" };
const flights = (flightNumber) => [{ flightNumber, from: "SYD", to: "MEL", ...TIMES }];
const KIWI_ROWS = [
  kiwiItinerary({ price: 200, outbound: flights("QF0401") }),
  kiwiItinerary({ price: 150, outbound: flights("VA801") }),
];
const GOOGLE_ROWS = { best_flights: [googleOption({ price: 180, flights: flights("QF401") })] };

describeOnDatabases("two fare sources", (database) => {
  let kiwi;
  let serpApi;
  let clock: Date;
  const now = () => clock;
  const wait = (seconds) => {
    clock = new Date(clock.getTime() + seconds * 1000);
  };
  const timing = { retryDelaysMs: [] };
  const free = (options) => createKiwiProvider({ url: kiwi.url, now, timing, ...options });
  const paid = (options) =>
    createGoogleFlightsProvider(
      createSerpApiClient({ url: serpApi.url, key: FAKE_SERPAPI_KEY, now, timing, ...options }),
      now,
    );
  function start(fareProviders = [free(), paid()], options = {}) {
    const api = startTestApi({ db: database.db, now, fareProviders, ...options });
    const search = (purpose, changes) =>
      api.services.search.flights({ ...TRIP, ...changes }, "a visitor", purpose);
    return { ...api, search };
  }

  beforeAll(() => {
    [kiwi, serpApi] = [startFakeKiwi(), startFakeSerpApi()];
  });
  afterAll(() => Promise.all([kiwi.stop(), serpApi.stop()]));
  beforeEach(async () => {
    clock = TEST_NOW;
    kiwi.setMode({ itineraries: KIWI_ROWS });
    serpApi.setMode({ reply: () => GOOGLE_ROWS });
    kiwi.calls.length = 0;
    serpApi.calls.length = 0;
    await database.client`truncate fare_cache, provider_usage`;
  });

  test("a flight that both sell is shown once, with the cheaper's label and link", async () => {
    await using api = start();
    const results = await api.query("search.flights", TRIP);
    expect(results.partial).toBeUndefined();
    expect(results.flights).toMatchObject([
      { total: aud(150), source: "Kiwi.com", bookingUrl: expect.stringContaining("kiwi.com") },
      {
        total: aud(180),
        source: "Google Flights",
        bookingUrl: expect.stringContaining("google.com"),
      },
    ]);
  });

  test.each([
    ["down", "empty", "Kiwi.com had a problem with this search. Google Flights found no flights."],
    [
      "down",
      "spent",
      "Kiwi.com had a problem with this search. This site's plan for Google Flights has no searches left.",
    ],
  ])("Kiwi %s and SerpApi %s is a failure that names both", async (kiwiMode, mode, message) => {
    await using api = start();
    kiwi.setMode(kiwiMode);
    serpApi.setMode(mode);
    expect((await api.search()).failure).toEqual({ reason: "provider_error", message });
  });

  test("a partial answer names the failure, and a second try does not pay twice", async () => {
    await using api = start(undefined, { shared: true });
    kiwi.setMode(["down", { itineraries: KIWI_ROWS }]);
    const partial = { status: "live", partial: { message: expect.stringContaining("Kiwi.com") } };
    expect(await api.search()).toMatchObject(partial);
    expect(await api.search()).toMatchObject(partial);
    wait(3);
    const second = await api.search();
    expect([second.flights.length, second.partial]).toEqual([2, undefined]);
    expect([kiwi.calls.length, serpApi.calls.length]).toEqual([2, 1]);
    wait(300);
    await api.search();
    expect(serpApi.calls).toHaveLength(2);
  });

  test("a slow source does not hold the other's fares, and its answer serves the next try", async () => {
    const slow = Promise.withResolvers();
    serpApi.setMode({ reply: () => slow.promise });
    const calendar = createCalendar(now);
    const parts = { db: database.db, calendar, logger: console, fareCacheSeconds: 300 };
    const google = paid();
    let answered;
    const watched = {
      ...google,
      search(...call) {
        answered = google.search(...call);
        return answered;
      },
    };
    const find = createFareFinder({ ...parts, fareProviders: [free(), watched], graceMs: 1 });
    const first = await find(resolveTrip(TRIP, calendar));
    expect(first.fares).toHaveLength(2);
    expect(first.failure.message).toBe("Google Flights took too long to answer.");
    slow.resolve(GOOGLE_ROWS);
    await answered;
    expect((await find(resolveTrip(TRIP, calendar))).fares).toHaveLength(3);
    expect(serpApi.calls).toHaveLength(1);
  });

  test("the budget outlives the process, and once spent does not shorten the cache", async () => {
    const restart = () => start([free(), paid({ dailyBudget: 1 })]);
    await using before = restart();
    await before.search();
    await using after = restart();
    expect((await after.search()).partial.reason).toBe("budget_spent");
    wait(299);
    await after.search();
    expect([kiwi.calls.length, serpApi.calls.length]).toEqual([2, 1]);
    wait(86_400);
    expect((await after.search()).partial).toBeUndefined();
  });

  test("a partial answer reaches another process with its failure", async () => {
    const another = () => start([free(), paid({ dailyBudget: 0 })], { shared: true });
    await using one = another();
    await using other = another();
    const trip = { adults: 2 };
    const first = await one.search("traveller", trip);
    expect(first.partial.reason).toBe("budget_spent");
    expect(await other.search("traveller", trip)).toEqual(first);
    expect(kiwi.calls).toHaveLength(1);
  });

  test("a refused key is logged by its setting's name alone", async () => {
    const lines = [];
    const log = (...line) => lines.push(line);
    const logger = { info: log, warn: log, error: log };
    await using api = start([free(), paid({ key: "mistyped-secret" })], { logger });
    const results = await api.search();
    expect(results.partial.reason).toBe("bad_key");
    expect(JSON.stringify(lines)).toContain("SERPAPI_KEY");
    expect(JSON.stringify([lines, results])).not.toContain("mistyped-secret");
  });

  test.each([false, true])(
    "a background search spares the plan, and a traveller still gets both (shared: %p)",
    async (shared) => {
      await using api = start(undefined, { shared });
      await api.search("background");
      await api.search("background");
      expect([kiwi.calls.length, serpApi.calls.length]).toEqual([1, 0]);
      expect((await api.search("traveller")).flights[1].source).toBe("Google Flights");
      expect((await api.search("background")).flights[1].source).toBe("Google Flights");
    },
  );

  test.each([
    ["free", free],
    ["paid", paid],
  ])("background searches leave travellers half of a lone %s source", async (_, source) => {
    await using api = start([source({ dailyBudget: 2 })]);
    expect((await api.search("background")).status).toBe("live");
    expect((await api.search("background", { adults: 2 })).failure.reason).toBe("budget_spent");
    expect((await api.search("traveller", { adults: 2 })).status).toBe("live");
  });
});
