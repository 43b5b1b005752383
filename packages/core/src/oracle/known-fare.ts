import type { KnownFare } from "../prices/estimate-fare";
import { daysBetween } from "../time/plain-date";
import type { OracleEstimate } from "./answers";
import { CLIMB_DAYS } from "./booking-curve";
import type { FareQuestion } from "./market";

/** The oracle's estimate for route options to start from, unless it only repeats their figures. */
export function knownFareOf(answer: OracleEstimate, question: FareQuestion): KnownFare | undefined {
  const { estimate, priceRange, basis, source, asOf, confidence, sources, working } = answer;
  const isClimbing = daysBetween(question.today, question.departDate) < CLIMB_DAYS;
  if (!estimate || !priceRange || (sources.totalCount === 0 && !isClimbing)) return undefined;
  const isSure = confidence !== "low";
  return { ...priceRange, likely: estimate, basis, source, asOf, isSure, working };
}
