import type { PlainDate } from "@flights/core/time/plain-date";
import type { Cabin } from "@flights/core/trip/cabin";
import type { Party } from "@flights/core/trip/party";
import type { Trip } from "@flights/core/trip/trip";

export interface SearchLeg {
  from: string;
  to: string;
  date: PlainDate;
}

/** What the form asks for. Until the form is complete, a leg's fields may be blank. */
export interface Search extends Party {
  type: "return" | "oneway" | "multi";
  /** One leg, unless the search is multi-city. */
  legs: SearchLeg[];
  returnDate?: PlainDate;
  /** Checked bags for each seated traveller. */
  bags: number;
  cabin: Cabin;
  directOnly: boolean;
  rewards: boolean;
  /** Whether to show the entry rules for leaving the airport on a long layover. */
  dayVisa: boolean;
}

export const BLANK_LEG: SearchLeg = { from: "", to: "", date: "" };

export const BLANK_SEARCH: Search = {
  type: "return",
  legs: [BLANK_LEG],
  adults: 1,
  children: 0,
  infants: 0,
  bags: 0,
  cabin: "economy",
  directOnly: false,
  rewards: true,
  dayVisa: false,
};

const OPTION_PARAMS = [
  ["adults", "adults"],
  ["children", "children"],
  ["infants", "infants"],
  ["bags", "bags"],
  ["cabin", "cabin"],
  ["direct", "directOnly"],
  ["rewards", "rewards"],
  ["dayVisa", "dayVisa"],
] as const;

/** A panel among the results, as the address names it. */
export type PanelName = "calculator" | "history" | "advice" | "dates" | "alerts";

/** Defaults are left out, so that links stay short. */
export function searchParams(search: Search): URLSearchParams {
  const params = new URLSearchParams();
  for (const leg of search.legs) {
    if (search.type === "multi") params.append("leg", `${leg.from}-${leg.to}-${leg.date}`);
    else
      for (const name of ["from", "to", "date"] as const) leg[name] && params.set(name, leg[name]);
  }
  if (search.type === "return" && search.returnDate) params.set("return", search.returnDate);
  for (const [param, field] of OPTION_PARAMS) {
    if (search[field] !== BLANK_SEARCH[field]) params.set(param, String(search[field]));
  }
  return params;
}

/** The address of a search. */
export function searchHref(search: Search, panel?: PanelName): string {
  const params = searchParams(search);
  if (panel) params.set("panel", panel);
  return `/?${params}`;
}

/** What to ask the server: one trip, or one for each leg of a multi-city search. */
export function tripsOf(search: Search): Trip[] {
  const { adults, children, infants, bags, cabin, directOnly, returnDate } = search;
  return search.legs.map(({ from, to, date }) => ({
    from,
    to,
    departDate: date,
    ...(search.type === "return" && returnDate ? { returnDate } : {}),
    adults,
    children,
    infants,
    bags,
    cabin,
    directOnly,
  }));
}

/** Every airport or city code in a search, each once. */
export function placeCodesOf(search: Search): string[] {
  return [...new Set(search.legs.flatMap((leg) => [leg.from, leg.to]))].filter(Boolean);
}
