import { canTrigger } from "@flights/core/alerts/find-fare";
import { findSeats } from "@flights/core/alerts/find-seats";
import { leavingOn } from "@flights/core/flexible/trip-dates";
import { getPlace } from "@flights/core/places/find-place";
import type { CheckedSeats, SeatAnswer, SeenReward } from "@flights/core/seats/seen-reward";
import { monthContaining } from "@flights/core/time/month";
import { addDays, type PlainDate } from "@flights/core/time/plain-date";
import { MAX_LIVE_DAYS_AHEAD } from "@flights/core/trip/limits";
import type { Calendar } from "../../calendar";
import type { MonthFinder } from "../../seats/month-finder";
import type { Looker } from "./look";

const SEATS_OFF = "Reward seat checks are switched off on this site.";
const NOT_ON_SALE = "Reward seats go on sale about a year ahead, so there are none to check yet.";
const UNCOUNTED = "Seats were seen, but the source doesn't say whether there are enough.";
const NO_SEATS = "No reward seats for everyone were seen. We'll keep looking.";

export interface SeatSources {
  calendar: Calendar;
  /** Null when seats are off. */
  findSeats: MonthFinder | null;
  demo: boolean;
}

function isChecked(answer: SeatAnswer): answer is CheckedSeats {
  return answer.status === "checked";
}

/** The source answers a month at a time, so every day of a window is covered at each check. */
export function createSeatLooker({ calendar, findSeats: findMonth, demo }: SeatSources): Looker {
  const rewardsIn = (answers: SeatAnswer[]): SeenReward[] =>
    answers
      .filter(isChecked)
      .flatMap(({ rewards }) => rewards.filter(({ basis }) => canTrigger(basis, demo)));

  return async ({ trip }, days) => {
    if (!findMonth) return { status: "failed", message: SEATS_OFF };
    const lastOnSale = addDays(calendar.today(), MAX_LIVE_DAYS_AHEAD);
    const trips = days
      .map((day) => leavingOn(trip, day))
      .filter(({ departDate, returnDate = departDate }) => returnDate <= lastOnSale);
    const ask = (from: string, to: string, dates: PlainDate[]): Promise<SeatAnswer[]> =>
      Promise.all(
        [...new Set(dates.map(monthContaining))].map((month) =>
          findMonth({ from: getPlace(from), to: getPlace(to), month }, null),
        ),
      );
    const departures = trips.map(({ departDate }) => departDate);
    const returns = trips.flatMap(({ returnDate }) => returnDate ?? []);
    const out = await ask(trip.from, trip.to, departures);
    const home = await ask(trip.to, trip.from, returns);

    const answers = [...out, ...home];
    const failure = answers.find((answer) => answer.status === "unavailable");
    const checked = answers.filter(isChecked);
    if (failure || !checked[0])
      return { status: "failed", message: failure?.message ?? NOT_ON_SALE };

    const { basis, source, asOf } = checked[0];
    const evidence = { basis, source, asOf };
    const seen = findSeats(trips, rewardsIn(out), rewardsIn(home));
    const complete = checked.every((answer) => answer.complete);
    const reading = { kind: "seats" as const, ...seen, evidence, complete };
    if (seen.matches.length === 0) {
      const message = seen.uncounted.length > 0 ? UNCOUNTED : NO_SEATS;
      return { status: "none", reading, current: null, message };
    }
    const current = { kind: "seats" as const, ...evidence, matches: seen.matches };
    return { status: "found", reading, current, message: null };
  };
}
