import { CABINS } from "../../trip/cabin";
import {
  ANY_DISTANCE,
  type DistanceTable,
  type ProgrammeRules,
  type TableUse,
} from "../engine/rules";
import type { Scope } from "../engine/scope";
import { except, ONEWORLD } from "./alliances";
import { MILESVAULT, SEEN_IN_2026 } from "./sources";

const CATHAY_2026: DistanceTable = {
  kind: "distance",
  id: "asiamiles-cathay",
  name: "Cathay Pacific table",
  source: MILESVAULT,
  from: "2026-05-01",
  cabins: CABINS,
  rows: [
    [750, 7_000, 11_000, 16_000, null],
    [2_750, 9_000, 18_000, 27_000, 43_000],
    [5_000, 20_000, 39_000, 60_000, 90_000],
    [7_500, 27_000, 52_000, 91_000, 125_000],
    [ANY_DISTANCE, 38_000, 78_000, 119_000, 160_000],
  ],
};

const PARTNER_2026: DistanceTable = {
  kind: "distance",
  id: "asiamiles-partner",
  name: "Asia Miles partner table",
  ...SEEN_IN_2026,
  cabins: CABINS,
  rows: [
    [750, 10_000, 14_000, 20_000, 30_000],
    [2_750, 15_000, 25_000, 33_000, 53_000],
    [5_000, 27_000, 43_000, 63_000, 100_000],
    [7_500, 40_000, 55_000, 89_000, 135_000],
    [ANY_DISTANCE, 47_000, 80_000, 115_000, 170_000],
  ],
};

/** Trips of 751–2,750 miles to or from these countries cost more. */
const DEARER: Scope = {
  touching: ["BD", "ID", "IN", "JP", "LK", "NP"],
  overMiles: 750,
  upToMiles: 2_750,
};

const CATHAY_DEARER_2026: DistanceTable = {
  ...CATHAY_2026,
  id: "asiamiles-cathay-japan",
  name: "Cathay Pacific table for Japan, Indonesia and South Asia",
  rows: CATHAY_2026.rows.with(1, [2_750, 13_000, 23_000, 33_000, 50_000]),
};

const PARTNER_DEARER_2026: DistanceTable = {
  ...PARTNER_2026,
  id: "asiamiles-partner-japan",
  name: "Asia Miles partner table for Japan, Indonesia and South Asia",
  rows: PARTNER_2026.rows.with(1, [2_750, 17_500, 28_000, 37_000, 60_000]),
};

const PARTNERS = [...except(ONEWORLD, "CX"), "CA", "LA", "PG", "ZH"];

const note = { text: "Cathay no longer publishes a table, so this price is as others report it." };

function usesOfTables(cathay: DistanceTable, partner: DistanceTable): TableUse[] {
  return [
    { airlines: ["CX"], table: cathay, sharedTable: partner, note },
    { airlines: PARTNERS, table: partner, note },
  ];
}

export const ASIA_MILES_RULES: ProgrammeRules = {
  programme: "ASIAMILES",
  mixedCabins: "highest",
  lonePartners: { airlines: PARTNERS, own: ["CX"] },
  uses: [
    ...usesOfTables(CATHAY_DEARER_2026, PARTNER_DEARER_2026).map((use) => ({
      ...use,
      journeyScope: DEARER,
    })),
    ...usesOfTables(CATHAY_2026, PARTNER_2026),
  ],
};
