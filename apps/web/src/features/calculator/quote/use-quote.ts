import { scaleMoney } from "@flights/core/money/money";
import { forSeats } from "@flights/core/rewards/combine-quotes";
import type { Quote } from "@flights/core/rewards/quote";
import type { FareEstimate, RouteOptions } from "@flights/core/search/route-option";
import { seatedCount } from "@flights/core/trip/party";
import { estimatedFare, typedFare } from "@flights/core/verdict/compared-fare";
import { trpc } from "../../../shared/api/trpc";
import type { KnownPlaces } from "../../../shared/search/place-lookup";
import type { Subject } from "../analysis/subject";
import { type QuoteInputs, stopsOn, tripOf } from "./quote-inputs";
import {
  type ChosenFlights,
  chooseFlights,
  type KnownRouting,
  knownRoutings,
  routeProblem,
} from "./routing";

export interface QuoteState {
  routings: KnownRouting[];
  flights: ChosenFlights;
  /** Why the places make no trip. Nothing is asked of the server while there is one. */
  problem: string | undefined;
  /** Undefined until everything has arrived. */
  answer: { subject: Subject; estimate: FareEstimate } | undefined;
  /** Why there is no answer, once asking has stopped. */
  error: unknown;
  refetch: () => void;
}

/** Finds who flies the route and its likely fare, then prices each direction of the chosen flights. */
export function useQuote(inputs: QuoteInputs, places: KnownPlaces): QuoteState {
  const problem = routeProblem(inputs, places);
  const routes = trpc.search.options.useQuery(tripOf(inputs), {
    enabled: !problem,
    // A new date or cabin keeps the route's airlines on show until their fares arrive.
    placeholderData: (last) =>
      last?.from.code === inputs.from && last.to.code === inputs.to ? last : undefined,
  });
  const routings = knownRoutings(routes.data?.options ?? []);
  const flights = chooseFlights(inputs, routings, places);
  const enabled = !problem && routes.data !== undefined && !routes.isPlaceholderData;
  const quotes = trpc.useQueries((api) =>
    flights.legs.map((leg) => api.awards.quote(leg, { enabled })),
  );

  const failures = [routes, ...quotes].filter((query) => query.isError);
  const legQuotes = quotes.flatMap((query) => (query.data ? [query.data.quotes] : []));
  const priced = enabled && legQuotes.length === quotes.length ? routes.data : undefined;
  return {
    routings,
    flights,
    problem,
    answer: priced && {
      subject: subjectOf(inputs, flights, legQuotes, priced, places),
      estimate: priced.fare,
    },
    error: priced ? undefined : failures.find((query) => !query.isFetching)?.error,
    refetch: () => {
      for (const query of failures) void query.refetch();
    },
  };
}

function subjectOf(
  inputs: QuoteInputs,
  { legs, known }: ChosenFlights,
  legQuotes: Quote[][],
  routes: RouteOptions,
  places: KnownPlaces,
): Subject {
  const trip = tripOf(inputs);
  const seats = seatedCount(trip);
  const typed = inputs.fare && typedFare(scaleMoney(inputs.fare, inputs.fareIsEach ? seats : 1));
  const offers = legs.map(({ segments }, index) => {
    const airlines = [...new Set(segments.map((segment) => segment.airline))];
    const route = [
      ...segments.slice(0, 1).map(({ from }) => from),
      ...segments.map(({ to }) => to),
    ];
    return (legQuotes[index] ?? []).map((quote) => ({
      quote: forSeats(quote, seats),
      airlines,
      route,
    }));
  });
  const out = legs[0]?.segments ?? [];
  return {
    trip: { ...trip, from: out[0]?.from ?? trip.from, to: out.at(-1)?.to ?? trip.to },
    legs,
    offers,
    seats: [],
    places: { ...routes.places, ...byAirport(stopsOn(inputs), places) },
    ownFare: typed ?? known?.option.fare ?? routes.fare,
    fare: typed ?? estimatedFare(routes),
    peak: routes.peak,
  };
}

/** Files a city under its main airport, which is what a flight to it is priced by. */
function byAirport(codes: string[], places: KnownPlaces): KnownPlaces {
  const found = codes.flatMap((code) => places[code] ?? []);
  return Object.fromEntries(found.map((place) => [place.airports[0], place]));
}
