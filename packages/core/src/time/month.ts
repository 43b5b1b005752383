import { addDays, daysBetween, type PlainDate } from "./plain-date";

/** A calendar month, as `yyyy-MM`. Such strings sort in date order. */
export type Month = string;

export function monthContaining(date: PlainDate): Month {
  return date.slice(0, 7);
}

export function firstDayOf(month: Month): PlainDate {
  return `${month}-01`;
}

export function nextMonth(month: Month): Month {
  return monthContaining(addDays(firstDayOf(month), 31));
}

export function previousMonth(month: Month): Month {
  return monthContaining(addDays(firstDayOf(month), -1));
}

export function lastDayOf(month: Month): PlainDate {
  return addDays(firstDayOf(nextMonth(month)), -1);
}

export function daysFrom(first: PlainDate, last: PlainDate): PlainDate[] {
  return Array.from({ length: daysBetween(first, last) + 1 }, (_, day) => addDays(first, day));
}
