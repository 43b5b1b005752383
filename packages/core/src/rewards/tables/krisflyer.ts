import { CABINS } from "../../trip/cabin";
import type { ProgrammeRules, ZoneTable } from "../engine/rules";
import { except, STAR_ALLIANCE } from "./alliances";
import {
  CENTRAL_AMERICA_AND_CARIBBEAN,
  CENTRAL_AND_SOUTHERN_AFRICA,
  EUROPE,
  HAWAIIAN_AIRPORTS,
  MIDDLE_EAST_AND_NORTH_AFRICA,
  NORTHERN_SOUTH_EAST_ASIA,
  SOUTH_AMERICA,
  SOUTH_ASIA,
  SOUTH_WEST_PACIFIC,
} from "./regions";
import { MILESVAULT } from "./sources";

// Only the rows for trips to and from Australia and its neighbours are held.

const SAVER_2025: ZoneTable = {
  kind: "zone",
  id: "krisflyer-saver",
  name: "Singapore Airlines Saver table",
  source: MILESVAULT,
  from: "2025-11-01",
  zones: {
    australia: { name: "Australia and New Zealand", countries: ["AU", "NZ"] },
    perth: { name: "Perth and Darwin", airports: ["PER", "DRW"] },
    singapore: { name: "Singapore", countries: ["SG"] },
    malaysia: { name: "Malaysia, Indonesia and Brunei", countries: ["MY", "ID", "BN"] },
    thailand: { name: "Northern South-East Asia", countries: NORTHERN_SOUTH_EAST_ASIA },
    southChina: { name: "Hong Kong, Taiwan and south China", countries: ["HK", "MO", "TW", "CN"] },
    northChina: { name: "Beijing and Shanghai", airports: ["PEK", "PKX", "PVG", "SHA"] },
    southAsia: { name: "South Asia", countries: SOUTH_ASIA },
    japan: { name: "Japan and South Korea", countries: ["JP", "KR"] },
    africa: {
      name: "Africa, the Middle East and Türkiye",
      countries: [...MIDDLE_EAST_AND_NORTH_AFRICA, ...CENTRAL_AND_SOUTHERN_AFRICA],
    },
    europe: { name: "Europe", countries: EUROPE },
    usWest: { name: "US west coast", airports: ["LAX", "SEA", "SFO"] },
    usEast: { name: "US east coast", airports: ["EWR", "JFK"] },
  },
  cabins: CABINS,
  rows: [
    ["australia", "singapore", 29_000, 53_500, 72_000, 98_000],
    ["australia", "malaysia", 30_500, 56_000, 75_500, 103_000],
    ["australia", "thailand", 30_500, 56_000, 75_500, 103_000],
    ["australia", "southChina", 30_000, 57_000, 77_000, 105_000],
    ["australia", "northChina", 40_000, 80_500, 100_000, 126_500],
    ["australia", "southAsia", 42_000, 79_000, 100_000, 138_000],
    ["australia", "japan", 44_500, 83_000, 108_500, 136_500],
    ["australia", "africa", 62_500, 92_500, 124_000, 161_500],
    ["australia", "europe", 63_000, 109_000, 141_000, 198_000],
    ["australia", "usEast", 71_500, 117_500, 157_000, 203_000],
    ["perth", "singapore", 20_500, null, 42_500, 60_500],
    ["perth", "malaysia", 21_500, null, 44_500, 63_500],
    ["perth", "thailand", 21_500, null, 44_500, 63_500],
    ["perth", "southChina", 21_500, null, 44_500, 66_500],
    ["perth", "northChina", 32_000, null, 68_000, 86_500],
    ["perth", "southAsia", 32_000, null, 75_000, 113_000],
    ["perth", "japan", 37_000, null, 79_000, 100_500],
    ["perth", "africa", 46_500, 85_000, 102_000, 145_000],
    ["perth", "europe", 52_500, 84_500, 131_500, 176_500],
    ["perth", "usWest", 61_000, 107_000, 137_500, 194_500],
    ["perth", "usEast", 66_500, 115_000, 150_000, 198_000],
  ],
};

/** Dearer than Saver, with more seats. */
const ADVANTAGE_2025: ZoneTable = {
  ...SAVER_2025,
  id: "krisflyer-advantage",
  name: "Singapore Airlines Advantage table",
  cabins: ["economy", "business", "first"],
  rows: [
    ["australia", "singapore", 60_500, 103_500, 178_500],
    ["australia", "malaysia", 63_000, 108_000, 186_000],
    ["australia", "thailand", 63_000, 108_000, 186_000],
    ["australia", "southChina", 62_000, 106_000, 186_500],
    ["australia", "northChina", 84_500, 147_500, 227_500],
    ["australia", "southAsia", 84_500, 147_500, 251_500],
    ["australia", "japan", 90_500, 159_500, 236_000],
    ["australia", "africa", 114_000, 205_500, 277_000],
    ["australia", "europe", 109_500, 181_500, 333_000],
    ["australia", "usEast", 127_000, 224_000, 357_000],
    ["perth", "singapore", 40_500, 75_000, 114_500],
    ["perth", "malaysia", 42_500, 78_000, 119_500],
    ["perth", "thailand", 42_500, 78_000, 119_500],
    ["perth", "southChina", 42_500, 78_000, 123_000],
    ["perth", "northChina", 64_500, 118_000, 162_500],
    ["perth", "southAsia", 64_500, 130_000, 215_500],
    ["perth", "japan", 70_000, 124_000, 176_500],
    ["perth", "africa", 95_000, 177_000, 263_500],
    ["perth", "europe", 94_000, 160_000, 294_500],
    ["perth", "usWest", 109_500, 187_500, 338_500],
    ["perth", "usEast", 123_500, 215_500, 351_000],
  ],
};

const STAR_ALLIANCE_2025: ZoneTable = {
  kind: "zone",
  id: "krisflyer-star-alliance",
  name: "Star Alliance table",
  source: MILESVAULT,
  from: "2025-11-01",
  zones: {
    pacific: {
      name: "South West Pacific",
      countries: SOUTH_WEST_PACIFIC,
    },
    singapore: { name: "Southern South-East Asia", countries: ["SG", "MY", "ID", "BN"] },
    thailand: { name: "Northern South-East Asia", countries: NORTHERN_SOUTH_EAST_ASIA },
    hongKong: { name: "Hong Kong, Macau and Taiwan", countries: ["HK", "MO", "TW"] },
    northAsia: { name: "China, Japan and South Korea", countries: ["CN", "JP", "KR", "GU"] },
    northAmerica: { name: "North America", countries: ["US", "CA"] },
    centralAmerica: {
      name: "Hawaii and Central America",
      countries: CENTRAL_AMERICA_AND_CARIBBEAN,
      airports: HAWAIIAN_AIRPORTS,
    },
    southAmerica: { name: "South America", countries: SOUTH_AMERICA },
    europe: { name: "Europe", countries: EUROPE },
    middleEast: { name: "Middle East and North Africa", countries: MIDDLE_EAST_AND_NORTH_AFRICA },
    africa: { name: "Central and southern Africa", countries: CENTRAL_AND_SOUTHERN_AFRICA },
    southAsia: { name: "Central and South Asia", countries: [...SOUTH_ASIA, "KZ", "PK", "UZ"] },
  },
  cabins: ["economy", "business", "first"],
  rows: [
    ["pacific", "singapore", 37_000, 90_000, 119_000],
    ["pacific", "thailand", 37_000, 90_000, 119_000],
    ["pacific", "hongKong", 40_000, 90_000, 113_000],
    ["pacific", "northAsia", 51_000, 114_500, 145_500],
    ["pacific", "pacific", 14_500, 38_000, 52_000],
    ["pacific", "northAmerica", 69_500, 161_500, 207_500],
    ["pacific", "centralAmerica", 69_500, 161_500, 207_500],
    ["pacific", "southAmerica", 78_500, 152_000, 192_000],
    ["pacific", "europe", 66_500, 146_000, 202_000],
    ["pacific", "middleEast", 63_000, 132_000, 170_000],
    ["pacific", "africa", 57_500, 112_000, 160_500],
    ["pacific", "southAsia", 51_000, 121_000, 142_500],
  ],
};

export const KRISFLYER_RULES: ProgrammeRules = {
  programme: "KRISFLYER",
  mixedCabins: "highest",
  uses: [
    { airlines: ["SQ"], table: SAVER_2025, sharedTable: STAR_ALLIANCE_2025 },
    { airlines: except(STAR_ALLIANCE, "SQ"), table: STAR_ALLIANCE_2025 },
  ],
  neverQuoted: [{ airlines: ["SQ"], table: ADVANTAGE_2025 }],
};
