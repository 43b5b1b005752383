import { describe, expect, test } from "bun:test";
import { buildFlightResults } from "@flights/core/flights/flight-results";
import { aud } from "@flights/core/money/money";
import { getPlace } from "@flights/core/places/find-place";
import { tariffOn } from "@flights/core/rewards/tariff";
import { tripSchema } from "@flights/core/trip/trip";
import { kiwiItinerary } from "@flights/testkit/kiwi/wire";
import { sharedFile } from "@flights/testkit/shared-file";
import * as fc from "fast-check";
import { ProviderError } from "../provider-error";
import { readAnswer } from "./read-answer";

const EVIDENCE = { basis: "live", source: "Kiwi.com", asOf: "2026-12-25T00:00:00.000Z" };

function search(fields) {
  const trip = tripSchema.parse(fields);
  return { trip, from: getPlace(trip.from), to: getPlace(trip.to) };
}

const ASKED = search({ from: "SYD", to: "MEL", departDate: "2027-01-15" });

const flight = (flightNumber, from, departs, to, arrives) => ({
  flightNumber,
  from,
  to,
  departs: `2027-01-15T${departs}`,
  arrives: `2027-01-15T${arrives}`,
});
const row = (changes = {}) => ({
  ...kiwiItinerary({ price: 149.95, outbound: [flight("QF401", "SYD", "06:00", "MEL", "07:35")] }),
  ...changes,
});
function rowWithSegment(changes) {
  const changed = row();
  Object.assign(changed.outbound.segments[0], changes);
  return changed;
}
const payload = (itineraries, changes = {}) => ({
  currency: "AUD",
  passengers: { adults: 1, children: 0, infants: 0 },
  itineraries,
  ...changes,
});
const read = (structuredContent, asked = ASKED) =>
  readAnswer({ structuredContent }, asked, EVIDENCE);
const price = (answer, asked) =>
  buildFlightResults(answer.fares, asked, tariffOn("2026-12-25")).flights;

describe("rows", () => {
  test("a row becomes a fare with exact cents and its evidence", () => {
    expect(read(payload([row()])).fares).toMatchObject([
      {
        ...EVIDENCE,
        total: { minor: 14_995, currency: "AUD" },
        bags: { checked: 0, cabin: 1 },
        legs: [[{ airline: "QF", flightNumber: "QF401", departs: "2027-01-15T06:00" }]],
      },
    ]);
  });

  test("the text copy is read when there is no structured content", () => {
    const content = [{ text: JSON.stringify(payload([row()])) }];
    expect(readAnswer({ content }, ASKED, EVIDENCE).fares).toHaveLength(1);
  });

  test.each([
    ["has a bad shape", null],
    ["has a bad price", row({ price: 0 })],
    ["has a bad price", row({ price: "149" })],
    ["has a bad price", row({ price: 1e21 })],
    ["has a bad outbound", row({ outbound: null })],
    ["departureTime", rowWithSegment({ departureTime: "2027-02-30T06:00:00" })],
    ["departureTime", rowWithSegment({ departureTime: "2027-01-15T06:00:00Z" })],
    ["carrier", rowWithSegment({ carrier: "<b>" })],
    ["ends at PER", rowWithSegment({ to: "PER" })],
  ])("a row is skipped, and the rest kept: %s", (why, bad) => {
    const { fares, skipped } = read(payload([bad, row()]));
    expect(fares).toHaveLength(1);
    expect(skipped).toEqual([expect.stringContaining(why)]);
  });

  test.each([
    ["PremiumEconomy", "premium_economy"],
    ["Premium economy", "premium_economy"],
    ["FIRST_CLASS", "first"],
    ["C", "business"],
    [undefined, "economy"],
  ])("the cabin %p is %s", (cabinClass, expected) => {
    expect(read(payload([rowWithSegment({ cabinClass })])).fares[0].legs[0][0].cabin).toBe(
      expected,
    );
  });

  test.each([
    ["https://kiwi.com/u/abc", true],
    ["https://www.kiwi.com/en/booking?token=1", true],
    ["http://kiwi.com/u/abc", false],
    ["https://kiwi.com.example.org/u/abc", false],
    ["https://notkiwi.com/u/abc", false],
    ["https://kiwi.com@example.org/", false],
    ["https://someone@kiwi.com/", false],
    ["javascript:alert(1)", false],
    [undefined, false],
  ])("the booking link %p is kept: %p", (bookingUrl, kept) => {
    const [fare] = read(payload([row({ bookingUrl })])).fares;
    expect(fare.bookingUrl).toBe(kept ? bookingUrl : null);
  });

  test("bags that are not stated, or not possible, are unknown, not none", () => {
    for (const baggage of [undefined, { cabinBag: 2 ** 31, checkedBag: 1 }]) {
      expect(read(payload([row({ baggage })])).fares[0].bags).toBeNull();
    }
  });

  test("a name with control characters, which PostgreSQL would refuse, is left out", () => {
    const [fare] = read(payload([rowWithSegment({ carrierName: "Qan\u0000tas" })])).fares;
    expect(fare.airlineNames).toEqual({});
  });
});

describe("whole replies", () => {
  test("no rows is an answer, not a failure", () => {
    expect(read(payload([], { error: null }))).toEqual({ fares: [], skipped: [] });
  });

  test.each([
    ["bad_reply", "No row is usable", payload([row({ price: -1 })])],
    ["bad_reply", "The prices are in EUR", payload([row()], { currency: "EUR" })],
    ["bad_reply", "The prices are for 2 adults", payload([], { passengers: { adults: 2 } })],
    ["bad_reply", "The format has changed", [{ flyFrom: "SYD", price: 100 }]],
    ["bad_reply", "bad itineraries", payload(undefined)],
    ["provider_error", "upstream timed out", payload([], { error: "upstream timed out" })],
    ["provider_error", "code: 7", payload([], { error: { code: 7 } })],
  ])("fails as %s: %s", (reason, message, content) => {
    expect(() => read(content)).toThrow(
      expect.objectContaining({ reason, message: expect.stringContaining(message) }),
    );
  });

  test("damage anywhere gives fares that can be priced, or a provider error, and nothing else", () => {
    const outbound = [
      flight("QF1431", "SYD", "06:00", "CBR", "07:00"),
      flight("VA254", "CBR", "08:00", "MEL", "09:10"),
    ];
    const intact = payload([kiwiItinerary({ price: 220, outbound }), row()]);
    const pathsIn = (value) =>
      Object.entries(value && typeof value === "object" ? value : {}).flatMap(([key, child]) => [
        [key],
        ...pathsIn(child).map((path) => [key, ...path]),
      ]);
    const nearMisses = ["ZZZ", "TYO", "LHR", "avv", "0000-01-01T00:00:00", "9999-12-31T23:59:00"];
    const damage = fc.tuple(
      fc.constantFrom(...pathsIn(intact)),
      fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.constantFrom(undefined, 1e308, ...nearMisses)),
    );

    fc.assert(
      fc.property(fc.array(damage, { minLength: 1, maxLength: 3 }), (changes) => {
        const damaged = structuredClone(intact);
        for (const [path, value] of changes) {
          const parent = path.slice(0, -1).reduce((node, key) => node?.[key], damaged);
          if (parent && typeof parent === "object") parent[path.at(-1)] = structuredClone(value);
        }
        const flights = [];
        try {
          flights.push(...price(read(damaged), ASKED));
        } catch (error) {
          expect(error).toBeInstanceOf(ProviderError);
        }
        for (const { total, legs } of flights) {
          expect(Number.isSafeInteger(total.minor) && total.minor > 0).toBe(true);
          expect(Number.isSafeInteger(legs[0].durationMins) && legs[0].durationMins > 0).toBe(true);
        }
      }),
      { seed: 2, numRuns: 2000 },
    );
  });
});

describe("recorded replies", () => {
  const oneWay = sharedFile("samples/kiwi-oneway.json");
  const connecting = sharedFile("samples/kiwi-return-connecting.json");
  const refusal = sharedFile("samples/kiwi-error-envelope.json");
  // They were recorded in US dollars, which we would rightly refuse.
  const relabelled = async (path) => ({ ...(await Bun.file(path).json()), currency: "AUD" });

  test.skipIf(!oneWay)(
    "every one-way row parses, and Bangkok's other airport is flagged",
    async () => {
      const recorded = await relabelled(oneWay);
      const asked = search({ from: "CNX", to: "BKK", departDate: "2026-10-25", directOnly: true });
      const flights = price(read(recorded, asked), asked);
      expect(flights.map(({ legs }) => legs[0].durationMins * 60).sort()).toEqual(
        recorded.itineraries.map((itinerary) => itinerary.totalDurationSeconds).sort(),
      );
      expect(flights[0]).toMatchObject({ total: aud(60), bookingUrl: "https://kiwi.com/u/kxtd2d" });
      expect(flights[1].flags).toMatchObject([{ kind: "other_airport" }]);
    },
  );

  test.skipIf(!connecting)("a connecting return gets the durations that Kiwi gave", async () => {
    const dates = { departDate: "2027-02-08", returnDate: "2027-02-22" };
    const asked = search({ from: "HKG", to: "LAX", cabin: "business", ...dates });
    expect(price(read(await relabelled(connecting), asked), asked)).toMatchObject([
      {
        total: aud(3736),
        bags: { checked: 2, cabin: 1 },
        flags: [],
        legs: [
          { durationMins: 57_900 / 60, dayOffset: 0 },
          { durationMins: 72_000 / 60, dayOffset: 2 },
        ],
      },
    ]);
  });

  test.skipIf(!refusal)("a refusal is a failure", async () => {
    const { result } = await Bun.file(refusal).json();
    expect(() => readAnswer(result, ASKED, EVIDENCE)).toThrow(/refused.*search-flight/);
  });
});
