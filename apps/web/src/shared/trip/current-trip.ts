import type { PlainDate } from "@flights/core/time/plain-date";
import type { Cabin } from "@flights/core/trip/cabin";
import type { Party } from "@flights/core/trip/party";
import { parseSearch } from "../search/parse-search";
import { BLANK_LEG, BLANK_SEARCH, type Search, searchParams } from "../search/search-url";

/** The trip that a visitor is planning. A place or date that is not known is blank. */
export interface CurrentTrip extends Party {
  from: string;
  to: string;
  departDate: PlainDate;
  returnDate: PlainDate;
  cabin: Cabin;
}

/** A multi-city search counts as a trip to its first stop, which ends with its last flight. */
export function tripOfSearch(search: Search): CurrentTrip {
  const { adults, children, infants, cabin } = search;
  const [{ from, to, date } = BLANK_LEG, ...onward] = search.legs;
  const returnDate = search.returnDate ?? onward.at(-1)?.date ?? "";
  return { from, to, departDate: date, returnDate, adults, children, infants, cabin };
}

export function searchOfTrip({ from, to, departDate, ...rest }: CurrentTrip): Search {
  return { ...BLANK_SEARCH, ...rest, legs: [{ from, to, date: departDate }] };
}

/** The trip in the same words as a flight search's address, for any page to read. */
export function tripQuery(trip: CurrentTrip): string {
  return String(searchParams(searchOfTrip(trip)));
}

/** The trip that an address names, else the last search unless it has departed. */
export function chooseTrip(
  query: string,
  lastQuery: string,
  today: PlainDate,
): CurrentTrip | undefined {
  const linked = tripOfSearch(parseSearch(query, today).search);
  if (linked.to) return linked;
  const last = tripOfSearch(parseSearch(lastQuery, today).search);
  return last.to && last.departDate ? last : undefined;
}

export const BLANK_TRIP: CurrentTrip = tripOfSearch(BLANK_SEARCH);
