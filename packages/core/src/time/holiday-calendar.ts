import {
  cutToFit,
  type DateSpan,
  type HolidayCalendar,
  type HolidayRegion,
  type HolidayWindow,
  isWithin,
  type PublicHoliday,
  type PublicHolidayTable,
  stateOfRegion,
} from "./holidays";
import { addDays, daysBetween, earliestFirst, type PlainDate, weekdayOf } from "./plain-date";
import generated from "./public-holidays.generated.json";
import { schoolBreaks } from "./school-breaks";

const TABLE: PublicHolidayTable = generated;
const LONG_WEEKEND_DAYS = 3;

/** Some holidays come in a run, which goes by one name. */
const RUN_NAMES: [holiday: RegExp, run: string][] = [
  [/^(Good Friday|Easter)/, "Easter"],
  [/^(Christmas|Boxing|Proclamation)/, "Christmas"],
];

function publicHolidaysOf(region: HolidayRegion): PublicHoliday[] {
  return Object.entries(TABLE[stateOfRegion(region)] ?? {})
    .flatMap(([name, dates]) => dates.map((date) => ({ date, name })))
    .sort((a, b) => earliestFirst(a.date, b.date));
}

function longWeekendName(holiday: string): string {
  const run = RUN_NAMES.find(([pattern]) => pattern.test(holiday))?.[1];
  return `${run ?? holiday.replace(/ \(.*/, "")} long weekend`;
}

function longWeekends(holidays: PublicHoliday[]): HolidayWindow[] {
  const dates = new Set(holidays.map(({ date }) => date));
  const isDayOff = (date: PlainDate): boolean => dates.has(date) || weekdayOf(date) % 6 === 0;
  const lastDayOff = (date: PlainDate, step: number): PlainDate =>
    isDayOff(addDays(date, step)) ? lastDayOff(addDays(date, step), step) : date;

  const runs = new Map<PlainDate, HolidayWindow>();
  for (const { date, name } of holidays) {
    const [first, last] = [lastDayOff(date, -1), lastDayOff(date, 1)];
    if (runs.has(first) || daysBetween(first, last) + 1 < LONG_WEEKEND_DAYS) continue;
    runs.set(first, { kind: "long_weekend", name: longWeekendName(name), first, last });
  }
  return [...runs.values()];
}

/** The holidays that touch `span`. It carries a table of fifty years: keep it out of the browser. */
export function holidayCalendar(region: HolidayRegion, span: DateSpan): HolidayCalendar {
  // A long weekend at either end of the span may owe itself to a holiday just outside it.
  const nearSpan = { first: addDays(span.first, -7), last: addDays(span.last, 7) };
  const near = publicHolidaysOf(region).filter(({ date }) => isWithin(date, nearSpan));
  const breaks = schoolBreaks(region);
  return {
    region,
    publicHolidays: near.filter(({ date }) => isWithin(date, span)),
    windows: [...breaks, ...longWeekends(near)]
      .filter((window) => cutToFit(window, span))
      .sort((a, b) => earliestFirst(a.first, b.first)),
    schoolKnownUntil: breaks.at(-1)?.last ?? span.first,
  };
}
