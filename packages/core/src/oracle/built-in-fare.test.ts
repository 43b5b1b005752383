import { expect, test } from "bun:test";
import { searchRoutes, TODAY } from "../network/test-search";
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
