import { CABINS } from "../../trip/cabin";
import { ANY_DISTANCE, type DistanceTable } from "../engine/rules";
import { FLIGHT_REWARDS } from "./sources";

export const DOMESTIC_2025: DistanceTable = {
  kind: "distance",
  id: "velocity-domestic",
  name: "Virgin Australia domestic table",
  ...FLIGHT_REWARDS,
  from: "2025-01-21",
  cabins: ["economy", "business"],
  rows: [
    [600, [5_900, 12_900], 15_500],
    [1_200, [8_900, 18_900], 23_500],
    [2_400, [13_500, 26_900], 35_500],
    [3_600, [15_900, 29_900], 49_500],
    [4_800, [19_900, 39_900], 59_500],
  ],
};

export const SHORT_HAUL_2025: DistanceTable = {
  kind: "distance",
  id: "velocity-international",
  name: "Virgin Australia international table",
  ...FLIGHT_REWARDS,
  from: "2025-01-21",
  cabins: ["economy", "business"],
  rows: [
    [600, 7_900, 15_500],
    [1_200, 11_900, 23_500],
    [2_400, 17_900, 35_500],
    [3_600, 22_500, 49_500],
    [4_800, 27_900, 59_500],
    [5_800, 34_800, 71_500],
    [7_000, 39_800, 83_500],
    [8_500, 44_800, 95_500],
  ],
};

export const UNITED_2025: DistanceTable = {
  kind: "distance",
  id: "velocity-united",
  name: "United and Virgin Atlantic table",
  ...FLIGHT_REWARDS,
  from: "2025-01-21",
  cabins: ["economy", "premium_economy", "business"],
  rows: [
    [600, 8_500, 12_000, 16_500],
    [1_200, 12_500, 19_000, 25_000],
    [2_400, 19_000, 28_000, 37_500],
    [3_600, 23_500, 37_500, 51_500],
    [5_000, 30_000, 46_000, 62_000],
    [7_000, 42_000, 64_500, 87_000],
    [8_500, 48_000, 73_500, 102_000],
    [9_500, 57_500, 86_000, 115_000],
    [11_000, 63_000, 98_500, 136_000],
    [20_000, 80_000, 142_000, 158_500],
  ],
};

export const SINGAPORE_QATAR_2025: DistanceTable = {
  kind: "distance",
  id: "velocity-singapore-qatar",
  name: "Singapore Airlines and Qatar Airways table",
  ...FLIGHT_REWARDS,
  from: "2025-01-21",
  cabins: CABINS,
  rows: [
    [600, 11_000, 15_000, 19_500, 28_500],
    [1_200, 14_000, 23_000, 29_500, 42_000],
    [2_400, 22_000, 37_500, 44_500, 61_000],
    [3_000, 25_000, 50_000, 60_000, 86_000],
    [3_600, 27_000, 55_000, 74_000, 86_000],
    [4_200, 29_000, 57_500, 74_000, 104_500],
    [4_800, 35_000, 67_500, 79_500, 104_500],
    [5_800, 42_000, 80_000, 89_500, 125_500],
    [7_000, 50_000, 90_000, 104_000, 147_000],
    [8_500, 56_000, 115_000, 119_500, 168_000],
    [9_500, 65_000, 120_000, 139_000, 195_000],
    [20_000, 80_000, 142_000, 158_500, 223_000],
  ],
};

export const AIR_CANADA_ANA_2025: DistanceTable = {
  kind: "distance",
  id: "velocity-air-canada-ana",
  name: "Air Canada and ANA table",
  ...FLIGHT_REWARDS,
  from: "2025-01-21",
  cabins: CABINS,
  rows: [
    [600, 10_500, 15_750, 18_500, 28_000],
    [1_200, 15_000, 22_000, 28_000, 40_000],
    [2_400, 21_000, 32_000, 40_000, 60_000],
    [3_000, 26_500, 45_000, 58_000, 82_000],
    [3_600, 28_000, 45_000, 60_000, 82_000],
    [4_200, 30_000, 55_000, 70_000, 100_000],
    [4_800, 32_500, 55_000, 75_000, 100_000],
    [5_800, 45_000, 65_000, 82_000, 120_000],
    [7_000, 55_000, 80_000, 100_000, 140_000],
    [8_500, 61_000, 90_000, 113_000, 160_000],
    [9_500, 70_000, 110_000, 130_000, 185_000],
    [20_000, 80_000, 120_000, 150_000, 215_000],
  ],
};

export const VIRGIN_2023: DistanceTable = {
  kind: "distance",
  id: "velocity-virgin",
  name: "Virgin Australia table",
  source: "An old copy of velocityfrequentflyer.com, agreeing with quotes from August 2023",
  from: "2023-01-01",
  seenOn: "2023-08-06",
  until: "2025-01-20",
  cabins: ["economy", "premium_economy", "business"],
  rows: [
    [600, 7_800, 11_700, 15_500],
    [1_200, 11_800, 17_700, 23_500],
    [2_400, 17_800, 26_700, 35_500],
    [3_600, 22_300, 36_700, 49_500],
    [4_800, 27_800, 44_700, 59_500],
    [5_800, 34_800, 53_700, 71_500],
    [7_000, 39_800, 62_700, 83_500],
    [8_500, 44_800, 71_700, 95_500],
    [9_500, 54_800, 83_700, 111_500],
    // Printed as ending at 15,000 miles, but longer trips were quoted the same price.
    [ANY_DISTANCE, 59_800, 95_700, 127_500],
  ],
};
