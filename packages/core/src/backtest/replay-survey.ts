import type { FareSeries } from "../bitre/figures";
import { EVIDENCE_LIMITS, type SurveyFare } from "../oracle/market";
import { oracleEstimate } from "../oracle/oracle-estimate";
import { median } from "../oracle/statistics";
import { MIN_READINGS_A_YEAR, monthsBetween, toReading } from "../oracle/survey";
import type { Month } from "../time/month";
import { addDays } from "../time/plain-date";
import { unplacedMarket } from "./panel";
import { type Guess, oracleGuess, plainGuess, type Score, score } from "./score";

export interface SurveyReplay {
  /** The first month tested. */
  from: Month;
  routes: number;
  oracle: Score;
  baselines: Score[];
}

interface Case extends SurveyFare {
  earlier: SurveyFare[];
}

const DEFAULT_TEST_MONTHS = 24;
const NIGHTS_AWAY = 14;

/** Estimates each of BITRE's fares from the months before it; by default, the last 24 months'. */
export function replaySurvey(series: readonly FareSeries[], from?: Month): SurveyReplay {
  const months = [...new Set(series.flatMap(({ months }) => Object.keys(months)))].sort();
  const first = from ?? months.slice(-DEFAULT_TEST_MONTHS)[0] ?? "";
  const routes = series.map((route) => casesOf(route, first)).filter(({ length }) => length > 0);
  const cases = routes.flat();
  return {
    from: first,
    routes: routes.length,
    oracle: score("Oracle", cases, askOracle),
    baselines: [
      score("Median of the 12 months before", cases, (one) => plainGuess(median(yearBefore(one)))),
      score("Last month", cases, (one) => fareBefore(one, 1)),
      score("Same month last year", cases, (one) => fareBefore(one, 12)),
    ],
  };
}

function casesOf({ months }: FareSeries, from: Month): Case[] {
  const fares = Object.entries(months)
    .map(([month, cents]) => ({ month, cents }))
    .sort((a, b) => a.month.localeCompare(b.month));
  return fares.flatMap((fare, index) => {
    if (fare.month < from) return [];
    const one = { ...fare, earlier: fares.slice(0, index).slice(-EVIDENCE_LIMITS.surveyMonths) };
    return yearBefore(one).length >= MIN_READINGS_A_YEAR ? one : [];
  });
}

/** Asks about BITRE's own trip, on the day before BITRE looked it up. */
function askOracle(one: Case): Guess | undefined {
  const { departDate, seenOn } = toReading(one);
  return oracleGuess(
    oracleEstimate(
      { market: unplacedMarket(true), quotes: [], months: [], survey: one.earlier },
      { departDate, returnDate: addDays(departDate, NIGHTS_AWAY), today: addDays(seenOn, -1) },
    ),
  );
}

function yearBefore({ month, earlier }: Case): number[] {
  return earlier.filter((fare) => monthsBetween(fare.month, month) <= 12).map(({ cents }) => cents);
}

function fareBefore({ month, earlier }: Case, months: number): Guess | undefined {
  return plainGuess(earlier.find((fare) => monthsBetween(fare.month, month) === months)?.cents);
}
