import { findAirline } from "@flights/core/airlines/airlines";
import { BUILT_IN_RATES } from "@flights/core/money/built-in-rates";
import { seededRandom } from "../seeded-random";
import { findRoutings, type Routing } from "./routings";
import type { KiwiSearch } from "./search";
import { type TimedLeg, timetable } from "./timetable";
import { type ItinerarySpec, kiwiItinerary, kiwiPayload, toolReply } from "./wire";

const FEWEST_ROWS = 6;
const MOST_ROWS = 15;
const INFANT_SHARE = 0.1;
const BAG_DOLLARS_EACH_WAY = 45;

function stopsOf(routing: Routing): number {
  return Math.max(...routing.legs.map((leg) => leg.length - 1));
}

/** Stitched routings once each; the known ones repeat, as flights at other times of day. */
function chooseRoutings(search: KiwiSearch, rows: number): Routing[] {
  const allowed = (routing: Routing): boolean =>
    stopsOf(routing) <= (search.max_sector_stopovers ?? Number.POSITIVE_INFINITY);
  const { known, stitched } = findRoutings(search);
  const repeating = known.filter(allowed).sort((a, b) => stopsOf(a) - stopsOf(b));
  const repeated = Array.from({ length: rows }, () => repeating).flat();
  return [...stitched.filter(allowed), ...repeated].slice(0, rows);
}

function priceAndBags(
  routing: Routing,
  search: KiwiSearch,
  demand: number,
): Pick<ItinerarySpec, "price" | "checkedBags" | "cabinBags"> {
  const seats = search.adults + search.children;
  const isLowCost = routing.legs.flat().some(({ airline }) => findAirline(airline)?.lowCost);
  const included = isLowCost ? 0 : seats;
  const holdBags = [...(search.adults_hold_bags ?? []), ...(search.children_hold_bags ?? [])];
  const asked = holdBags.reduce((sum, bags) => sum + bags, 0);

  const fares = routing.typicalDollars * demand * (1 + (INFANT_SHARE * search.infants) / seats);
  const bagFees = Math.max(asked - included, 0) * BAG_DOLLARS_EACH_WAY * routing.legs.length;
  return {
    price: Math.round((fares + bagFees) * BUILT_IN_RATES.perAud[search.currency]),
    checkedBags: Math.max(asked, included),
    cabinBags: seats,
  };
}

function isFlyable([outbound, inbound]: TimedLeg[], search: KiwiSearch): boolean {
  const longestMins = (search.max_fly_duration ?? Number.POSITIVE_INFINITY) * 60;
  if ([outbound, inbound].some((leg) => leg && leg.durationMins > longestMins)) return false;
  const [landing, leaving] = [outbound?.segments.at(-1), inbound?.segments[0]];
  return !landing || !leaving || landing.arrives < leaving.departs;
}

/**
 * Made-up fares for any search, cheapest first. Party and bags are left out of the seed, so
 * changing them re-prices the same flights. As with Kiwi, an unknown place gives no rows.
 */
export function inventFares(search: KiwiSearch): ItinerarySpec[] {
  const { flyFrom, flyTo, departureDate, returnDate, cabinClass } = search;
  const seed = [flyFrom, flyTo, departureDate, returnDate, cabinClass].join(" ");
  const day = seededRandom(seed);
  // Two spare rows make up for those that prove too long to fly.
  const routings = chooseRoutings(search, day.whole(FEWEST_ROWS + 2, MOST_ROWS));
  const dayDemand = day.between(0.85, 1.1);
  const longLayoverRow = routings.findIndex((routing) => stopsOf(routing) > 0);

  const specs = routings.flatMap((routing, row): ItinerarySpec[] => {
    const random = seededRandom(`${seed} ${row}`);
    const legs = routing.legs.map((segments, index) =>
      timetable(segments, {
        date: index === 0 ? departureDate : (returnDate ?? departureDate),
        longLayover: row === longLayoverRow && index === 0,
        random,
      }),
    );
    const [outbound, inbound] = legs;
    if (!outbound || !isFlyable(legs, search)) return [];
    const fare = priceAndBags(routing, search, dayDemand * random.between(0.85, 1.2));
    return [{ ...fare, outbound: outbound.segments, inbound: inbound?.segments }];
  });
  return specs.sort((a, b) => a.price - b.price);
}

export function inventItineraries(search: KiwiSearch): object[] {
  return inventFares(search).map((spec) => kiwiItinerary(spec, search.currency));
}

/** What the fake answers when it is up, for a mode that only holds the answer back. */
export function inventReply(search: KiwiSearch): Response {
  return toolReply(kiwiPayload(search, inventItineraries(search)));
}
