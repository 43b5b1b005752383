import { acrossMonths, factorOfMonth } from "../prices/month-factors";
import { sum } from "../sum";
import type { Month } from "../time/month";
import { lastDayOf } from "../time/month";
import { addDays, daysBetween, monthOf, type PlainDate, weekdayOf } from "../time/plain-date";
import type { Belief } from "./belief";
import type { SurveyFare } from "./market";
import { clamp, groupsOf, median, spreadAbout, weightedMean } from "./statistics";
import { SURVEY_TUNING } from "./tuning";

export const SURVEY_SOURCE = "BITRE domestic air fares";

/** Fewer readings than this in a year say too little of a route. */
export const MIN_READINGS_A_YEAR = 6;
const LOOKUP_DAYS_AHEAD = 21;
const ABSURD_RATIO = 6;
const THURSDAY = 4;
const STALE_AFTER_DAYS = 3 * 365;
/** Fares drift: an 18-month-old median errs by 23%, where a fresh one errs by 18%. */
const YEARLY_VARIANCE = 0.02;
/** Closed borders, not the seasons, set the fares of these months. */
const PANDEMIC = { from: "2020-03", to: "2022-02" };

export interface Reading extends SurveyFare {
  departDate: PlainDate;
  seenOn: PlainDate;
}

/** A route's fares as BITRE's readings describe them. */
export interface SurveyModel {
  /** The readings that set the level, oldest first. */
  recent: Reading[];
  /** Every fare known by the day asked, oldest first. */
  known: SurveyFare[];
  lastSeenOn: PlainDate;
  /** The cheapest economy return for a departure on that day. */
  expect(departDate: PlainDate): Belief;
}

/** BITRE looks three weeks ahead at a departure on the month's last Thursday. */
export function toReading(fare: SurveyFare): Reading {
  const lastDay = lastDayOf(fare.month);
  const departDate = addDays(lastDay, -((weekdayOf(lastDay) + 7 - THURSDAY) % 7));
  return { ...fare, departDate, seenOn: addDays(departDate, -LOOKUP_DAYS_AHEAD) };
}

export function monthsBetween(from: Month, to: Month): number {
  return 12 * (Number(to.slice(0, 4)) - Number(from.slice(0, 4))) + monthOf(to) - monthOf(from);
}

export function fitSurvey(fares: readonly SurveyFare[], today: PlainDate): SurveyModel | undefined {
  const taken = fares.filter((fare) => fare.cents > 0 && isTaken(fare, today));
  const middle = median(taken.map(({ cents }) => cents));
  const known = taken
    .filter(({ cents }) => Math.max(cents / middle, middle / cents) < ABSURD_RATIO)
    .sort((a, b) => (a.month < b.month ? -1 : 1));
  const last = known.at(-1);
  if (!last) return undefined;
  const recent = known.filter(({ month }) => monthsBetween(month, last.month) < 12).map(toReading);
  const { seenOn: lastSeenOn, departDate: lastDeparture } = toReading(last);
  if (recent.length < MIN_READINGS_A_YEAR) return undefined;
  if (daysBetween(lastSeenOn, today) > STALE_AFTER_DAYS) return undefined;

  const seasonOf = fitSeasons(known);
  const level = fitLevel(
    known
      .map(({ month, cents }) => ({
        value: Math.log(cents) - seasonOf(lateIn(month)),
        age: monthsBetween(month, last.month),
      }))
      .filter(({ age }) => age < 24),
  );
  return {
    recent,
    known,
    lastSeenOn,
    expect(departDate: PlainDate): Belief {
      const yearsOn = Math.max(0, daysBetween(lastDeparture, departDate) - 35) / 365;
      return {
        centre: level.centre + seasonOf(departDate),
        variance: level.variance + YEARLY_VARIANCE * yearsOn,
      };
    },
  };
}

function isTaken(fare: SurveyFare, today: PlainDate): boolean {
  return fare.month < today.slice(0, 7) || toReading(fare).seenOn <= today;
}

function lateIn(month: Month): PlainDate {
  return `${month}-25`;
}

function fitLevel(readings: { value: number; age: number }[]): Belief {
  const { decay, medianShare, clip, skew, rangeScale, varianceFloor } = SURVEY_TUNING;
  const middle = median(readings.filter(({ age }) => age < 12).map(({ value }) => value));
  const lately = weightedMean(
    readings.map(({ value, age }) => ({
      value: clamp(value, middle - clip, middle + clip),
      weight: decay ** age,
    })),
  );
  const centre = medianShare * middle + (1 - medianShare) * lately;
  const points = readings.map(({ value, age }) => ({ value, weight: 0.9 ** age }));
  const spread = spreadAbout(centre, points);
  return { centre: centre - skew * spread, variance: rangeScale * spread + varianceFloor };
}

/** Each month against its year's median on this route, drawn towards the figure for all routes. */
function fitSeasons(fares: readonly SurveyFare[]): (date: PlainDate) => number {
  const { clip, seasonYears } = SURVEY_TUNING;
  const ordinary = fares.filter(({ month }) => month < PANDEMIC.from || month > PANDEMIC.to);
  const effects = groupsOf(ordinary, ({ month }) => month.slice(0, 4))
    .filter((year) => year.length >= MIN_READINGS_A_YEAR)
    .flatMap((year) => {
      const middle = median(year.map(({ cents }) => cents));
      return year.map(({ month, cents }) => ({
        month: monthOf(month),
        effect: clamp(Math.log(cents / middle), -2 * clip, 2 * clip),
      }));
    });
  const byMonth = Map.groupBy(effects, ({ month }) => month);
  const ofMonth = (month: number): number => {
    const own = (byMonth.get(month) ?? []).map(({ effect }) => effect);
    return (sum(own) + seasonYears * Math.log(factorOfMonth(month))) / (own.length + seasonYears);
  };
  return (date) => acrossMonths(date, ofMonth);
}
