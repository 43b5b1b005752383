import { DAY_MS } from "./milliseconds";
/** A calendar day with no time zone, as `yyyy-MM-dd`. Such strings sort in date order. */
export type PlainDate = string;

/** A clock time at an airport, as `yyyy-MM-ddTHH:mm`. */
export type LocalDateTime = string;

// Days are counted in UTC, which has no daylight saving, so the machine's zone never matters.
function utcMidnight(date: PlainDate): number {
  return Date.parse(`${date}T00:00:00Z`);
}

export function addDays(date: PlainDate, days: number): PlainDate {
  return new Date(utcMidnight(date) + days * DAY_MS).toISOString().slice(0, 10);
}

export function daysBetween(from: PlainDate, to: PlainDate): number {
  return Math.round((utcMidnight(to) - utcMidnight(from)) / DAY_MS);
}

/** For sorting. `localeCompare` would do, but its first call loads a collator: 20 ms of a page's start. */
export function earliestFirst(a: PlainDate, b: PlainDate): number {
  return Number(a > b) - Number(a < b);
}

export function dateOf(time: LocalDateTime): PlainDate {
  return time.slice(0, 10);
}

/** 0 is Sunday. */
export function weekdayOf(date: PlainDate): number {
  return new Date(utcMidnight(date)).getUTCDay();
}

/** 1 is January. */
export function monthOf(date: PlainDate): number {
  return Number(date.slice(5, 7));
}
