import type { FlightsCard, VerdictQuestion } from "@flights/core/assistant/cards";
import type { Evidence } from "@flights/core/evidence";
import { searchPath } from "@flights/core/links/search-path";
import { type CashFares, shareFare } from "@flights/core/planner/cash-fares";
import type { Flight, FlightResults } from "@flights/core/search/flight";
import type { RouteOption, RouteOptions } from "@flights/core/search/route-option";
import type { SeatAnswer } from "@flights/core/seats/seen-reward";
import { withSightings } from "@flights/core/seats/with-sightings";
import type { Trip } from "@flights/core/trip/trip";
import {
  type ComparedFare,
  cheapestRealFlight,
  estimatedFare,
  quotedFare,
} from "@flights/core/verdict/compared-fare";
import { collectOffers } from "@flights/core/verdict/reward-offers";
import type { RewardOffer } from "@flights/core/verdict/reward-plan";
import type { Context } from "../../context";
import { RateLimitError } from "../../errors";
import { unavailable } from "../../search/unavailable";

const MOST_SHOWN = 3;

/** A visitor past a limit still gets the rest of the answer, as on the results page. */
function whenLimited<Answer>(instead: (message: string) => Answer): (error: unknown) => Answer {
  return (error) => {
    if (error instanceof RateLimitError) return instead(error.message);
    throw error;
  };
}

/** Marks a journey's rewards with the seats that this visitor may see. */
export async function seatMarker(
  trip: Trip,
  caller: Context,
): Promise<<Journey extends Flight | RouteOption>(journey: Journey) => Journey> {
  const [seats, rates] = await Promise.all([
    caller.services.seats
      .trip(trip, caller)
      .catch(whenLimited((message): SeatAnswer => ({ status: "unavailable", message }))),
    caller.services.rates.latest(),
  ]);
  return (journey) => withSightings(journey, seats, trip, rates);
}

/** Many flights on one airline and route carry the same reward. */
function distinct(offers: RewardOffer[]): RewardOffer[] {
  return [...new Map(offers.map((offer) => [JSON.stringify(offer), offer])).values()];
}

/** The few that a card shows, starting with the one whose fare the verdict uses. */
function ledBy<Journey>(lead: Journey | undefined, journeys: Journey[]): Journey[] {
  return [...new Set(lead ? [lead, ...journeys] : journeys)].slice(0, MOST_SHOWN);
}

function cashFares(
  fare: ComparedFare,
  trip: Trip,
  routes: RouteOptions,
  from: Evidence,
): CashFares {
  const isDomestic = routes.from.countryCode === "AU" && routes.to.countryCode === "AU";
  const { oneWays, returnFare } = shareFare(fare, trip, isDomestic);
  const evidence = { basis: from.basis, source: from.source, asOf: from.asOf };
  const derived: Evidence = returnFare ? { ...evidence, basis: "estimate" } : evidence;
  return {
    oneWays: oneWays.map((oneWay) => ({ ...oneWay, evidence: derived })),
    returnFare: returnFare && { ...returnFare, evidence },
  };
}

/** The results page's search, cut down to a card. */
export async function searchTrip(trip: Trip, caller: Context): Promise<Omit<FlightsCard, "kind">> {
  const { search } = caller.services;
  const routes = await search.options(trip);
  const [results, withSeats] = await Promise.all([
    search
      .flights(trip, caller.visitor)
      .catch(
        whenLimited((message): FlightResults => unavailable({ reason: "throttled", message })),
      ),
    seatMarker(trip, caller),
  ]);
  const [flights, options] = [results.flights.map(withSeats), routes.options.map(withSeats)];
  const compared = cheapestRealFlight(flights, options);
  const estimated = options.find((option) => option.fare === routes.fare);
  const fare = compared ? quotedFare(compared) : estimatedFare(routes);
  const question: VerdictQuestion = {
    fare,
    offers: collectOffers(options, flights, trip.cabin).map(distinct),
    peak: routes.peak,
    household: { party: trip, cash: cashFares(fare, trip, routes, compared ?? routes.fare) },
  };
  return {
    href: searchPath(trip),
    trip,
    from: routes.from,
    to: routes.to,
    status: results.status,
    failure: results.failure ?? results.partial ?? null,
    flights: compared ? ledBy(compared, flights) : [],
    options: compared ? [] : ledBy(estimated, options),
    estimate: routes.fare,
    places: { ...routes.places, ...results.places },
    question,
  };
}
