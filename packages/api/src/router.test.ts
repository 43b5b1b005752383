import { afterAll, beforeAll, describe, expect, test } from "bun:test";
import type { OpenDatabase } from "@flights/db/database";
import { testDatabases } from "@flights/db/testing";
import { startTestApi, TEST_NOW, type TestApi } from "./testing";

const TRIP = { from: "SYD", to: "MEL", departDate: "2027-01-15" };
const SEGMENT = { from: "SYD", to: "HND", airline: "QF", cabin: "economy" };

let database: OpenDatabase;
let api: TestApi;
beforeAll(async () => {
  database = await testDatabases()[0].open();
  api = startTestApi({ db: database.db });
}, 60_000);
afterAll(async () => {
  await api[Symbol.asyncDispose]();
  await database.close();
});

const qantas = (quotes) => quotes.find((quote) => quote.programme === "QFF");

function expectBadRequest(reply, field, problem) {
  expect(reply.error).toMatchObject({ code: "BAD_REQUEST", httpStatus: 400, field });
  expect(reply.error.message).toStartWith(`${field}: `);
  expect(reply.error.message).toContain(problem);
  expect(reply.error.stack).toBeUndefined();
}

describe("search.airports", () => {
  test.each([
    ["tokyo", ["HND", "NRT"]],
    ["TYO", ["HND", "NRT"]],
    [" syd ", ["SYD"]],
    ["bali", ["DPS"]],
    ["sydeny", ["SYD"]],
    ["western sydney", ["WSI"]],
  ])("%p finds %j first", async (query, expected) => {
    const airports = await api.query("search.airports", { query });
    expect(airports.slice(0, expected.length).map(({ code }) => code)).toEqual(expected);
  });

  test("lists each airport once, and no cities", async () => {
    const codes = (await api.query("search.airports", { query: "" })).map(({ code }) => code);
    expect(new Set(codes).size).toBe(50);
    expect(codes).not.toContain("TYO");
  });

  test("refuses an over-long query", async () => {
    expectBadRequest(
      await api.query("search.airports", { query: "a".repeat(101) }),
      "query",
      "100",
    );
  });
});

test("search.places looks up airports and cities, leaving out unknown codes", async () => {
  expect(await api.query("search.places", { codes: ["tyo", "ZZZ", "SYD"] })).toMatchObject([
    { code: "TYO", airports: ["HND", "NRT"] },
    { code: "SYD", city: "Sydney", country: "Australia" },
  ]);
});

describe.each(["search.options", "search.flights"])("%s", (path) => {
  test.each([
    ["from", "ZZZ", { from: "zzz" }],
    ["to", "three-letter", { to: "Melbourne" }],
    ["to", "differs", { to: " syd " }],
    ["to", "both serve Tokyo", { from: "TYO", to: "NRT" }],
    ["to", "both serve Tokyo", { from: "HND", to: "NRT" }],
    ["to", "both serve Melbourne", { from: "AVV", to: "MEL" }],
    ["to", "both serve Sydney", { from: "SYD", to: "WSI" }],
    ["departDate", "real date", { departDate: "2027-02-30" }],
    ["departDate", "it is 2026-12-25 in Sydney", { departDate: "2026-12-24" }],
    ["departDate", "two years", { departDate: "2028-12-26" }],
    ["returnDate", "two years", { returnDate: "2028-12-26" }],
    ["returnDate", "before the departure", { returnDate: "2027-01-14" }],
    ["adults", "1 to 8", { adults: 9 }],
    ["children", "at most 8", { adults: 5, children: 4 }],
    ["infants", "lap", { infants: 2 }],
    ["cabin", "economy, premium_economy", { cabin: "coach" }],
  ])("names %s when refusing: %s", async (field, problem, changes) => {
    expectBadRequest(await api.query(path, { ...TRIP, ...changes }), field, problem);
  });

  test("asks for input when there is none", async () => {
    expectBadRequest(await api.query(path), "input", "JSON object");
  });

  test.each([
    [
      "the origin's today, though that is yesterday in Sydney",
      { from: "LAX", departDate: "2026-12-24" },
    ],
    ["8 adults, each with an infant", { adults: 8, infants: 8 }],
    ["8 seated, with children", { adults: 1, children: 7 }],
    ["two years to the day", { departDate: "2028-12-25" }],
    ["two cities that share a name", { from: "PDX", to: "PWM" }],
  ])("accepts %s", async (_, changes) => {
    expect((await api.query(path, { ...TRIP, ...changes })).error).toBeUndefined();
  });
});

test("search.options prices a family's return to Tokyo with no provider", async () => {
  const family = { to: "tyo", returnDate: "2027-01-29", adults: 2, children: 2 };
  const { options } = await api.query("search.options", { ...TRIP, ...family });
  const onQantas = options.find(({ airlines }) => airlines.join() === "QF");
  expect(qantas(onQantas.rewards).points).toBe(289_600);
});

test("search.flights says when live fares are switched off", async () => {
  expect(await api.query("search.flights", TRIP)).toMatchObject({
    status: "unavailable",
    flights: [],
    failure: { reason: "disabled" },
  });
});

describe("awards.quote", () => {
  const points = async (segment, bookedOn) => {
    const segments = [{ ...SEGMENT, ...segment }];
    return qantas((await api.query("awards.quote", { segments, bookedOn })).quotes).points;
  };

  test("uses today's tables, or those of the day of booking", async () => {
    expect(await points({})).toBe(36_200);
    expect(await points({}, "2023-06-01")).toBe(31_500);
  });

  test("takes codes in any case, and a city as its main airport", async () => {
    expect(await points({ to: " tyo ", airline: "qf", flightNumber: "qf 25" })).toBe(36_200);
  });

  test("prices a codeshare by its operator's table", async () => {
    const dubai = { to: "DXB", cabin: "business" };
    expect(await points({ ...dubai, flightNumber: "QF8413", operator: "EK" })).toBe(
      await points({ ...dubai, airline: "EK" }),
    );
  });

  test("gives no quotes for an airline that no programme books", async () => {
    const segments = [{ ...SEGMENT, airline: "ZZ" }];
    expect(await api.query("awards.quote", { segments })).toEqual({ quotes: [] });
  });

  const landed = { ...SEGMENT, departs: "2027-01-15T09:00", arrives: "2027-01-15T17:00" };
  test.each([
    ["segments", "1 to 16", []],
    ["segments", "1 to 16", Array(17).fill(SEGMENT)],
    ["segments[1].to", "ZZZ", [SEGMENT, { ...SEGMENT, to: "ZZZ" }]],
    ["segments[0].to", "where it took off", [{ ...SEGMENT, to: "SYD" }]],
    ["segments[0].airline", "two-character", [{ ...SEGMENT, airline: "Qantas" }]],
    ["segments[0].departs", "real local time", [{ ...SEGMENT, departs: "2027-02-30T09:00" }]],
    ["segments[0].departs", "real local time", [{ ...SEGMENT, departs: "2027-01-15T25:00" }]],
    ["segments[0].departs", "real local time", [{ ...SEGMENT, departs: "2027-01-15T09:00Z" }]],
    ["segments[0].arrives", "earlier", [{ ...landed, arrives: "2027-01-15T06:00" }]],
    [
      "segments[1].departs",
      "earlier",
      [landed, { ...SEGMENT, from: "HND", to: "CTS", departs: "2027-01-15T16:00" }],
    ],
  ])("names %s when refusing: %s", async (field, problem, segments) => {
    expectBadRequest(await api.query("awards.quote", { segments }), field, problem);
  });
});

describe("home.overview", () => {
  test("fills every card in every season, and stays small enough to embed", async () => {
    let now = TEST_NOW;
    await using seasons = startTestApi({ db: database.db, now: () => now });
    for (const day of ["2026-12-25", "2027-03-25", "2027-06-25", "2027-09-25"]) {
      now = new Date(`${day}T00:00:00Z`);
      const home = await seasons.query("home.overview");
      const { today, popular, examples, destinations, domestic } = home;
      expect(today).toBe(day);
      expect([popular, examples, destinations, domestic].map((cards) => cards.length)).toEqual([
        4, 3, 14, 4,
      ]);
      for (const route of [...destinations, ...domestic]) {
        expect(route.airlines).not.toBeEmpty();
        expect(route.points.points).toBePositive();
      }
      expect(JSON.stringify(home).length).toBeLessThan(25_000);
    }
  });

  test("shows the figures that the same search gives", async () => {
    const [{ from, to, departDate, cabin, fare, rewards }] = (await api.query("home.overview"))
      .examples;
    const trip = { from: from.code, to: to.code, departDate, cabin };
    const { options } = await api.query("search.options", trip);
    expect(options).toContainEqual(expect.objectContaining({ airlines: ["QF"], fare, rewards }));
  });
});

test("site.info says whether this is the demo", async () => {
  expect(await api.query("site.info")).toEqual({
    demo: false,
    contactEmail: null,
    socialLinks: [],
    seats: "off",
  });
});

test("an unexpected error keeps its own words out of the reply", async () => {
  const search = () => Promise.reject(new Error("password=hunter2"));
  const fareProviders = [{ id: "broken", name: "Broken", dailyBudget: 1, search }];
  await using broken = startTestApi({ db: database.db, fareProviders });
  const { error } = await broken.query("search.flights", TRIP);
  expect(error.httpStatus).toBe(500);
  expect(JSON.stringify(error)).not.toContain("hunter2");
});
