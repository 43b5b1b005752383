import { forSeats } from "../rewards/combine-quotes";
import { quoteRewards } from "../rewards/quote-rewards";
import type { Tariff } from "../rewards/tariff";
import type { FlightLeg, FlightSegment } from "../search/flight";
import { dateOf, daysBetween } from "../time/plain-date";
import { flyingMins, layoverMins } from "./durations";
import { connectionsOf, type FareLeg, type FareSegment, lastSegment } from "./fare";

function toFlightSegment(fareSegment: FareSegment): FlightSegment {
  const { statedMins: _, ...segment } = fareSegment;
  const durationMins = flyingMins(fareSegment);
  if (durationMins === null) throw new Error(`${segment.flightNumber} cannot be timed`);
  return { ...segment, durationMins };
}

export function toFlightLeg(leg: FareLeg, seats: number, tariff: Tariff): FlightLeg {
  const segments = leg.map(toFlightSegment);
  const layovers = connectionsOf(leg).map(([landing, next]) => ({
    arrivesAt: landing.to,
    leavesFrom: next.from,
    durationMins: layoverMins(landing, next),
  }));
  return {
    durationMins: [...segments, ...layovers].reduce((sum, part) => sum + part.durationMins, 0),
    dayOffset: daysBetween(dateOf(leg[0].departs), dateOf(lastSegment(leg).arrives)),
    segments,
    layovers,
    rewards: quoteRewards(segments, tariff).map((quote) => forSeats(quote, seats)),
  };
}
