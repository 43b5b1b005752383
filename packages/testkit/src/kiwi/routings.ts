import { midpoint, toMajor } from "@flights/core/money/money";
import { buildRouteOptions } from "@flights/core/network/route-options";
import { milesBetween } from "@flights/core/places/distance";
import { findPlace } from "@flights/core/places/find-place";
import { tariffOn } from "@flights/core/rewards/tariff";
import type { RouteLeg, RouteOption, RouteSegment } from "@flights/core/search/route-option";
import { addDays } from "@flights/core/time/plain-date";
import type { KiwiSearch } from "./search";
import { SAMPLE_AIRLINE } from "./wire";

const HUBS = "SYD MEL BNE ADL CBR PER CNS AKL NAN DPS SIN KUL MNL HKG DOH LAX".split(" ");
/** The fake has no clock, so every trip is estimated as if booked this far ahead. */
const BOOKED_DAYS_AHEAD = 60;
const HUBS_TRIED = 7;
const STOP_DISCOUNT = 0.92;

/** A way to fly a trip, with no times yet. */
export interface Routing {
  legs: RouteSegment[][];
  /** The middle of our own estimate, in dollars, for the seated party with no bags. */
  typicalDollars: number;
}

function optionsBetween(fromCode: string, toCode: string, search: KiwiSearch): RouteOption[] {
  const [from, to] = [findPlace(fromCode), findPlace(toCode)];
  if (!from || !to || from.airports.some((code) => to.airports.includes(code))) return [];
  const { departureDate: departDate, returnDate, adults, children, cabinClass: cabin } = search;
  const journey = { from: from.code, to: to.code, departDate, returnDate };
  const trip = { ...journey, adults, children, infants: 0, cabin, bags: 0, directOnly: false };
  const tariff = tariffOn(addDays(departDate, -BOOKED_DAYS_AHEAD));
  return buildRouteOptions({ trip, from, to, tariff }).options;
}

function segmentsOf(leg: RouteLeg, search: KiwiSearch): RouteSegment[] {
  if (leg.segments.length > 0) return leg.segments;
  const { from, to, durationMins } = leg;
  return [{ from, to, durationMins, airline: SAMPLE_AIRLINE, cabin: search.cabinClass }];
}

function nonstops(from: string, to: string, search: KiwiSearch): RouteSegment[] {
  return optionsBetween(from, to, { ...search, returnDate: undefined }).flatMap(({ legs }) =>
    legs.flatMap(({ segments }) => (segments.length === 1 ? segments : [])),
  );
}

/** Two nonstops joined at the hub nearest the way: one on a single airline, one on two. */
function throughHub(from: string, to: string, search: KiwiSearch): RouteSegment[][] {
  const milesVia = (hub: string): number => milesBetween(from, hub) + milesBetween(hub, to);
  const hubs = HUBS.filter((hub) => hub !== from && hub !== to)
    .filter((hub) => milesVia(hub) < milesBetween(from, to) * 1.5 + 300)
    .sort((a, b) => milesVia(a) - milesVia(b))
    .slice(0, HUBS_TRIED);
  const joined = hubs.flatMap((hub) => {
    const onward = nonstops(hub, to, search);
    return nonstops(from, hub, search).flatMap((first) => onward.map((second) => [first, second]));
  });
  const isOneAirline = ([a, b]: RouteSegment[]): boolean => a?.airline === b?.airline;
  return [joined.find(isOneAirline), joined.find((pair) => !isOneAirline(pair))].filter(
    (pair) => pair !== undefined,
  );
}

function reversed(segments: RouteSegment[]): RouteSegment[] {
  return segments.map((s) => ({ ...s, from: s.to, to: s.from })).reverse();
}

/** Routings from our own network, plus the self-made connections that a fare search turns up. */
export function findRoutings(search: KiwiSearch): { known: Routing[]; stitched: Routing[] } {
  const options = search.flyFrom.flatMap((from) =>
    search.flyTo.flatMap((to) => optionsBetween(from, to, search)),
  );
  const flown = options.filter((option) => !option.distanceOnly);
  const known = (flown.length > 0 ? flown : options).map((option) => ({
    legs: option.legs.map((leg) => segmentsOf(leg, search)),
    typicalDollars: toMajor(midpoint(option.fare)),
  }));

  const ends = options[0]?.legs[0];
  if (!ends) return { known, stitched: [] };
  const cheapest = Math.min(...known.map((routing) => routing.typicalDollars));
  const stitched = throughHub(ends.from, ends.to, search).map((outbound) => ({
    legs: search.returnDate ? [outbound, reversed(outbound)] : [outbound],
    typicalDollars: cheapest * STOP_DISCOUNT,
  }));
  return { known, stitched };
}
