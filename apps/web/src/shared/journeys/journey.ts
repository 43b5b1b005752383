import { findAirline } from "@flights/core/airlines/airlines";
import { listOf } from "@flights/core/format/words";
import type { MoneyRange } from "@flights/core/money/money";
import type { Flight } from "@flights/core/search/flight";
import type { RouteOption } from "@flights/core/search/route-option";
import type { Cabin } from "@flights/core/trip/cabin";
import type { Trip } from "@flights/core/trip/trip";
import { type ComparedFare, estimatedFare, quotedFare } from "@flights/core/verdict/compared-fare";
import { fliesIn, routeOf } from "@flights/core/verdict/reward-offers";

/** What a result card shows: a flight with a quoted fare, or a route option with an estimate. */
export type Journey = Flight | RouteOption;

export function isFlight(journey: Journey): journey is Flight {
  return "total" in journey;
}

export function fareOf(journey: Journey): MoneyRange {
  return isFlight(journey) ? { low: journey.total, high: journey.total } : journey.fare;
}

export function isInCabin(journey: Journey, cabin: Cabin): boolean {
  return journey.legs.every((leg) => fliesIn(leg, cabin));
}

/** A journey's own fare, as one to measure points against. */
export function comparedFareOf(journey: Journey): ComparedFare {
  return isFlight(journey)
    ? quotedFare(journey)
    : estimatedFare({ fare: journey.fare, options: [journey] });
}

/** The fare that a search's rewards are measured against, and the cabin that it is for. */
export interface Comparison {
  fare: ComparedFare;
  cabin: Cabin;
}

/** A business fare would flatter an economy reward, so another cabin stands against its own fare. */
export function fareAgainst(journey: Journey, { fare, cabin }: Comparison): ComparedFare {
  return isInCabin(journey, cabin) ? fare : comparedFareOf(journey);
}

export function durationOf(journey: Journey): number {
  return journey.legs.reduce((minutes, leg) => minutes + leg.durationMins, 0);
}

export function airlineName(code: string, journey?: Journey): string {
  const quoted = journey && isFlight(journey) ? journey.airlineNames[code] : undefined;
  return findAirline(code)?.name ?? quoted ?? code;
}

/** "Qantas and Jetstar". */
export function titleOf(journey: Journey): string {
  return listOf(journey.airlines.map((code) => airlineName(code, journey))) || "By distance only";
}

/** The search narrowed to a journey's own airports, since booking sites may not know city codes. */
export function tripFlownBy(journey: Journey, trip: Trip): Trip {
  const route = journey.legs[0] ? routeOf(journey.legs[0]) : [];
  return { ...trip, from: route[0] ?? trip.from, to: route.at(-1) ?? trip.to };
}
