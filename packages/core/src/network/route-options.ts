import { CLIMB_DAYS } from "../oracle/booking-curve";
import { type Airport, getAirport } from "../places/airports";
import { getPlace } from "../places/find-place";
import { nearbyPlaces } from "../places/nearby";
import type { Place } from "../places/place";
import { baseFare } from "../prices/base-fare";
import type { KnownFare } from "../prices/estimate-fare";
import type {
  FareEstimate,
  NearbyAlternative,
  RouteOption,
  RouteOptions,
} from "../search/route-option";
import { daysBetween, type PlainDate } from "../time/plain-date";
import { isSchoolHoliday } from "../time/school-holidays";
import type { Trip } from "../trip/trip";
import { distanceOption, NO_KNOWN_AIRLINE, NO_KNOWN_NONSTOP } from "./distance-option";
import { findItineraries, type Itinerary, type RouteSearch } from "./find-itineraries";
import { MAX_STOPS } from "./find-routings";
import { itineraryOption, type Pricing } from "./itinerary-option";
import { hasLowCostNonstop } from "./network";
import { rivalsAmong } from "./shortlist";

/** Who flies a trip, for about how much and for how many points, without asking any provider. */
export function buildRouteOptions(search: RouteSearch & { known?: KnownFare }): RouteOptions {
  const { trip, from, to, known, tariff } = search;
  const dates = trip.returnDate ? [trip.departDate, trip.returnDate] : [trip.departDate];
  const itineraries = findItineraries(search, trip.directOnly ? 0 : MAX_STOPS);
  const [origin, destination] = mainAirports(from, to);
  const pricing: Pricing = {
    trip,
    tariff,
    base: baseFare(origin, destination, dates),
    lowCostOnRoute: hasLowCostNonstop(origin, destination),
    known,
    hasLowCostOption: rivalsAmong(itineraries.map(([out]) => out)).some(({ lowCost }) => lowCost),
  };

  const options = itineraries.map((itinerary) => itineraryOption(itinerary, pricing));
  if (options.length === 0) {
    const connects = trip.directOnly && findItineraries(search, MAX_STOPS).length > 0;
    const note = connects ? NO_KNOWN_NONSTOP : NO_KNOWN_AIRLINE;
    options.push(distanceOption(origin, destination, pricing, note));
  }

  return {
    from,
    to,
    fare: cheapestFare(options, itineraries),
    options,
    places: placesTouched(options),
    nearby: [...alternatives("from", from, to), ...alternatives("to", to, from)],
    peak: peakOf(trip, dates, tariff.day),
  };
}

/** Two different airports, even from a city to one of its own. */
function mainAirports(from: Place, to: Place): [Airport, Airport] {
  const other = (place: Place, than: Place): Airport =>
    getAirport(place.airports.find((code) => code !== than.code) ?? place.code);
  return [other(from, to), other(to, from)];
}

/** Among the options that come as near the cabin asked for as any does. */
function cheapestFare(options: RouteOption[], itineraries: Itinerary[]): FareEstimate {
  const shortfall = (index: number): number | undefined => itineraries[index]?.[0].cabinShortfall;
  return options
    .filter((_, index) => shortfall(index) === shortfall(0))
    .map((option) => option.fare)
    .reduce((a, b) => (b.low.minor + b.high.minor < a.low.minor + a.high.minor ? b : a));
}

function placesTouched(options: RouteOption[]): Record<string, Place> {
  const places: Record<string, Place> = {};
  for (const { legs } of options) {
    for (const leg of legs) {
      for (const { to } of leg.segments) places[to] ??= getPlace(to);
      places[leg.from] ??= getPlace(leg.from);
      places[leg.to] ??= getPlace(leg.to);
    }
  }
  return places;
}

function alternatives(replaces: "from" | "to", end: Place, otherEnd: Place): NearbyAlternative[] {
  return nearbyPlaces(end)
    .filter(({ place }) => !otherEnd.airports.includes(place.code))
    .map(({ place, km }) => ({ replaces, place, km }));
}

function peakOf(trip: Trip, dates: PlainDate[], today: PlainDate): RouteOptions["peak"] {
  if (dates.some((date) => isSchoolHoliday(date))) return "school_holidays";
  return daysBetween(today, trip.departDate) < CLIMB_DAYS ? "last_minute" : null;
}
