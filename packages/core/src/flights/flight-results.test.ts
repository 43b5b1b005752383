import { describe, expect, test } from "bun:test";
import { aud } from "../money/money";
import { getPlace } from "../places/find-place";
import { quoteRewards } from "../rewards/quote-rewards";
import { tariffOn } from "../rewards/tariff";
import { tripSchema } from "../trip/trip";
import { buildFlightResults } from "./flight-results";
import { findMismatch } from "./mismatch";

const BOOKED_ON = "2026-12-25";

/** "QF11 SYD 15T11:15 LAX 15T06:00 business", with days in January 2027. */
function segment(text, statedMins = null) {
  const [flightNumber, from, departs, to, arrives, cabin = "economy"] = text.split(" ");
  const times = { departs: `2027-01-${departs}`, arrives: `2027-01-${arrives}` };
  return { flightNumber, airline: flightNumber.slice(0, 2), from, to, cabin, statedMins, ...times };
}

function fare(legs, extras = {}) {
  return {
    basis: "live",
    source: "Kiwi.com",
    asOf: "2026-12-25T01:00:00.000Z",
    total: aud(500),
    bags: { checked: 0, cabin: 1 },
    bookingUrl: null,
    airlineNames: {},
    airportNames: {},
    legs: legs.map((leg) => leg.map((s) => (typeof s === "string" ? segment(s) : s))),
    ...extras,
  };
}

function search(from, to, extras = {}) {
  const trip = tripSchema.parse({ from, to, departDate: "2027-01-15", ...extras });
  return { trip, from: getPlace(from), to: getPlace(to) };
}

const results = (fares, asked) => buildFlightResults(fares, asked, tariffOn(BOOKED_ON));
const flight = (row, asked) => results([row], asked).flights[0];
const flags = (row, asked) =>
  Object.fromEntries(flight(row, asked).flags.map(({ kind, detail }) => [kind, detail]));
const qantas = (rewards) => rewards.find((quote) => quote.programme === "QFF");

const TO_MELBOURNE = "QF401 SYD 15T06:00 MEL 15T07:35";
const FROM_MELBOURNE = "QF402 MEL 20T09:00 SYD 20T10:25";

describe("times", () => {
  test("crossing the date line arrives the same day going east and two days later coming home", () => {
    const row = fare([["QF11 SYD 15T11:15 LAX 15T06:00"], ["QF12 LAX 29T22:30 SYD 31T08:30"]]);
    expect(flight(row, search("SYD", "LAX", { returnDate: "2027-01-29" })).legs).toMatchObject([
      { durationMins: 13 * 60 + 45, dayOffset: 0 },
      { durationMins: 15 * 60, dayOffset: 2 },
    ]);
  });

  test.each([
    ["QF504 SYD 15T09:00 BNE 15T09:30", 90, 0],
    ["QF735 SYD 15T09:00 ADL 15T10:40", 130, 0],
    ["NZ946 AKL 15T09:00 RAR 14T13:50", 230, -1],
  ])("%s takes %i minutes, whatever the provider says", (text, durationMins, dayOffset) => {
    const wronglyTimed = segment(text, 30);
    const { legs } = flight(fare([[wronglyTimed]]), search(wronglyTimed.from, wronglyTimed.to));
    expect(legs[0]).toMatchObject({ durationMins, dayOffset });
  });

  test("a leg is its flights and its layovers", () => {
    const row = fare([["QF1 SYD 15T16:00 SIN 15T21:20", "QF1 SIN 15T23:20 LHR 16T05:35"]]);
    const [leg] = flight(row, search("SYD", "LHR")).legs;
    expect(leg.segments.map((s) => s.durationMins)).toEqual([500, 855]);
    expect(leg.layovers).toEqual([{ arrivesAt: "SIN", leavesFrom: "SIN", durationMins: 120 }]);
    expect(leg).toMatchObject({ durationMins: 1475, dayOffset: 1 });
  });

  test("an unknown airport keeps the fare, on the provider's durations and names, without points", () => {
    const names = { city: "Newtown", name: "Newtown Field", country: "Australia" };
    const legs = [
      [segment("QF7 SYD 15T09:00 ZZZ 15T09:10", 70), segment("QF8 ZZZ 15T10:00 MEL 15T12:00", 60)],
    ];
    const row = fare(legs, { airportNames: { ZZZ: names } });
    const { flights, places } = results([row], search("SYD", "MEL"));
    expect(findMismatch(row, search("SYD", "MEL"))).toBeUndefined();
    expect(flights[0]).toMatchObject({ legs: [{ durationMins: 180 }], rewards: [] });
    expect(places.ZZZ).toMatchObject(names);
  });
});

describe("prices", () => {
  test("the total is for the party, and each counts those with a seat", () => {
    const family = search("SYD", "MEL", { adults: 2, children: 2, infants: 1 });
    const priced = flight(fare([[TO_MELBOURNE]], { total: aud(796) }), family);
    expect(priced).toMatchObject({ total: aud(796), perPerson: aud(199) });
    const oneSeat = qantas(quoteRewards([segment(TO_MELBOURNE)], tariffOn(BOOKED_ON)));
    expect(qantas(priced.rewards)).toMatchObject({ seats: 4, points: oneSeat.points * 4 });
  });

  test("a return shows both flights, and adds the points of its two directions", () => {
    const row = fare([[TO_MELBOURNE], [FROM_MELBOURNE]], { total: aud(310 + 190) });
    const { total, legs, rewards } = flight(
      row,
      search("SYD", "MEL", { returnDate: "2027-01-20" }),
    );
    expect(total).toEqual(aud(500));
    expect(legs.map((leg) => leg.segments[0].flightNumber)).toEqual(["QF401", "QF402"]);
    expect(qantas(rewards).points).toBe(qantas(legs[0].rewards).points * 2);
  });

  test("a programme that books one direction is quoted for that direction only", () => {
    const row = fare([[TO_MELBOURNE], ["VA803 MEL 20T09:00 SYD 20T10:25"]]);
    const { legs, rewards } = flight(row, search("SYD", "MEL", { returnDate: "2027-01-20" }));
    expect(legs.map((leg) => qantas(leg.rewards) !== undefined)).toEqual([true, false]);
    expect(qantas(rewards)).toBeUndefined();
  });

  test("flights come cheapest first, each once, and a fare with a bag is another fare", () => {
    const withBag = { checked: 1, cabin: 1 };
    const rows = [
      fare([[TO_MELBOURNE]], { total: aud(189), bags: withBag }),
      fare([[TO_MELBOURNE]], { total: aud(160) }),
      fare([[TO_MELBOURNE]], { total: aud(149) }),
    ];
    expect(results(rows, search("SYD", "MEL")).flights).toMatchObject([
      { total: aud(149), bags: { checked: 0 } },
      { total: aud(189), bags: withBag },
    ]);
  });

  test("no fares is empty", () => {
    expect(results([], search("SYD", "MEL"))).toEqual({ status: "empty", flights: [], places: {} });
  });
});

describe("flags", () => {
  test("a fare that is just what was asked has none", () => {
    expect(flags(fare([[TO_MELBOURNE]]), search("SYD", "MEL"))).toEqual({});
  });

  test("another airport of the city is flagged, unless the whole city was asked for", () => {
    expect(flags(fare([["JQ602 AVV 15T06:00 SYD 15T07:25"]]), search("MEL", "SYD"))).toEqual({
      other_airport: expect.stringMatching(/^Leaves from .*\(AVV\), not MEL\.$/),
    });
    const toNarita = fare([["JL772 SYD 15T09:15 NRT 15T17:05"]]);
    expect(flags(toNarita, search("SYD", "HND")).other_airport).toContain("NRT");
    expect(flags(toNarita, search("SYD", "TYO"))).toEqual({});
  });

  test("a change of airport is flagged and shown in the layover", () => {
    const row = fare([["JL772 SYD 15T09:15 NRT 15T17:05", "JL531 HND 15T21:00 CTS 15T22:35"]]);
    expect(flags(row, search("SYD", "CTS")).airport_change).toMatch(/\(NRT\).*\(HND\)/);
    expect(flight(row, search("SYD", "CTS")).legs[0].layovers).toEqual([
      { arrivesAt: "NRT", leavesFrom: "HND", durationMins: 235 },
    ]);
  });

  test("mixed cabins are flagged, and priced between the two plain cabins", () => {
    const via = (first, second) =>
      fare([[`QF1 SYD 15T16:00 SIN 15T21:20 ${first}`, `QF1 SIN 15T23:20 LHR 16T05:35 ${second}`]]);
    const asked = search("SYD", "LHR", { cabin: "business" });
    const points = (row) => qantas(flight(row, asked).rewards).points;
    const mixed = via("economy", "business");
    expect(flags(mixed, asked)).toEqual({ mixed_cabin: "Mixed cabins: SYD–SIN is in economy." });
    expect(points(mixed)).toBeGreaterThan(points(via("economy", "economy")));
    expect(points(mixed)).toBeLessThanOrEqual(points(via("business", "business")));
  });

  test("a fare wholly in another cabin is flagged", () => {
    expect(flags(fare([[TO_MELBOURNE]]), search("SYD", "MEL", { cabin: "first" }))).toEqual({
      other_cabin: "This fare is in economy, not first.",
    });
  });

  test.each([
    ["QF", "QF", false],
    ["TR", "TR", false],
    ["QF", "BA", false],
    ["VA", "SQ", false],
    ["QF", "SQ", true],
    ["JQ", "BA", true],
    ["TR", "SQ", true],
  ])("%s connecting to %s is likely separate tickets: %p", (first, second, expected) => {
    const row = fare([
      [`${first}81 SYD 15T16:00 SIN 15T21:20`, `${second}12 SIN 15T23:20 LHR 16T05:35`],
    ]);
    expect("separate_tickets" in flags(row, search("SYD", "LHR"))).toBe(expected);
  });

  test("a Qantas number that Emirates may fly shows the doubt, until the operator is known", () => {
    const codeshare = segment("QF8413 SYD 15T21:45 DXB 16T05:15");
    const asked = search("SYD", "DXB");
    expect(flags(fare([[codeshare]]), asked).operator_unknown).toContain("Emirates");

    const known = flight(fare([[{ ...codeshare, operator: "EK" }]]), asked);
    expect(known.flags).toEqual([]);
    expect(qantas(known.rewards).parts[0].table).toContain("Emirates");
  });

  test.each([
    [{ checked: 2, cabin: 2 }, undefined],
    [{ checked: 1, cabin: 2 }, "This fare includes only 1 of the 2 checked bags you asked for."],
    [{ checked: 0, cabin: 2 }, "This fare includes no checked bags."],
    [null, "The seller doesn't say whether this fare includes checked bags."],
  ])("two travellers with a bag each, offered %j", (bags, expected) => {
    const asked = search("SYD", "MEL", { adults: 2, bags: 1 });
    expect(flags(fare([[TO_MELBOURNE]], { bags }), asked).bags_missing).toBe(expected);
  });
});

describe("checking a fare against the search", () => {
  const viaCanberra = (departs) => [
    "QF1 SYD 15T06:00 CBR 15T07:00",
    `QF2 CBR ${departs} MEL 15T09:00`,
  ];
  const returning = { returnDate: "2027-01-20" };

  test.each([
    [undefined, [[TO_MELBOURNE], [FROM_MELBOURNE]], returning],
    [undefined, [["JQ603 SYD 15T06:00 AVV 15T07:35"]], {}],
    ["leaves from BNE", [["QF601 BNE 15T06:00 MEL 15T09:25"]], {}],
    ["ends at ADL", [["QF735 SYD 15T09:00 ADL 15T10:40"]], {}],
    ["leaves on 2027-01-16", [["QF401 SYD 16T06:00 MEL 16T07:35"]], {}],
    ["leaves on 2027-01-20", [[TO_MELBOURNE], [FROM_MELBOURNE]], { returnDate: "2027-01-21" }],
    ["has no return", [[TO_MELBOURNE]], returning],
    ["has a return that was not asked for", [[TO_MELBOURNE], [FROM_MELBOURNE]], {}],
    ["is not direct", [viaCanberra("15T08:00")], { directOnly: true }],
    ["has impossible times", [viaCanberra("15T06:30")], {}],
    ["has impossible times", [["QF401 SYD 15T06:00 MEL 15T05:35"]], {}],
    ["has impossible times", [["QF401 SYD 15T06:00 ZZZ 15T07:35"]], {}],
    [
      "has flights that do not join up",
      [["QF1 SYD 15T06:00 CBR 15T07:00", "QF2 HBA 15T08:00 MEL 15T09:15"]],
      {},
    ],
  ])("finds %p", (expected, legs, extras) => {
    expect(findMismatch(fare(legs), search("SYD", "MEL", extras))).toBe(expected);
  });
});
