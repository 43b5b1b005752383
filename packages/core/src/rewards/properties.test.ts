import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { AIRPORTS } from "../places/airports";
import { addDays } from "../time/plain-date";
import { CABINS } from "../trip/cabin";
import { quoteByDistance } from "./quote-by-distance";
import { quoteRewards } from "./quote-rewards";
import { tariffOn } from "./tariff";

const RUNS = { seed: 20261225, numRuns: 1_000 };

const airport = fc.oneof(
  fc.constantFrom("SYD", "MEL", "AVV", "PER", "AKL", "SIN", "DXB", "DOH", "HND", "LHR", "LAX"),
  fc.nat(AIRPORTS.length - 1).map((index) => AIRPORTS[index].code),
);
const cabin = fc.constantFrom("economy", "economy", "business", ...CABINS);
const bookedOn = fc.nat(1_500).map((days) => addDays("2023-06-01", days));

// Each itinerary keeps to airlines that go together, so that most can be priced.
const itinerary = fc
  .constantFrom(["QF", "JQ", "AA"], ["QF", "EK", "CX"], ["VA", "UA", "QR"], ["SQ", "NH", "VA"])
  .chain((airlines) => {
    const flight = fc.record({
      to: airport,
      airline: fc.constantFrom(...airlines),
      cabin,
      flightNumber: fc.constantFrom(undefined, undefined, "11", "3100", "8413"),
    });
    return fc.tuple(airport, fc.array(flight, { minLength: 1, maxLength: 4 }));
  })
  .map(([origin, flights]) =>
    flights.map((flight, index) => ({ ...flight, from: flights[index - 1]?.to ?? origin })),
  );

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const top = (price) => price.pointsMax ?? price.points;

function expectSound(quote) {
  expect(quote.points).toBeGreaterThan(0);
  expect(top(quote)).toBeGreaterThanOrEqual(quote.points);
  expect(sum(quote.parts.map((part) => part.points))).toBe(quote.points);
  expect(sum(quote.parts.map(top))).toBe(top(quote));
  expect(quote.taxesAtLeast.minor).toBeGreaterThan(0);
  if (!quote.taxes) return;
  expect(quote.taxes.low).toEqual(quote.taxesAtLeast);
  expect(quote.taxes.high.minor).toBeGreaterThan(quote.taxes.low.minor);
}

test("any flights give sound quotes that cover the whole way, one a programme", () => {
  let quoted = 0;
  fc.assert(
    fc.property(itinerary, bookedOn, (segments, day) => {
      const quotes = quoteRewards(segments, tariffOn(day));
      quoted += quotes.length;
      expect(new Set(quotes.map((quote) => quote.programme)).size).toBe(quotes.length);
      for (const quote of quotes) {
        expectSound(quote);
        expect(quote.parts.flatMap((part) => part.route.slice(1))).toEqual(
          segments.map(({ to }) => to),
        );
      }
    }),
    RUNS,
  );
  expect(quoted).toBeGreaterThan(RUNS.numRuns / 3);
});

test("any two airports give sound quotes by distance", () => {
  fc.assert(
    fc.property(fc.record({ from: airport, to: airport, cabin }), bookedOn, (pair, day) => {
      for (const quote of quoteByDistance(pair, tariffOn(day))) expectSound(quote);
    }),
    RUNS,
  );
});

test("on the same airlines, a higher cabin all the way never costs fewer points", () => {
  fc.assert(
    fc.property(itinerary, bookedOn, (segments, day) => {
      const quotes = CABINS.flatMap((each) =>
        quoteRewards(
          segments.map((segment) => ({ ...segment, operator: segment.airline, cabin: each })),
          tariffOn(day),
        ),
      );
      for (const programme of Map.groupBy(quotes, (quote) => quote.programme).values()) {
        const points = programme.map((quote) => quote.points);
        expect(points).toEqual(points.toSorted((a, b) => a - b));
      }
    }),
    RUNS,
  );
});

test("a flight costs the same points in both directions", () => {
  fc.assert(
    fc.property(itinerary, bookedOn, ([segment], day) => {
      const prices = (flight) =>
        quoteRewards([flight], tariffOn(day)).map((quote) => [quote.points, top(quote)]);
      expect(prices({ ...segment, from: segment.to, to: segment.from })).toEqual(prices(segment));
    }),
    RUNS,
  );
});
