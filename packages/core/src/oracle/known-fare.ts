import type { KnownFare } from "../prices/estimate-fare";
import { daysBetween } from "../time/plain-date";
import { CLIMB_DAYS } from "./booking-curve";
import type { FareQuestion, MarketEvidence } from "./market";
import { oracleEstimate } from "./oracle-estimate";

/** The oracle's estimate for route options to start from, unless it only repeats their figures. */
export function knownFareOf(
  evidence: MarketEvidence,
  question: FareQuestion,
): KnownFare | undefined {
  const isClimbing = daysBetween(question.today, question.departDate) < CLIMB_DAYS;
  const { quotes, months, survey } = evidence;
  if (quotes.length + months.length + survey.length === 0 && !isClimbing) return undefined;

  const answer = oracleEstimate(evidence, question);
  const { estimate, priceRange, basis, source, asOf, confidence, sources, working } = answer;
  if (!estimate || !priceRange || (sources.totalCount === 0 && !isClimbing)) return undefined;
  const isSure = confidence !== "low";
  return { ...priceRange, likely: estimate, basis, source, asOf, isSure, working };
}
