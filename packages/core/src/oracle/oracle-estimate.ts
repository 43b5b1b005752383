import { formatDayMonth } from "../format/dates";
import { countOf } from "../format/words";
import { sum } from "../sum";
import type { OracleEstimate } from "./answers";
import { type Assessment, assess } from "./assess";
import { priceOf, rangeOf } from "./belief";
import { CLIMB_DAYS } from "./booking-curve";
import { confidenceOf } from "./confidence";
import type { FareQuestion, MarketEvidence } from "./market";
import { breakdownOf, evidenceOf, newestDay } from "./sources";
import { usualFareOf } from "./usual-fare";

const DISCLAIMER =
  "An estimate of the lowest fare for one adult, without bags. It is not a quote. The range aims to hold four fares in five.";

export function oracleEstimate(evidence: MarketEvidence, question: FareQuestion): OracleEstimate {
  const assessment = assess(evidence, question);
  const { fare, flexibleDays } = assessment;
  const breakdown = breakdownOf(assessment);
  return {
    ...evidenceOf(assessment),
    estimate: fare ? priceOf(fare) : null,
    priceRange: fare ? rangeOf(fare) : null,
    usual: usualFareOf(assessment),
    currency: "AUD",
    confidence: confidenceOf(assessment),
    lastUpdated: newestDay(assessment) ?? null,
    sources: { flexibleDays, totalCount: sum(breakdown.map(({ count }) => count)), breakdown },
    working: fare ? workingOf(assessment) : [],
    disclaimer: DISCLAIMER,
  };
}

function workingOf(assessment: Assessment): string[] {
  const { sightings, own, nearby, months, published, flexibleDays, daysOut, climb } = assessment;
  const [latest] = own;
  const neighbours = nearby.length - own.length;
  const hasHistory = months.length > 0 || sightings.some((s) => Math.abs(s.offset) > flexibleDays);
  return [
    latest &&
      `We start from the lowest fare seen for these dates on ${formatDayMonth(latest.quote.seenOn)}.`,
    neighbours > 0 &&
      `We weigh ${countOf(neighbours, "quote")} for other trips leaving within ${countOf(flexibleDays, "day")}, the nearest and newest most.`,
    nearby.length === 0 && "We have no quotes for these dates or those near them.",
    hasHistory && "Fares seen for other dates count too, most of all those at this time of year.",
    published && nearby.length > 0 && "The figures below count for less than those quotes.",
    ...(published?.working ?? []),
    daysOut < CLIMB_DAYS && climb > 0 && "We allow for fares climbing in the last three weeks.",
  ].filter((sentence) => typeof sentence === "string");
}
