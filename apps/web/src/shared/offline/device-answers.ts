import type { AppRouter } from "@flights/api/router-types";
import { buildRouteOptions } from "@flights/core/network/route-options";
import { findPlace } from "@flights/core/places/find-place";
import { lookUpPlaces, searchAirports } from "@flights/core/places/look-up";
import type { Place } from "@flights/core/places/place";
import { sharedCity } from "@flights/core/places/shared-city";
import { quoteRewards } from "@flights/core/rewards/quote-rewards";
import { type Tariff, tariffOn } from "@flights/core/rewards/tariff";
import { localTimeAt } from "@flights/core/time/local-time";
import { dateOf, type PlainDate } from "@flights/core/time/plain-date";
import type { Segment } from "@flights/core/trip/segment";
import { tripSchema } from "@flights/core/trip/trip";
import type { inferRouterInputs } from "@trpc/server";
import type { ApiOutputs } from "../api/trpc";
import { savedEditions } from "./saved-editions";

type Search = inferRouterInputs<AppRouter>["search"];

/** Reward tables change by Sydney's day, wherever the traveller is. */
const HOME_ZONE = "Australia/Sydney";

function placeOf(code: string): Place {
  const place = findPlace(code);
  if (!place) throw new Error(`No airport or city has the code ${code}`);
  return place;
}

/** Tables price airports, so a city code stands for its main one. */
function betweenAirports(segment: Segment): Segment {
  const airportOf = (code: string): string => placeOf(code).airports[0] ?? code;
  return { ...segment, from: airportOf(segment.from), to: airportOf(segment.to) };
}

function routeOptions(input: Search["options"], tariff: Tariff): ApiOutputs["search"]["options"] {
  const trip = tripSchema.parse(input);
  const [from, to] = [placeOf(trip.from), placeOf(trip.to)];
  if (sharedCity(from, to)) throw new Error("The trip goes nowhere");
  return buildRouteOptions({ trip, from, to, tariff });
}

function rewardQuotes(
  { segments, bookedOn }: { segments: Segment[]; bookedOn?: PlainDate },
  tariff: Tariff,
): ApiOutputs["awards"]["quote"] {
  const booked = bookedOn ? tariffOn(bookedOn, savedEditions.get()) : tariff;
  return { quotes: quoteRewards(segments.map(betweenAirports), booked) };
}

const ANSWERS: Partial<Record<string, (input: never, tariff: Tariff) => unknown>> = {
  "search.airports": ({ query }: Search["airports"]) => searchAirports(query),
  "search.places": ({ codes }: { codes: string[] }) => lookUpPlaces(codes),
  "search.options": routeOptions,
  "awards.quote": rewardQuotes,
  "awards.transfers": (_input, { transfers }) => ({ transfers }),
};

/** Gives what the server would, from the same engine and tables. Throws for any other procedure. */
export function answerOnDevice(path: string, input: unknown, now: Date): unknown {
  const answer = ANSWERS[path];
  if (!answer) throw new Error(`Only the server can answer ${path}`);
  const today = dateOf(localTimeAt(now.getTime(), HOME_ZONE));
  // The typed client has already matched the input to the path.
  return answer(input as never, tariffOn(today, savedEditions.get()));
}
