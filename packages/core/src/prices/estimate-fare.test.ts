import { describe, expect, test } from "bun:test";
import * as fc from "fast-check";
import { toMajor } from "../money/money";
import { AIRPORTS, getAirport } from "../places/airports";
import { addDays } from "../time/plain-date";
import { CABINS } from "../trip/cabin";
import { tripSchema } from "../trip/trip";
import { baseFare } from "./base-fare";
import { estimateFare } from "./estimate-fare";
import { monthFactor } from "./month-factors";

const RETURN = { departDate: "2027-06-23", returnDate: "2027-06-30" };

function estimate(from, to, details = {}, product = {}) {
  const trip = tripSchema.parse({ from, to, ...RETURN, ...details });
  const base = baseFare(getAirport(from), getAirport(to), [trip.departDate]);
  const bought = { cabin: trip.cabin, lowCost: false, lowCostOnRoute: false, ...product };
  return estimateFare(base, bought, trip);
}

const dollars = ({ low, high }) => [toMajor(low), toMajor(high)];

describe("at home", () => {
  test("a surveyed route is priced from BITRE's figures, in either direction", () => {
    // $163 to $251, widened by 15% and multiplied by June's 1.01.
    expect(dollars(estimate("SYD", "MEL"))).toEqual([140, 290]);
    expect(estimate("MEL", "SYD")).toEqual(estimate("SYD", "MEL"));
    expect(estimate("SYD", "MEL")).toMatchObject({ basis: "estimate", rough: false });
    expect(estimate("SYD", "MEL").source).toContain("BITRE");
  });

  test("a full-service airline costs more only where a low-cost one sets the cheapest fare", () => {
    const rivalled = { lowCostOnRoute: true };
    expect(dollars(estimate("SYD", "MEL", {}, { ...rivalled, lowCost: true }))).toEqual([140, 290]);
    expect(dollars(estimate("SYD", "MEL", {}, rivalled))).toEqual([170, 410]);
  });

  test("any other route is wide and rough", () => {
    const fare = estimate("HBA", "DRW");
    expect(fare.rough).toBe(true);
    expect(fare.high.minor / fare.low.minor).toBeGreaterThan(2.5);
  });

  test.each([
    ["2027-12-03", 1.02],
    ["2027-12-23", 1.22],
    ["2028-01-03", 1.22],
    ["2028-01-25", 0.91],
  ])("%s has the factor of the nearest survey, %d", (date, factor) => {
    expect(monthFactor(date)).toBe(factor);
  });

  test("no day's factor is more than 2% from the day before's", () => {
    const days = Array.from({ length: 366 }, (_, day) => addDays("2027-01-01", day));
    const steps = days.map((day) => Math.abs(monthFactor(day) / monthFactor(addDays(day, -1)) - 1));
    expect(Math.max(...steps)).toBeLessThan(0.02);
  });
});

describe("abroad", () => {
  test("the estimate is rough, and the same from either end", () => {
    expect(estimate("SYD", "LAX").rough).toBe(true);
    expect(estimate("LAX", "SYD")).toEqual(estimate("SYD", "LAX"));
  });

  test("a regional start costs more than a gateway", () => {
    expect(estimate("WGA", "LHR").low.minor).toBeGreaterThan(estimate("SYD", "LHR").low.minor);
  });

  test("one way costs more than half a return", () => {
    const oneWay = estimate("SYD", "LHR", { returnDate: undefined });
    expect(oneWay.low.minor).toBeGreaterThan(estimate("SYD", "LHR").low.minor / 2);
    expect(oneWay.high.minor).toBeLessThan(estimate("SYD", "LHR").high.minor);
  });

  test("bags are charged for each traveller and direction", () => {
    const withBags = (bags) =>
      dollars(estimate("SYD", "AKL", { adults: 2, bags }, { lowCost: true }));
    expect(withBags(1)[0] - withBags(0)[0]).toBe(2 * 2 * 35);
  });
});

test.each([
  [{ cabin: "business" }, {}, "Business is assumed to cost 3 to 5 times economy."],
  [{ returnDate: undefined }, {}, "One way is assumed to cost 0.55 to 0.75 of a return."],
  [{ children: 1 }, {}, "A child is assumed to pay 0.75 to 1 times the adult fare."],
  [{ children: 1 }, { lowCost: true }, "Children are assumed to pay the adult fare."],
  [{ bags: 1 }, { lowCost: true }, "A bag is assumed to add A$35 to A$80 each way."],
  [{ infants: 1 }, {}, "Any charge for a lap infant is not included."],
])("the working for %j %j says so", (details, product, sentence) => {
  expect(estimate("SYD", "HND", details, product).working).toContain(sentence);
  expect(estimate("SYD", "HND").working).not.toContain(sentence);
});

test("between any two airports, each cabin costs more than the one below", () => {
  const code = fc.constantFrom(...AIRPORTS.slice(0, 400).map((airport) => airport.code));
  fc.assert(
    fc.property(code, code, fc.boolean(), (from, to, lowCost) => {
      fc.pre(from !== to);
      const fares = CABINS.map((cabin) => dollars(estimate(from, to, { cabin }, { lowCost })));
      return fares.slice(1).every(([low, high], at) => low > fares[at][0] && high > fares[at][1]);
    }),
    { seed: 1, numRuns: 300 },
  );
});
