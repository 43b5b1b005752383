import type { TripDates } from "../flexible/trip-dates";
import { formatMonthYear } from "../format/dates";
import type { Money } from "../money/money";
import { ONE_WAY_SOLD_SINGLY } from "../prices/assumptions";
import { acrossMonths } from "../prices/month-factors";
import type { PlainDate } from "../time/plain-date";
import { type Belief, priceOf, shift, spanBelief, wholeDollars } from "./belief";
import { builtInFare } from "./built-in-fare";
import type { Market } from "./market";
import { mean } from "./statistics";
import { SURVEY_SOURCE, type SurveyModel } from "./survey";

/** What others' figures say of a fare: BITRE's as imported, or else those built in. */
export interface PublishedFare {
  belief: Belief;
  source: string;
  asOf: PlainDate;
  /** BITRE's readings; the built-in figures count as none. */
  count: number;
  avg: Money;
  working: string[];
}

const CHRISTMAS_NOTE =
  "BITRE's December fare is for Christmas week, so days either side of it may well cost less.";

export function publishedFare(
  market: Market,
  survey: SurveyModel | undefined,
  dates: TripDates,
): PublishedFare | undefined {
  if (survey) return surveyedFare(market, survey, dates.departDate);
  const fare = builtInFare(market, dates);
  if (!fare) return undefined;
  const fromSurvey = !fare.rough;
  const belief = spanBelief([fare.low.minor, fare.high.minor]);
  return {
    belief,
    source: `Built-in figures: ${fare.source}`,
    asOf: fare.asOf,
    count: 0,
    avg: priceOf(belief),
    working: [...fare.working, ...(fromSurvey ? seasonNotes(dates.departDate) : [])],
  };
}

function surveyedFare(market: Market, survey: SurveyModel, departDate: PlainDate): PublishedFare {
  const { recent, lastSeenOn } = survey;
  const share = spanBelief(market.isReturn ? [1, 1] : ONE_WAY_SOLD_SINGLY.span);
  return {
    belief: shift(survey.expect(departDate), share.centre, share.variance),
    source: `${SURVEY_SOURCE} (returns)`,
    asOf: lastSeenOn,
    count: recent.length,
    avg: wholeDollars(mean(recent.map(({ cents }) => cents))),
    working: [
      `BITRE records this route's cheapest return, without bags, once a month. We use its ${recent.length} readings in the year to ${formatMonthYear(lastSeenOn)}, adjusted for the time of year.`,
      ...(market.isReturn ? [] : [ONE_WAY_SOLD_SINGLY.sentence]),
      ...seasonNotes(departDate),
    ],
  };
}

function seasonNotes(departDate: PlainDate): string[] {
  const decemberShare = acrossMonths(departDate, (month) => Number(month === 12));
  return decemberShare > 0.5 ? [CHRISTMAS_NOTE] : [];
}
