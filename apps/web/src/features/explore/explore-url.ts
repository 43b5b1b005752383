import { REACH_ORDERS, type ReachOrder } from "@flights/core/explore/sort-reach";
import { WORLD_REGIONS, type WorldRegion } from "@flights/core/explore/world-regions";
import { PROGRAMME_IDS, type ProgrammeId } from "@flights/core/rewards/programmes";
import type { PlainDate } from "@flights/core/time/plain-date";
import { parseSearch } from "../../shared/search/parse-search";
import type { PlaceLookup } from "../../shared/search/place-lookup";
import { BLANK_LEG, type Search, searchParams } from "../../shared/search/search-url";

/** Everything that the page's address holds. */
export interface ExploreChoices {
  /** The search that a click starts, but for its destination. */
  search: Search;
  region?: WorldRegion;
  programme?: ProgrammeId;
  order: ReachOrder;
}

export interface ExploreLink {
  choices: ExploreChoices;
  /** A sentence for each part that could not be used. */
  problems: string[];
}

export function originOf(search: Search): string {
  return search.legs[0]?.from ?? "";
}

/** `home` stands in for an origin that the address lacks. */
export function parseExplore(
  query: string,
  today: PlainDate,
  home: string,
  lookup?: PlaceLookup,
): ExploreLink {
  const { search, problems } = parseSearch(query, today, lookup);
  const params = new URLSearchParams(query);
  function oneOf<Value extends string>(name: string, values: readonly Value[]): Value | undefined {
    const text = params.get(name)?.trim().toLowerCase();
    const value = values.find((each) => each.toLowerCase() === text);
    if (text && !value) problems.push(`The ${name} must be one of ${values.join(", ")}.`);
    return value;
  }
  const [{ from, date } = BLANK_LEG] = search.legs;
  const type = oneOf("trip", ["return", "oneway"]) ?? "return";
  const choices: ExploreChoices = {
    search: { ...search, type, legs: [{ from: from || home, to: "", date }] },
    region: oneOf("region", WORLD_REGIONS),
    programme: oneOf("programme", PROGRAMME_IDS),
    order: oneOf("sort", REACH_ORDERS) ?? "connected",
  };
  return { choices, problems };
}

/** Defaults are left out, so that links stay short. */
export function exploreHref({ search, region, programme, order }: ExploreChoices): string {
  const params = searchParams(search);
  if (search.type === "oneway") params.set("trip", "oneway");
  if (region) params.set("region", region);
  if (programme) params.set("programme", programme);
  if (order !== "connected") params.set("sort", order);
  return `/rewards/explore?${params}`;
}
