import { GB } from "chrono-node/en";
import type { AustralianState } from "../../places/australian-states";
import { holidayCalendar } from "../../time/holiday-calendar";
import type { HolidayWindow } from "../../time/holidays";
import { firstDayOf, lastDayOf, monthContaining, nextMonth } from "../../time/month";
import { parseDate } from "../../time/parse-date";
import { addDays, type PlainDate } from "../../time/plain-date";
import { MAX_DAYS_AHEAD } from "../../trip/limits";
import { COUNT, readCount } from "./numbers";

export interface DatesRead {
  departDate?: PlainDate;
  returnDate?: PlainDate;
  /** The length of the trip, where that was given in place of a return date. */
  nights?: number;
  /** How a vague time became a day, to finish "I assumed …". */
  assumed?: string;
  /** As typed, where no calendar has that day. Nothing else is then read. */
  impossibleDate?: string;
}

const MONTH =
  "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?";
const NAMED_MONTH = new RegExp(
  `\\b(?:(early|start of|mid|late|end of)[ -])?(?!may (?:i|we|be)\\b)(${MONTH})\\b(?: (20\\d\\d))?`,
);
const MONTH_FIRST = new RegExp(
  `(?<!\\d(?:st|nd|rd|th)? (?:of )?)\\b(${MONTH}) (\\d\\d?(?:st|nd|rd|th)?(?: ?(?:-|to) ?\\d\\d?(?:st|nd|rd|th)?)?)\\b(?! (?:${MONTH}|adult|kid|child|people))`,
  "g",
);
const LENGTH = new RegExp(
  `(?<!\\b(?:in|within|next|once|twice) )\\b(${COUNT})[ -](day|night|week|fortnight|month)s?\\b(?! (?:from (?:now|today)|time|ahead|before))`,
);
const FROM_NOW = new RegExp(`\\b(${COUNT} (?:day|week|month)s?) from (?:now|today)`);
const NIGHTS: Record<string, number> = { day: 1, night: 1, week: 7, fortnight: 14, month: 30 };
const DAY_OF_MONTH: Record<string, number> = { early: 5, "start of": 5, late: 25, "end of": 25 };
const MID_MONTH = 15;
/** Chrono reads these as times, but in a question about travel they are not the day of a flight. */
const NOT_DATES = new RegExp(
  `\\b(now|sun|${COUNT}[ -]?(hours?|hrs?|h|minutes?|mins?))\\b|\\$[\\d,.]+`,
  "g",
);
const LEEWAY = /\b(?:a )?(?:\w+|couple of) days? (?:either (?:side|way)|earlier|later)\b/g;
const COMING_BACK = /\b(back|return(ing)?|home|until|till)( on)?( the)? $/;
const BACK_WHEN = new RegExp(
  `\\b(?:back|return(?:ing)?|home|until|till) (?:(?:on )?the (\\d\\d?)(?:st|nd|rd|th)\\b(?! (?:of )?(?:${MONTH})\\b)|in (${MONTH})\\b)`,
);
/** Everyday ways of saying what the rules below read. */
const SYNONYMS: [RegExp, string][] = [
  [/\b(?:a )?couple of (?=day|night|week|month)/g, "2 "],
  [/\bin a fortnight\b/g, "in 2 weeks"],
  [/\b(?:first week|beginning) (?:of|in) /g, "early "],
  [/\blast week (?:of|in) /g, "late "],
  [/\b(\d\d?)\.(\d\d?)\.(\d\d|20\d\d)\b/g, "$1/$2/$3"],
];
const FEASTS: [RegExp, string][] = [
  [/\b(christmas|xmas) eve\b/, "24 December"],
  [/\b(christmas|xmas) day\b/, "25 December"],
  [/\bboxing day\b/, "26 December"],
  [/\baustralia day\b/, "26 January"],
  [/\banzac day\b/, "25 April"],
  [/\b(christmas|xmas)\b/, "23 December"],
  [/\bnew year/, "30 December"],
];

const DAY_ALONE = /\bthe (\d\d?)(?:st|nd|rd|th)\b/;
const ORDINAL = String.raw`[0-3]?\d(?:st|nd|rd|th)?(?!,\d{3})`;
const WRITTEN_DATE = new RegExp(
  String.raw`\b(?:\d{4}-\d\d-\d\d|[0-3]?\d/[0-3]?\d(?:/\d{2,4})?|${ORDINAL} ?(?:of )?(?:${MONTH})(?: 20\d\d)?|(?<!\d\w{0,2} (?:of )?)(?:${MONTH}) ${ORDINAL}(?:,? 20\d\d)?)\b`,
  "g",
);
const LEAP_YEAR_DAYS = 366;

/** Chrono passes over 31/2 in silence. With no year, 29/2 must come within one. */
function findImpossibleDate(text: string, today: PlainDate): string | undefined {
  return text.match(WRITTEN_DATE)?.find((written) => {
    const date = parseDate(written, today);
    const hasYear = /\d{4}|\/.*\//.test(written);
    return !date || (!hasYear && date > addDays(today, LEAP_YEAR_DAYS));
  });
}

function pad(value: number | null): string {
  return String(value).padStart(2, "0");
}

/** Days that the text spells out, or counts from today. */
function readDays(text: string, today: PlainDate): DatesRead {
  // Chrono would take the "from 3" of "from 3 May" for three o'clock.
  const dayFirst = text.replace(MONTH_FIRST, "$2 $1").replace(/\b(from|at) (?=\d)/g, "");
  const reference = { instant: new Date(`${today}T00:00:00Z`), timezone: 0 };
  const found = GB.parse(dayFirst, reference, { forwardDate: true }).filter(
    ({ start, text: words }) =>
      start.isCertain("day") || start.isCertain("weekday") || /weekend|^in .* months?/.test(words),
  );
  const [first, second] = found
    .flatMap(({ start, end }) => (end ? [start, end] : start))
    .map((day) => `${day.get("year")}-${pad(day.get("month"))}-${pad(day.get("day"))}`);
  if (!first) return {};
  if (!second && COMING_BACK.test(dayFirst.slice(0, found[0]?.index))) return { returnDate: first };
  // Chrono reads each date from today, so a return can fall in the year before its departure.
  const isBehind = second && second < first && !/\d{4}|\/\d+\//.test(found.at(-1)?.text ?? "");
  const dayAndMonth = second?.slice(5).split("-").reverse().join("/") ?? "";
  const rolled =
    isBehind && second.slice(0, 7) !== first.slice(0, 7) && parseDate(dayAndMonth, first);
  return { departDate: first, returnDate: rolled || second };
}

/** "On the 14th" is the next 14th. */
function readDayAlone(text: string, today: PlainDate): DatesRead | undefined {
  const day = text.match(DAY_ALONE)?.[1];
  if (!day || NAMED_MONTH.test(text)) return undefined;
  const thisMonth = monthContaining(today);
  const departDate = [thisMonth, nextMonth(thisMonth)]
    .map((month) => parseDate(`${month}-${day}`, today))
    .find((date) => date !== undefined && date >= today);
  return { departDate };
}

function readMonth(text: string, today: PlainDate): DatesRead | undefined {
  const [, part = "", name, year = ""] = text.match(NAMED_MONTH) ?? [];
  const thisMonth = monthContaining(today);
  const first = name
    ? parseDate(`1 ${name} ${year}`, firstDayOf(thisMonth))
    : /\b(this|next) month\b/.test(text) &&
      firstDayOf(text.includes("next month") ? nextMonth(thisMonth) : thisMonth);
  if (!first) return undefined;
  const usual = addDays(first, (DAY_OF_MONTH[part] ?? MID_MONTH) - 1);
  const departDate = usual > today ? usual : lastDayOf(monthContaining(first));
  return { departDate, assumed: "a day in that month" };
}

function isMeant(
  { kind, name, first, last }: HolidayWindow,
  text: string,
  today: PlainDate,
): boolean {
  const isSchool =
    /\b(school (holidays?|hols|break)|(summer|winter|spring|autumn) holidays)\b/.test(text);
  if (!isSchool && !/\b(easter|long weekend)\b/.test(text)) return false;
  if (kind !== (isSchool ? "school" : "long_weekend")) return false;
  const season = text.match(/\b(summer|autumn|winter|spring|easter|christmas|xmas)\b/)?.[1];
  if (season) {
    const asSchool = season.replace("easter", "autumn").replace(/christmas|xmas/, "summer");
    return name.toLowerCase().includes(isSchool ? asSchool : season);
  }
  const month = readMonth(text, today)?.departDate?.slice(0, 7);
  return !month || (monthContaining(first) <= month && month <= monthContaining(last));
}

function readHoliday(
  text: string,
  today: PlainDate,
  state: AustralianState,
): DatesRead | undefined {
  if (/holidays?|hols|break|easter|long weekend/.test(text)) {
    const span = { first: addDays(today, 1), last: addDays(today, MAX_DAYS_AHEAD) };
    const meant = holidayCalendar(state, span).windows.filter((each) => isMeant(each, text, today));
    // "In January" may mean the holidays under way; with no month, the next to start.
    const window = meant.find(({ first }) => first > today || NAMED_MONTH.test(text));
    if (window) {
      const departDate = window.first > today ? window.first : span.first;
      return { departDate, returnDate: window.last, assumed: `the ${window.name} in ${state}` };
    }
  }
  const feast = FEASTS.find(([words]) => words.test(text))?.[1];
  return feast
    ? { departDate: parseDate(feast, today), assumed: `leaving on ${feast}` }
    : undefined;
}

/** Reads dates as Australians write them, day first, from lower-case text. */
export function readDates(
  question: string,
  today: PlainDate,
  state: AustralianState,
  leaving?: PlainDate,
): DatesRead {
  const text = SYNONYMS.reduce(
    (said, [words, meaning]) => said.replace(words, meaning),
    question.replace(LEEWAY, "_"),
  );
  // "Home on the 18th" and "back in August" count from the departure, if there is one.
  const [back, day, month] = text.match(BACK_WHEN) ?? [];
  const outward = back ? readStated(text.replace(back, "_"), today, state) : {};
  const start = outward.departDate ?? (month && back?.startsWith("return") ? undefined : leaving);
  if (!back || !start) return readStated(text, today, state);
  const home = month ? readMonth(month, start) : readDayAlone(`the ${day}th`, start);
  const assumed = outward.assumed ?? home?.assumed;
  return { ...outward, returnDate: home?.departDate, assumed };
}

function readStated(text: string, today: PlainDate, state: AustralianState): DatesRead {
  const [length = "", count, unit = ""] = text.match(LENGTH) ?? [];
  const nights = count ? readCount(count) * (NIGHTS[unit] ?? 1) : undefined;
  const rest = text.replace(length, " ").replace(FROM_NOW, "in $1").replace(NOT_DATES, "_");
  const impossibleDate = findImpossibleDate(rest, today);
  if (impossibleDate) return { impossibleDate };
  const days = readDays(rest.replace(/long weekend|(this|next) month/g, "_"), today);
  const dates = days.departDate
    ? days
    : (readHoliday(rest, today, state) ??
      (days.returnDate ? days : (readDayAlone(rest, today) ?? readMonth(rest, today))));
  return nights ? { ...dates, returnDate: days.returnDate, nights } : { ...dates };
}
