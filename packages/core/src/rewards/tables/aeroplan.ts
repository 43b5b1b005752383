import {
  ANY_DISTANCE,
  type DistanceTable,
  type ProgrammeRules,
  type TableUse,
} from "../engine/rules";
import type { Scope } from "../engine/scope";
import { except, STAR_ALLIANCE } from "./alliances";
import {
  CENTRAL_AND_SOUTHERN_AFRICA,
  EUROPE,
  MIDDLE_EAST_AND_NORTH_AFRICA,
  OCEANIA_AND_EAST_ASIA as PACIFIC,
  SOUTH_AMERICA,
} from "./regions";
import { MILESVAULT } from "./sources";

// Only the tables for trips that start or end in Aeroplan's Pacific zone are held.

const FROM_JUNE_2026 = {
  kind: "distance",
  source: MILESVAULT,
  from: "2026-06-01",
  cabins: ["economy", "business", "first"],
} as const;

const WITHIN_PACIFIC_2026: DistanceTable = {
  ...FROM_JUNE_2026,
  id: "aeroplan-pacific",
  name: "Aeroplan table within the Pacific",
  rows: [
    [1_000, 8_000, 20_000, 25_000],
    [2_000, 15_000, 30_000, 50_000],
    [5_000, 30_000, 52_500, 60_000],
    [7_000, 35_000, 72_500, 80_000],
    [ANY_DISTANCE, 50_000, 85_000, 130_000],
  ],
};

const NORTH_AMERICA_2026: DistanceTable = {
  ...FROM_JUNE_2026,
  id: "aeroplan-north-america",
  name: "Aeroplan Pacific–North America table",
  rows: [
    [5_000, 32_500, 55_000, 90_000],
    [7_500, 50_000, 85_000, 120_000],
    [11_000, 65_000, 102_500, 140_000],
    [ANY_DISTANCE, 70_000, 115_000, 150_000],
  ],
};

const ATLANTIC_2026: DistanceTable = {
  ...FROM_JUNE_2026,
  id: "aeroplan-atlantic",
  name: "Aeroplan Pacific–Atlantic table",
  rows: [
    [2_500, 25_000, 47_500, 55_000],
    [5_000, 40_000, 75_000, 95_000],
    [7_000, 60_000, 92_500, 120_000],
    [ANY_DISTANCE, 75_000, 130_000, 150_000],
  ],
};

const SOUTH_AMERICA_2026: DistanceTable = {
  ...FROM_JUNE_2026,
  id: "aeroplan-south-america",
  name: "Aeroplan Pacific–South America table",
  rows: [
    [11_000, 60_000, 90_000, 130_000],
    [ANY_DISTANCE, 80_000, 140_000, 200_000],
  ],
};

const ATLANTIC = [...EUROPE, ...MIDDLE_EAST_AND_NORTH_AFRICA, ...CENTRAL_AND_SOUTHERN_AFRICA, "IN"];

/** Air Canada, United, Emirates and Etihad are priced by demand. */
const PARTNERS = [...except(STAR_ALLIANCE, "AC", "UA", "SQ"), "WY"];

function usesOfTable(table: DistanceTable, journeyScope: Scope): TableUse[] {
  const noFirst = { table, journeyScope, cabins: ["economy", "business"] } as const;
  return [
    { airlines: PARTNERS, table, journeyScope },
    // Singapore Airlines is said to keep First for its own members.
    { ...noFirst, airlines: ["SQ"] },
    { ...noFirst, airlines: ["VA"], scope: { notTouching: ["QA"] } },
  ];
}

export const AEROPLAN_RULES: ProgrammeRules = {
  programme: "AEROPLAN",
  mixedCabins: "highest",
  uses: [
    ...usesOfTable(WITHIN_PACIFIC_2026, { within: PACIFIC }),
    ...usesOfTable(NORTH_AMERICA_2026, { between: [PACIFIC, ["US", "CA"]] }),
    ...usesOfTable(ATLANTIC_2026, { between: [PACIFIC, ATLANTIC] }),
    ...usesOfTable(SOUTH_AMERICA_2026, { between: [PACIFIC, SOUTH_AMERICA] }),
  ],
};
