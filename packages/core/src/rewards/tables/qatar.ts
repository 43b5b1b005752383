import { CABINS } from "../../trip/cabin";
import {
  ANY_DISTANCE,
  type DistanceTable,
  type ProgrammeRules,
  type ZoneTable,
} from "../engine/rules";
import { except, ONEWORLD } from "./alliances";
import { SEEN_IN_2026 } from "./sources";

const PARTNER_2026: DistanceTable = {
  kind: "distance",
  id: "qatar-partner",
  name: "Avios partner table",
  ...SEEN_IN_2026,
  cabins: CABINS,
  rows: [
    [650, 6_000, 9_000, 12_500, 24_000],
    [1_151, 9_000, 12_500, 16_500, 33_000],
    [2_000, 11_000, 16_500, 22_000, 44_000],
    [3_000, 13_000, 25_250, 38_750, 51_500],
    [4_000, 20_750, 41_250, 62_000, 82_500],
    [5_500, 25_750, 51_500, 77_250, 103_000],
    [6_500, 31_000, 62_000, 92_750, 123_750],
    [7_000, 36_250, 72_250, 108_250, 144_250],
    [ANY_DISTANCE, 51_500, 103_000, 154_500, 206_000],
  ],
};

const AMERICAN_ALASKA_2026: DistanceTable = {
  kind: "distance",
  id: "qatar-american-alaska",
  name: "Avios table for American and Alaska",
  ...SEEN_IN_2026,
  cabins: ["economy", "business"],
  rows: [
    [650, 9_500, 20_000],
    [1_151, 13_000, 27_000],
    [2_000, 14_500, 34_000],
    [3_000, 16_000, 43_000],
  ],
};

const OFF_PEAK_2026: ZoneTable = {
  kind: "zone",
  id: "qatar-off-peak",
  name: "Qatar Airways off-peak prices",
  ...SEEN_IN_2026,
  zones: {
    australia: { name: "Australia", countries: ["AU"] },
    doha: { name: "Doha", countries: ["QA"] },
  },
  cabins: ["economy", "business"],
  rows: [["australia", "doha", 35_000, 70_000]],
};

export const QATAR_RULES: ProgrammeRules = {
  programme: "QATAR",
  mixedCabins: "parts",
  lonePartners: { airlines: ["B6", "GA", "LA", "PG", "VA"], own: ["QR"] },
  uses: [
    {
      airlines: ["QR"],
      table: OFF_PEAK_2026,
      joins: "never",
      note: { text: "An observed off-peak price, not a published one. Peak dates cost more." },
    },
    {
      airlines: ["AA", "AS"],
      table: AMERICAN_ALASKA_2026,
      joins: "never",
      scope: { upToMiles: 3_000 },
    },
    { airlines: ["AA", "AS"], table: PARTNER_2026, joins: "never", scope: { overMiles: 3_000 } },
    // Qatar Airways flies Virgin's Doha services, and we hold no Avios price for them.
    {
      airlines: ["VA"],
      table: PARTNER_2026,
      joins: "never",
      cabins: ["economy", "business"],
      scope: { notTouching: ["QA"] },
    },
    {
      airlines: [...except(ONEWORLD, "QR", "AA", "AS"), "B6", "GA", "HA", "LA", "PG"],
      table: PARTNER_2026,
      joins: "never",
    },
  ],
};
