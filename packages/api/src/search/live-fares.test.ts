import { afterEach, beforeEach, describe, expect, test } from "bun:test";
import { aud } from "@flights/core/money/money";
import { addDays } from "@flights/core/time/plain-date";
import { createKiwiProvider } from "@flights/providers/kiwi/kiwi-provider";
import { type FakeKiwi, startFakeKiwi } from "@flights/testkit/fake-kiwi";
import { kiwiItinerary, kiwiPayload, toolReply } from "@flights/testkit/kiwi/wire";
import { describeOnDatabases } from "../test-suite";
import { startTestApi, TEST_NOW } from "../testing";
import { MOST_UNDER_WAY } from "./live-fares";

const TRIP = { from: "SYD", to: "MEL", departDate: "2027-01-15" };
const DAY_SECONDS = 86_400;

const rowAt = (price, flightNumber = "QF401") => {
  const times = { departs: "2027-01-15T06:00", arrives: "2027-01-15T07:35" };
  return kiwiItinerary({ price, outbound: [{ flightNumber, from: "SYD", to: "MEL", ...times }] });
};
const daysLater = (days) => ({ ...TRIP, departDate: addDays(TRIP.departDate, days) });

describeOnDatabases("search.flights", (database) => {
  let kiwi: FakeKiwi;
  let clock: Date;
  const now = () => clock;
  const wait = (seconds) => {
    clock = new Date(clock.getTime() + seconds * 1000);
  };
  const provider = (options = {}) =>
    createKiwiProvider({ url: kiwi.url, now, timing: { retryDelaysMs: [1, 2] }, ...options });
  function start(options = {}) {
    const api = startTestApi({ db: database.db, now, fareProviders: [provider()], ...options });
    return {
      ...api,
      flights: (trip = TRIP, visitor) => api.query("search.flights", trip, visitor),
    };
  }

  beforeEach(async () => {
    kiwi = startFakeKiwi();
    clock = TEST_NOW;
    await database.client`truncate fare_cache, provider_usage, rate_limits`;
  });
  afterEach(() => kiwi.stop());

  test("only so many searches wait on providers, and a cached one is still answered", async () => {
    const gate = Promise.withResolvers();
    let waiting = 0;
    const search = async ({ trip }) => {
      if (trip.to === TRIP.to) return { fares: [], skipped: [] };
      waiting++;
      return gate.promise;
    };
    await using api = start({ fareProviders: [{ ...provider(), search }] });
    await api.flights();
    const toPerth = (days) => api.flights({ ...daysLater(days), to: "PER" });
    const held = Array.from({ length: MOST_UNDER_WAY }, (_, days) => toPerth(days));
    while (waiting < MOST_UNDER_WAY) await Bun.sleep(5);

    const refused = await api.flights({ ...TRIP, to: "ADL" });
    expect(refused.error).toMatchObject({ httpStatus: 503, reason: "busy" });
    expect((await api.flights()).status).toBe("empty");
    gate.resolve({ fares: [], skipped: [] });
    await Promise.all(held);
  });

  describe("answers", () => {
    test("a family's return is priced in cash and points, on the dates asked", async () => {
      await using api = start();
      const family = { to: "TYO", returnDate: "2027-01-29", adults: 2, children: 2 };
      const { status, flights, places } = await api.flights({ ...TRIP, ...family });
      expect(status).toBe("live");
      expect(kiwi.calls).toMatchObject([{ departureDate: "15/01/2027", returnDate: "29/01/2027" }]);
      expect(places.HND.city).toBe("Tokyo");
      for (const { legs } of flights) {
        const days = legs.map(({ segments }) => segments[0].departs.slice(0, 10));
        expect(days).toEqual(["2027-01-15", "2027-01-29"]);
      }
      expect(flights.flatMap((flight) => flight.rewards)).toContainEqual(
        expect.objectContaining({ programme: "QFF", points: 289_600 }),
      );
    });

    test("the provider's price is the party's total", async () => {
      await using api = start();
      kiwi.setMode({ itineraries: [rowAt(796)] });
      expect((await api.flights({ ...TRIP, adults: 4 })).flights).toMatchObject([
        { total: aud(796), perPerson: aud(199), basis: "live", source: "Kiwi.com" },
      ]);
    });

    test("asking for a bag re-prices the search", async () => {
      await using api = start();
      const jetstar = async (bags) =>
        (await api.flights({ ...TRIP, bags })).flights.find((f) => f.airlines.join() === "JQ");
      const [without, withBag] = [await jetstar(0), await jetstar(1)];
      expect([without.bags.checked, withBag.bags.checked]).toEqual([0, 1]);
      expect(withBag.total.minor).toBeGreaterThan(without.total.minor);
    });

    test("no rows is empty, with no failure", async () => {
      await using api = start();
      kiwi.setMode("empty");
      expect(await api.flights()).toEqual({ status: "empty", flights: [], places: {} });
    });

    test.each([
      ["down", "provider_error"],
      ["html", "bad_reply"],
      ["hang", "timeout"],
    ])("a provider that is %s is unavailable, and that is not remembered", async (mode, reason) => {
      const timing = { retryDelaysMs: [1], deadlineMs: mode === "hang" ? 1000 : 25_000 };
      await using api = start({ shared: true, fareProviders: [provider({ timing })] });
      kiwi.setMode(mode);
      expect(await api.flights()).toMatchObject({
        status: "unavailable",
        failure: { reason, message: expect.stringContaining("Kiwi.com") },
      });
      kiwi.setMode({ itineraries: [rowAt(149)] });
      expect((await api.flights()).status).toBe("live");
    });

    test.each([{ departDate: "2027-12-27" }, { returnDate: "2027-12-27" }])(
      "%j is a day too far ahead to ask",
      async (dates) => {
        await using api = start();
        const { failure } = await api.flights({ ...TRIP, ...dates });
        expect(failure.reason).toBe("too_far_ahead");
        expect(failure.message).toContain("a year ahead");
        expect(kiwi.calls).toEqual([]);
        await api.flights({ ...TRIP, [Object.keys(dates)[0]]: "2027-12-26" });
        expect(kiwi.calls).not.toEqual([]);
      },
    );
  });

  describe("with two providers", () => {
    let second: FakeKiwi;
    beforeEach(() => {
      second = startFakeKiwi();
    });
    afterEach(() => second.stop());
    const startBoth = () =>
      start({ fareProviders: [provider(), { ...provider({ url: second.url }), id: "second" }] });

    test("fares are merged, and the cheaper of two alike is kept", async () => {
      await using api = startBoth();
      kiwi.setMode({ itineraries: [rowAt(200), rowAt(150, "VA801")] });
      second.setMode({ itineraries: [rowAt(180)] });
      expect((await api.flights()).flights.map(({ total }) => total)).toEqual([aud(150), aud(180)]);
    });

    test.each([
      ["live", { itineraries: [rowAt(200)] }],
      ["unavailable", "empty"],
    ])("when one is down, the other's answer makes the search %s", async (status, mode) => {
      await using api = startBoth();
      kiwi.setMode("down");
      second.setMode(mode);
      expect((await api.flights()).status).toBe(status);
    });
  });

  describe("the cache", () => {
    test("repeats an answer, with its original time, until it expires", async () => {
      await using api = start();
      const first = await api.flights();
      wait(299);
      expect(await api.flights({ ...TRIP, from: " syd ", adults: 1 })).toEqual(first);
      expect(first.flights[0].asOf).toBe(TEST_NOW.toISOString());
      wait(1);
      expect((await api.flights()).flights[0].asOf).toBe(clock.toISOString());
      expect(kiwi.calls).toHaveLength(2);
    });

    test("tells apart trips that differ in any one field", async () => {
      await using api = start();
      kiwi.setMode("empty");
      const changes = [
        ...[{}, { from: "CBR" }, { to: "AVV" }, daysLater(1), { returnDate: "2027-01-20" }],
        ...[{ adults: 2 }, { children: 1 }, { infants: 1 }, { cabin: "business" }, { bags: 1 }],
        { directOnly: true },
      ];
      for (const change of changes) await api.flights({ ...TRIP, ...change });
      expect(kiwi.calls).toHaveLength(changes.length);
    });

    test("keeps an empty answer only briefly", async () => {
      await using api = start();
      kiwi.setMode(["empty", "up"]);
      await api.flights();
      expect((await api.flights()).status).toBe("empty");
      wait(10);
      expect((await api.flights()).status).toBe("live");
    });

    test("can be turned off, and identical searches still share a call under way", async () => {
      await using api = start({ fareCacheSeconds: 0, shared: true });
      const slowly = (search) =>
        Bun.sleep(300).then(() => toolReply(kiwiPayload(search, [rowAt(9)])));
      kiwi.setMode([{ reply: slowly }, "up"]);
      const replies = await Promise.all(Array.from({ length: 10 }, () => api.flights()));
      expect(replies.map(({ status }) => status)).toEqual(Array(10).fill("live"));
      expect(kiwi.calls).toHaveLength(1);
      await api.flights();
      expect(kiwi.calls).toHaveLength(2);
    });

    test("is shared between processes, without living longer for it", async () => {
      await using one = start({ shared: true });
      await using other = start({ shared: true });
      const first = await one.flights();
      wait(200);
      expect(await other.flights()).toEqual(first);
      expect(kiwi.calls).toHaveLength(1);
      wait(100);
      await other.flights();
      expect(kiwi.calls).toHaveLength(2);
    });
  });

  describe("limits", () => {
    test("the daily budget holds across racing processes, and is renewed the next day", async () => {
      await using one = start({ fareProviders: [provider({ dailyBudget: 3 })] });
      await using other = start({ fareProviders: [provider({ dailyBudget: 3 })] });
      const replies = await Promise.all(
        [one, other, one, other, one].map((api, index) => api.flights(daysLater(index))),
      );
      expect(replies.filter(({ failure }) => failure?.reason === "budget_spent")).toHaveLength(2);
      expect(kiwi.calls).toHaveLength(3);
      wait(DAY_SECONDS);
      expect((await one.flights()).status).toBe("live");
    });

    async function spendAllowance(api) {
      kiwi.setMode("empty");
      await Promise.all(Array.from({ length: 60 }, (_, day) => api.flights(daysLater(day))));
      expect(kiwi.calls).toHaveLength(60);
    }

    test("a visitor past the limit is told the limit and the wait, and keeps cached answers", async () => {
      await using api = start({ rateLimit: true });
      await spendAllowance(api);
      expect((await api.flights(daysLater(60))).error).toMatchObject({
        code: "TOO_MANY_REQUESTS",
        httpStatus: 429,
        message: expect.stringMatching(/60 live searches a minute\. Try again in \d+ seconds/),
        retryAfterSeconds: expect.any(Number),
      });
      expect((await api.flights()).status).toBe("empty");
    }, 30_000);

    test("a visitor's limit follows them between processes, and stops nobody else", async () => {
      await using one = start({ rateLimit: true, shared: true });
      await using other = start({ rateLimit: true, shared: true });
      await spendAllowance(one);
      const trip = {
        ...daysLater(60),
        adults: 1,
        children: 0,
        infants: 0,
        cabin: "economy",
        bags: 0,
      };
      const [limited, joiner] = await Promise.allSettled(
        ["a visitor", "another"].map((visitor) => other.services.search.flights(trip, visitor)),
      );
      expect(limited.reason.message).toContain("60 live searches a minute");
      expect(joiner.value.status).toBe("empty");
    }, 30_000);
  });

  test("pruning deletes what has expired and nothing else", async () => {
    // The rate limiter keeps its own time, so this test starts from the real date.
    clock = new Date();
    await using api = start({ shared: true, rateLimit: true });
    await api.flights({ ...TRIP, departDate: addDays(clock.toISOString().slice(0, 10), 30) });
    expect(await api.services.prune()).toMatchObject({
      cachedFares: 0,
      rateLimits: 0,
      providerUsage: 0,
      assistantUsage: 0,
    });
    wait(91 * DAY_SECONDS);
    expect(await api.services.prune()).toMatchObject({
      cachedFares: 1,
      rateLimits: 2,
      providerUsage: 1,
      assistantUsage: 0,
    });
  });
});
