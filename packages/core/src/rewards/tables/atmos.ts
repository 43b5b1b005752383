import { CABINS } from "../../trip/cabin";
import { ANY_DISTANCE, type DistanceTable, type ProgrammeRules } from "../engine/rules";
import { except, ONEWORLD } from "./alliances";
import { OCEANIA_AND_EAST_ASIA } from "./regions";
import { SEEN_IN_2026 } from "./sources";

const ASIA_PACIFIC_2026: DistanceTable = {
  kind: "distance",
  id: "atmos-asia-pacific",
  name: "Atmos Asia-Pacific table",
  ...SEEN_IN_2026,
  cabins: CABINS,
  rows: [
    [1_500, 7_500, 10_000, 15_000, 22_500],
    [3_000, 25_000, 32_500, 50_000, 75_000],
    [5_000, 30_000, 40_000, 60_000, 90_000],
    [7_000, 37_500, 50_000, 75_000, 110_000],
    [10_000, 42_500, 55_000, 85_000, 130_000],
    [ANY_DISTANCE, 65_000, 85_000, 130_000, 195_000],
  ],
};

const PARTNERS = [...except(ONEWORLD, "AS"), "EI", "HU", "JX", "KE", "TN"];

export const ATMOS_RULES: ProgrammeRules = {
  programme: "ATMOS",
  mixedCabins: "highest",
  // The limit to one partner is unconfirmed; quoting more is the safer mistake.
  lonePartners: { airlines: PARTNERS, own: ["AS", "HA"] },
  uses: [
    {
      airlines: PARTNERS,
      table: ASIA_PACIFIC_2026,
      journeyScope: { touching: OCEANIA_AND_EAST_ASIA },
    },
  ],
};
