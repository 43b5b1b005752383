import type { ExchangeRates } from "@flights/core/money/exchange";
import type { Flight } from "@flights/core/search/flight";
import type { TripSeats } from "@flights/core/seats/seen-reward";
import { withSightings } from "@flights/core/seats/with-sightings";
import {
  type ComparedFare,
  cheapestRealFlight,
  estimatedFare,
} from "@flights/core/verdict/compared-fare";
import { collectOffers } from "@flights/core/verdict/reward-offers";
import type { RewardOffer } from "@flights/core/verdict/reward-plan";
import { comparedFareOf, isInCabin, type Journey } from "../../shared/journeys/journey";
import type { LoadedTrip } from "./use-trip-results";

/** One trip's results, with the cash price that its rewards are measured against. */
export interface ComparedTrip extends LoadedTrip {
  flights: Flight[];
  seats: TripSeats;
  /** The journey that sets the fare: the traveller's pick, else the cheapest real flight. */
  chosen: Journey | undefined;
  fare: ComparedFare;
  offers: RewardOffer[][];
  /** False when every known way to fly the trip is in another cabin than the one asked for. */
  cabinSold: boolean;
}

export function compareTrip(
  results: LoadedTrip,
  {
    pickedId,
    seats,
    rates,
  }: { pickedId: string | undefined; seats: TripSeats; rates: ExchangeRates },
): ComparedTrip {
  const { fares, trip } = results;
  const sighted = <Kind extends Journey>(journey: Kind): Kind =>
    withSightings(journey, seats, trip, rates);
  const flights = fares?.flights.map(sighted) ?? [];
  const routes = { ...results.routes, options: results.routes.options.map(sighted) };
  const picked = [...flights, ...routes.options].find((journey) => journey.id === pickedId);
  const chosen = picked ?? cheapestRealFlight(flights, routes.options);
  return {
    ...results,
    routes,
    flights,
    seats,
    chosen,
    fare: chosen ? comparedFareOf(chosen) : estimatedFare(routes),
    offers: collectOffers(routes.options, flights, trip.cabin),
    cabinSold: [...flights, ...routes.options].some((journey) => isInCabin(journey, trip.cabin)),
  };
}
