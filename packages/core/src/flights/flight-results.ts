import { findAirline } from "../airlines/airlines";
import { scaleMoney } from "../money/money";
import { findPlace } from "../places/find-place";
import type { Place } from "../places/place";
import { quotesForEveryLeg } from "../rewards/combine-quotes";
import type { Tariff } from "../rewards/tariff";
import type { Flight, FlightResults } from "../search/flight";
import { seatedCount } from "../trip/party";
import type { Fare, FareSearch } from "./fare";
import { flagsFor } from "./flags";
import { toFlightLeg } from "./flight-leg";
import { mergeFares } from "./merge-fares";

function toFlight(id: string, fare: Fare, search: FareSearch, tariff: Tariff): Flight {
  const seats = seatedCount(search.trip);
  const legs = fare.legs.map((leg) => toFlightLeg(leg, seats, tariff));
  const airlines = [...new Set(fare.legs.flat().map((segment) => segment.airline))];
  const airlineNames = Object.fromEntries(
    airlines.map((code) => [code, findAirline(code)?.name ?? fare.airlineNames[code] ?? code]),
  );
  return {
    id,
    basis: fare.basis,
    source: fare.source,
    asOf: fare.asOf,
    airlines,
    airlineNames,
    total: fare.total,
    perPerson: scaleMoney(fare.total, 1 / seats),
    bags: fare.bags,
    bookingUrl: fare.bookingUrl,
    legs,
    rewards: quotesForEveryLeg(legs.map((leg) => leg.rewards)),
    flags: flagsFor({ ...fare, airlineNames }, search),
  };
}

/** An airport that we do not know is described in the provider's words, with no country code. */
function describeAirport(code: string, fare: Fare): Place {
  const names = fare.airportNames[code] ?? { city: code, name: code, country: "" };
  return findPlace(code) ?? { code, ...names, countryCode: "", airports: [code] };
}

function placesIn(fares: Fare[]): Record<string, Place> {
  const places: Record<string, Place> = {};
  for (const fare of fares) {
    for (const { from, to } of fare.legs.flat()) {
      places[from] ??= describeAirport(from, fare);
      places[to] ??= describeAirport(to, fare);
    }
  }
  return places;
}

function totalMins(flight: Flight): number {
  return flight.legs.reduce((sum, leg) => sum + leg.durationMins, 0);
}

/** Times, flags and prices in points the fares that answer a search (see `findMismatch`). */
export function buildFlightResults(
  fares: Fare[],
  search: FareSearch,
  tariff: Tariff,
): FlightResults {
  const flights = [...mergeFares(fares)]
    .map(([id, fare]) => toFlight(id, fare, search, tariff))
    .sort((a, b) => a.total.minor - b.total.minor || totalMins(a) - totalMins(b));
  return { status: flights.length > 0 ? "live" : "empty", flights, places: placesIn(fares) };
}
