import { sum } from "../sum";
import type { UsualFare } from "./answers";
import { type Assessment, assess } from "./assess";
import { priceOf, rangeOf } from "./belief";
import { isWellSurveyed } from "./confidence";
import type { FareQuestion, MarketEvidence } from "./market";
import { latestOfEachTrip, tripKey } from "./sightings";
import { evidenceOf } from "./sources";

const TRIPS_FOR_MEDIUM = 8;
const TRIPS_FOR_HIGH = 30;

/** The route's usual lowest fare at that time of year, leaving out this trip's own quotes. */
export function usualFare(evidence: MarketEvidence, question: FareQuestion): UsualFare | null {
  return usualFareOf(assess(evidence, question));
}

export function usualFareOf(assessment: Assessment): UsualFare | null {
  const { usual, months, published, question } = assessment;
  if (!usual) return null;
  const asked = tripKey(question);
  const sightings = assessment.sightings.filter(({ trip }) => trip !== asked);
  const trips = latestOfEachTrip(sightings).length + sum(months.map(({ count }) => count));
  const isKnown = trips >= TRIPS_FOR_MEDIUM || isWellSurveyed(assessment);
  return {
    ...evidenceOf({ ...assessment, sightings }),
    fare: priceOf(usual),
    range: rangeOf(usual),
    confidence: trips >= TRIPS_FOR_HIGH ? "high" : isKnown ? "medium" : "low",
    count: trips + (published?.count ?? 0),
  };
}
