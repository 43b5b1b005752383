import { monthOf, type PlainDate } from "../time/plain-date";

export const MONTH_SURVEY = { source: "BITRE domestic fares, 2010 to 2019", asOf: "2019-12-31" };

/** A month's domestic fare against the year's median, January first. */
export const MONTH_FACTORS = [
  0.91, 0.97, 1.03, 0.97, 0.92, 1.01, 0.98, 0.98, 1.13, 1.04, 1.02, 1.22,
];

/**
 * BITRE prices each month's last Thursday, so the first days of a month are more like the month
 * before: 3 January is as dear as Christmas week, and 3 December is not. Between these days one
 * month's reading gives way evenly to the next's.
 */
const HANDOVER = { from: 4, to: 21 };

/** A figure for a day, from the figures of the months around it. 1 is January. */
export function acrossMonths(date: PlainDate, ofMonth: (month: number) => number): number {
  const { from, to } = HANDOVER;
  const own = Math.min(1, Math.max(0, (Number(date.slice(8)) - from) / (to - from)));
  const month = monthOf(date);
  return own * ofMonth(month) + (1 - own) * ofMonth(month - 1 || 12);
}

export function factorOfMonth(month: number): number {
  return MONTH_FACTORS[month - 1] ?? 1;
}

export function monthFactor(date: PlainDate): number {
  return acrossMonths(date, factorOfMonth);
}
