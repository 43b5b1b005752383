import { daysFrom } from "../time/month";
import type { PlainDate } from "../time/plain-date";
import { lastDeparture, type WatchedTrip } from "./alert";

/** The most provider calls that one check of a window makes. */
export const DAYS_PER_CHECK = 8;
/** However many days look promising, the rest of a check goes to the turn through the window. */
export const MAX_PROMISING = 2;

export interface DayChoice {
  days: PlainDate[];
  nextDay: PlainDate | null;
}

/** The days on which one could still leave. With none, the trip's alerts have ended. */
export function daysLeft(trip: WatchedTrip, today: PlainDate): PlainDate[] {
  return daysFrom(today > trip.departDate ? today : trip.departDate, lastDeparture(trip));
}

/** The promising days, best first, and then the next few in turn from `nextDay`. */
export function chooseDays(
  window: PlainDate[],
  promising: PlainDate[],
  nextDay: PlainDate | null,
): DayChoice {
  const inWindow = [...new Set(promising)].filter((day) => window.includes(day));
  const start = Math.max(nextDay ? window.indexOf(nextDay) : 0, 0);
  const inTurn = [...window.slice(start), ...window.slice(0, start)];
  const ordered = [...new Set([...inWindow.slice(0, MAX_PROMISING), ...inTurn])];
  return { days: ordered.slice(0, DAYS_PER_CHECK), nextDay: ordered[DAYS_PER_CHECK] ?? null };
}
