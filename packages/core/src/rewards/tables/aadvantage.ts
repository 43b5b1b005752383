import { CABINS } from "../../trip/cabin";
import type { ProgrammeRules, ZoneTable } from "../engine/rules";
import { AUSTRALIA } from "../engine/scope";
import { except, ONEWORLD } from "./alliances";
import { HAWAIIAN_AIRPORTS, SOUTH_ASIA, SOUTH_WEST_PACIFIC } from "./regions";
import { SEEN_IN_2026 } from "./sources";

// Sources disagree on the rows for Asia, Europe, the Middle East and the Tasman, so those are not held.

const DOMESTIC_2026: ZoneTable = {
  kind: "zone",
  id: "aadvantage-domestic",
  name: "AAdvantage table within Australia or New Zealand",
  ...SEEN_IN_2026,
  zones: {
    australia: { name: "Australia", countries: AUSTRALIA },
    newZealand: { name: "New Zealand", countries: ["NZ"] },
  },
  cabins: ["economy", "business"],
  rows: [
    ["australia", "australia", 10_000, 20_000],
    ["newZealand", "newZealand", 10_000, 20_000],
  ],
};

const SOUTH_PACIFIC_2026: ZoneTable = {
  kind: "zone",
  id: "aadvantage-partner",
  name: "AAdvantage partner table",
  ...SEEN_IN_2026,
  zones: {
    pacific: { name: "South Pacific", countries: SOUTH_WEST_PACIFIC },
    northAmerica: { name: "Mainland US and Canada", countries: ["US", "CA"] },
    southAsia: { name: "Indian subcontinent", countries: SOUTH_ASIA },
  },
  unzoned: [...HAWAIIAN_AIRPORTS, "ANC", "FAI", "JNU"],
  noThirdZone: true,
  cabins: CABINS,
  rows: [
    ["pacific", "northAmerica", 40_000, 65_000, 80_000, 110_000],
    ["pacific", "southAsia", 42_500, 57_500, 80_000, 100_000],
  ],
};

/** American prices its own flights by demand. */
const airlines = [...except(ONEWORLD, "AA"), "EI", "EY", "G3", "TN"];

export const AADVANTAGE_RULES: ProgrammeRules = {
  programme: "AADVANTAGE",
  mixedCabins: "highest",
  uses: [
    { airlines, table: DOMESTIC_2026, journeyScope: { within: ["AU", "NZ"] } },
    { airlines, table: SOUTH_PACIFIC_2026 },
  ],
};
