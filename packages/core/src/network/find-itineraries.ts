import type { Place } from "../places/place";
import type { Tariff } from "../rewards/tariff";
import type { PlainDate } from "../time/plain-date";
import type { Trip } from "../trip/trip";
import { findRoutings, MAX_STOPS } from "./find-routings";
import { type Routing, reverseRouting } from "./routing";
import { priceRoutings } from "./routing-points";
import { runsOn } from "./service";
import { rivalsAmong, type Shortlist, shortlist } from "./shortlist";

/** Room for the best routing, two for each home programme and a low-cost one. */
const MAX_OPTIONS = 6;

export interface RouteSearch {
  trip: Trip;
  from: Place;
  to: Place;
  /** Today's. */
  tariff: Tariff;
}

/** A routing for each direction. */
export type Itinerary = [outbound: Routing] | [outbound: Routing, inbound: Routing];

/** A few different ways to fly a trip on its dates, best first. */
export function findItineraries(
  { trip, from, to, tariff }: RouteSearch,
  maxStops: number,
): Itinerary[] {
  const { cabin, departDate, returnDate } = trip;
  // Every route is flown both ways, so one search serves both directions and only the dates differ.
  const routings = findRoutings(from, to, cabin, maxStops);
  const prices = priceRoutings(routings, cabin, tariff);

  const outbound = shortlist(flyingOn(routings, departDate, "schedule"), prices);
  if (!returnDate) {
    return bestFirst([...new Set(outbound.values())].slice(0, MAX_OPTIONS).map((out) => [out]));
  }
  const inbound = shortlist(flyingOn(routings, returnDate, "returnSchedule"), prices);
  const pairs = pairByReason(outbound, inbound).slice(0, MAX_OPTIONS);
  return bestFirst(pairs.map(([out, back]) => [out, reverseRouting(back)]));
}

/** Whether a low-cost airline rivals the best routing in each direction. It prices no rewards. */
export function offersLowCost({ trip, from, to }: Omit<RouteSearch, "tariff">): boolean {
  const { cabin, departDate, returnDate } = trip;
  const routings = findRoutings(from, to, cabin, MAX_STOPS);
  const directions = [flyingOn(routings, departDate, "schedule")];
  if (returnDate) directions.push(flyingOn(routings, returnDate, "returnSchedule"));
  return directions.every((flying) => rivalsAmong(flying).some(({ lowCost }) => lowCost));
}

function flyingOn(
  routings: Routing[],
  date: PlainDate,
  direction: "schedule" | "returnSchedule",
): Routing[] {
  return routings.filter(({ services }) => services.every((each) => runsOn(each[direction], date)));
}

/** So an airline is paired with itself, and a programme's cheapest way out with its cheapest back. */
function pairByReason(outbound: Shortlist, inbound: Shortlist): [Routing, Routing][] {
  const pairs: [Routing, Routing][] = [];
  for (const [reason, out] of outbound) {
    const back = inbound.get(reason);
    if (back && !pairs.some((pair) => pair[0] === out && pair[1] === back)) pairs.push([out, back]);
  }
  if (pairs.length > 0) return pairs;
  // Seasons can leave one airline to fly out and only another to fly back.
  const [out] = outbound.values();
  const [back] = inbound.values();
  return out && back ? [[out, back]] : [];
}

function bestFirst(itineraries: Itinerary[]): Itinerary[] {
  const quickest = Math.min(...itineraries.map((each) => total(each, "durationMins")));
  // Durations are estimates, so those within an hour count as equal.
  const hoursSlower = (each: Itinerary): number =>
    Math.floor((total(each, "durationMins") - quickest) / 60);
  return itineraries.sort(
    (a, b) =>
      total(a, "cabinShortfall") - total(b, "cabinShortfall") ||
      total(a, "stops") - total(b, "stops") ||
      hoursSlower(a) - hoursSlower(b) ||
      total(a, "score") - total(b, "score"),
  );
}

function total(
  [outbound, inbound]: Itinerary,
  measure: "cabinShortfall" | "stops" | "durationMins" | "score",
): number {
  return outbound[measure] + (inbound?.[measure] ?? 0);
}
