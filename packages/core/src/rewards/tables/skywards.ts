import { ANY_DISTANCE, type DistanceTable, type ProgrammeRules } from "../engine/rules";
import { MILESVAULT } from "./sources";

const QANTAS_2026: DistanceTable = {
  kind: "distance",
  id: "emirates-qantas",
  name: "Skywards table for Qantas",
  source: MILESVAULT,
  from: "2026-03-04",
  cabins: ["economy", "premium_economy", "business"],
  rows: [
    [600, 9_500, 14_500, 19_500],
    [1_200, 14_000, 22_000, 29_000],
    [2_400, 21_000, 33_000, 44_000],
    [3_600, 23_500, 51_000, 68_500],
    [4_800, 29_000, 62_000, 82_500],
    [5_800, 36_500, 74_000, 98_500],
    [7_000, 43_500, 85_500, 114_000],
    [8_400, 48_500, 98_000, 130_500],
    [9_600, 59_000, 114_000, 152_000],
    [ANY_DISTANCE, 63_500, 125_000, 166_500],
  ],
};

/** Emirates publishes no table for its own flights. */
export const SKYWARDS_RULES: ProgrammeRules = {
  programme: "EMIRATES",
  mixedCabins: "parts",
  uses: [{ airlines: ["QF"], table: QANTAS_2026, joins: "never" }],
};
