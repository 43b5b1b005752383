import type { Airport } from "../places/airports";
import { codes } from "../places/codes";
import { HOME_COUNTRIES } from "../places/home-countries";

export const WORLD_REGIONS = [
  "australia",
  "pacific",
  "asia",
  "americas",
  "europe",
  "africa",
] as const;
export type WorldRegion = (typeof WORLD_REGIONS)[number];

export const WORLD_REGION_NAMES: Record<WorldRegion, string> = {
  australia: "Australia",
  pacific: "NZ and Pacific",
  asia: "Asia",
  americas: "Americas",
  europe: "Europe",
  africa: "Middle East and Africa",
};

const MIDDLE_EAST = codes("AE BH IL IQ IR JO KW LB OM QA SA");

/** A time zone's name starts with its continent or ocean. */
const BY_ZONE_AREA: Partial<Record<string, WorldRegion>> = {
  Pacific: "pacific",
  Asia: "asia",
  America: "americas",
  Europe: "europe",
  Atlantic: "europe",
};

export function worldRegionOf({ countryCode, timeZone }: Airport): WorldRegion {
  if (HOME_COUNTRIES.includes(countryCode)) return "australia";
  if (countryCode === "MV") return "asia";
  if (MIDDLE_EAST.includes(countryCode)) return "africa";
  return BY_ZONE_AREA[timeZone.split("/")[0] ?? ""] ?? "africa";
}
