import { afterAll, beforeAll, expect, test } from "bun:test";
import { inventBitreOnTime } from "@flights/testkit/bitre/invent-files";
import { describeOnDatabases } from "../test-suite";
import { startTestApi } from "../testing";

describeOnDatabases("places", (database) => {
  let api;
  const route = (slug) => api.query("places.route", { slug });
  const airport = (slug) => api.query("places.airport", { slug });

  beforeAll(() => {
    api = startTestApi({ db: database.db });
  });
  afterAll(() => api[Symbol.asyncDispose]());

  test("a route gives the oracle's fares and the tables' points", async () => {
    const guide = await route("syd-mel");
    const [economy] = guide.cabins;
    const trip = { origin: "SYD", destination: "MEL", departureDate: guide.departDate };
    expect(economy.typical).toEqual((await api.query("oracle.history", trip)).typical);
    expect(economy.rewards.find(({ quote }) => quote.programme === "VELOCITY").airlines).toEqual([
      "VA",
    ]);
    expect(guide.cabins.map(({ cabin }) => cabin)).toEqual(["economy", "business"]);
    expect(guide.seasonal.months).toHaveLength(12);
    expect(guide.related[0]).toEqual({ from: "Melbourne", to: "Sydney" });
  });

  test("a connection has a page but is not listed, and an unknown place has none", async () => {
    expect(await route("hobart-tokyo")).toMatchObject({
      isListed: false,
      minutesAhead: -120,
      seasonal: null,
    });
    expect([await route("hobart-atlantis"), await airport("atlantis")]).toEqual([null, null]);
  });

  test("an overseas airport claims only its flights to Australia", async () => {
    const { destinations, utcOffset } = await airport("LAX");
    expect([...new Set(destinations.map(({ region }) => region))]).toEqual(["australia"]);
    expect(utcOffset).toEqual({ today: -480, otherSeason: -420 });
  });

  test("punctuality is unknown until imported, and an airport's adds up its routes", async () => {
    expect((await airport("SYD")).punctuality).toBeNull();
    await api.services.bitre.import("on-time", Buffer.from(inventBitreOnTime("2026-12-25")));
    const { punctuality } = await airport("SYD");
    const onOneRoute = (await route("sydney-melbourne")).punctuality;
    expect(punctuality.airlines).toHaveLength(onOneRoute.airlines.length);
    expect(punctuality.overall.flights).toBeGreaterThan(onOneRoute.overall.flights);
  });

  test("the longest routes say that Perth to London is not yet nonstop, and omit Paris", async () => {
    const longest = await api.query("places.longest");
    expect(longest[0]).toMatchObject({
      to: { code: "LHR" },
      airlines: [{ limit: "Due 1 Feb 2027" }],
    });
    expect(longest.map(({ to }) => to.code)).not.toContain("CDG");
    expect(longest.find(({ from }) => from.code === "ADL").airlines[0].limit).toBe("Dec to Mar");
  });

  test.each([
    ["places.ways", { from: "SYD", to: "syd" }, "to:"],
    ["places.ways", { from: "QQQ", to: "LON" }, "from:"],
    ["places.timeDifference", { from: "SYD", to: "LON", date: "2027-02-30" }, "date:"],
    ["places.route", { slug: "a".repeat(121) }, "slug:"],
  ])("%s refuses %p, naming the field", async (path, input, field) => {
    expect((await api.query(path, input)).error.message).toStartWith(field);
  });
});
