import { ANY_DISTANCE, type DistanceTable, type ProgrammeRules } from "../engine/rules";
import { except, ONEWORLD } from "./alliances";
import { SEEN_IN_2026 } from "./sources";

const PARTNER_2026: DistanceTable = {
  kind: "distance",
  id: "ba-partner",
  name: "British Airways partner table",
  ...SEEN_IN_2026,
  cabins: ["economy", "business"],
  rows: [
    [650, 6_500, 14_000],
    [1_151, 10_000, 18_500],
    [2_000, 12_500, 24_500],
    [3_000, 14_500, 43_000],
    [4_000, 23_000, 68_500],
    [5_500, 28_500, 85_500],
    [6_500, 34_500, 103_000],
    [7_000, 40_000, 120_000],
    [ANY_DISTANCE, 57_000, 171_000],
  ],
};

/** These have prices of their own, which we do not hold. */
const OFF_THE_TABLE = ["BA", "CX", "IB", "JL"];

export const BRITISH_AIRWAYS_RULES: ProgrammeRules = {
  programme: "BA",
  mixedCabins: "parts",
  lonePartners: { airlines: ["CZ", "LA"], own: ["BA"] },
  uses: [
    // Qatar's Avios price these two apart on shorter flights, so British Airways' may too.
    { airlines: ["AA", "AS"], table: PARTNER_2026, joins: "never", scope: { overMiles: 3_000 } },
    {
      airlines: [...except(ONEWORLD, "AA", "AS", ...OFF_THE_TABLE), "CZ", "LA"],
      table: PARTNER_2026,
      joins: "never",
    },
  ],
};
