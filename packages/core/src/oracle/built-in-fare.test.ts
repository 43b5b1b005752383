import { expect, test } from "bun:test";
import { searchRoutes, TODAY } from "../network/test-search";
import { knownFareOf } from "./known-fare";
import { oracleEstimate } from "./oracle-estimate";

const DESTINATIONS = "MEL OOL CNS DRW TYO DPS LON LAX AKL SIN BKK HNL".split(" ");

test.each([
  ["SYD", "economy", undefined],
  ["SYD", "business", "2027-03-17"],
  ["PER", "economy", "2027-03-17"],
  ["HBA", "economy", undefined],
])(
  "with no evidence, route options from %s in %s agree with the oracle",
  (origin, cabin, returnDate) => {
    for (const destination of DESTINATIONS) {
      const dates = { departDate: "2027-03-03", returnDate };
      const market = { origin, destination, cabin, isReturn: Boolean(returnDate) };
      const evidence = { market, quotes: [], months: [], survey: [] };
      const { estimate, priceRange } = oracleEstimate(evidence, { ...dates, today: TODAY });
      const { fare } = searchRoutes(origin, destination, { ...dates, cabin });
      expect({ destination, ...fare }).toMatchObject({
        destination,
        ...priceRange,
        likely: estimate,
      });
    }
  },
);

test.each([
  ["DPS", "economy", undefined],
  ["DPS", "economy", "2027-03-17"],
  ["DPS", "business", "2027-03-17"],
  ["MEL", "business", undefined],
])(
  "starting from the oracle, 20 days out, barely moves any option to %s in %s",
  (destination, cabin, returnDate) => {
    const question = { departDate: "2027-03-03", returnDate, today: "2027-02-11" };
    const market = { origin: "SYD", destination, cabin, isReturn: Boolean(returnDate) };
    const evidence = { market, quotes: [], months: [], survey: [] };
    const [before, after] = [undefined, knownFareOf(evidence, question)].map(
      (known) => searchRoutes("SYD", destination, { returnDate, cabin }, TODAY, known).options,
    );
    for (const [at, { fare }] of after.entries()) {
      expect(fare.likely.minor / before[at].fare.likely.minor).toBeCloseTo(1, 1);
    }
  },
);
