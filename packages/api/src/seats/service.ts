import { mainAirport } from "@flights/core/places/find-place";
import type { Place } from "@flights/core/places/place";
import type { SeatMonth } from "@flights/core/seats/seat-month";
import type { SeatAccess, SeatAnswer, SeenReward } from "@flights/core/seats/seen-reward";
import { firstDayOf, lastDayOf, monthContaining } from "@flights/core/time/month";
import { daysBetween, type PlainDate } from "@flights/core/time/plain-date";
import { MAX_LIVE_DAYS_AHEAD } from "@flights/core/trip/limits";
import type { Trip } from "@flights/core/trip/trip";
import type { Calendar } from "../calendar";
import { InputError } from "../errors";
import { requirePlace, resolveTrip } from "../search/resolve-trip";
import { isInAudience, type SeatAudience, type Viewer } from "./audience";
import type { MonthFinder } from "./month-finder";

const TOO_FAR_AHEAD: SeatAnswer = {
  status: "unavailable",
  message: "Reward seats go on sale about a year ahead, so there are none to check yet.",
};

export interface SeatsService {
  /** Who may see seats. It is the same whoever asks, so a page can carry it. */
  audience: SeatAudience | "off";
  access(viewer: Viewer): Promise<SeatAccess>;
  trip(trip: Trip, viewer: Viewer): Promise<SeatAnswer>;
  month(query: SeatMonth, viewer: Viewer): Promise<SeatAnswer>;
}

function keeping(answer: SeatAnswer, isWanted: (reward: SeenReward) => boolean): SeatAnswer {
  if (answer.status !== "checked") return answer;
  return { ...answer, rewards: answer.rewards.filter(isWanted) };
}

function bothWays(out: SeatAnswer, back: SeatAnswer): SeatAnswer {
  if (out.status !== "checked") return out;
  if (back.status !== "checked") return back;
  return {
    ...(out.asOf < back.asOf ? out : back),
    rewards: [...out.rewards, ...back.rewards],
    complete: out.complete && back.complete,
  };
}

interface SeatsDependencies {
  calendar: Calendar;
  /** Null when seats are off. */
  findSeats: MonthFinder | null;
  seatAudience: SeatAudience;
}

export function createSeatsService(dependencies: SeatsDependencies): SeatsService {
  const { calendar, findSeats: findMonth, seatAudience: audience } = dependencies;

  async function access(viewer: Viewer): Promise<SeatAccess> {
    if (!findMonth) return "off";
    return (await isInAudience(audience, viewer)) ? "on" : "not_allowed";
  }

  /** The only way to the provider and its cache, so that the audience holds for every procedure. */
  async function monthAround(
    date: PlainDate,
    [from, to]: [Place, Place],
    viewer: Viewer,
  ): Promise<SeatAnswer> {
    if (!findMonth) return { status: "off" };
    if (!(await isInAudience(audience, viewer))) return { status: "not_allowed" };
    if (daysBetween(calendar.today(), date) > MAX_LIVE_DAYS_AHEAD) return TOO_FAR_AHEAD;
    return findMonth({ from, to, month: monthContaining(date) }, viewer.visitor);
  }

  return {
    audience: findMonth ? audience : "off",
    access,

    async trip(trip, viewer): Promise<SeatAnswer> {
      const { from, to } = resolveTrip(trip, calendar);
      const onDay = async (date: PlainDate, route: [Place, Place]): Promise<SeatAnswer> =>
        keeping(
          await monthAround(date, route, viewer),
          (reward) => reward.date === date && reward.cabin === trip.cabin,
        );
      const out = onDay(trip.departDate, [from, to]);
      if (!trip.returnDate) return out;
      return bothWays(...(await Promise.all([out, onDay(trip.returnDate, [to, from])])));
    },

    async month(query, viewer): Promise<SeatAnswer> {
      const from = requirePlace(query.from, "from");
      const to = requirePlace(query.to, "to");
      // The source would answer this with an empty list, which reads as "no seats".
      if (from.airports.some((code) => to.airports.includes(code))) {
        throw new InputError("to", "Choose a destination that differs from the origin");
      }
      const today = calendar.today(mainAirport(from).timeZone);
      if (lastDayOf(query.month) < today) throw new InputError("month", "That month has passed");
      return keeping(
        await monthAround(firstDayOf(query.month), [from, to], viewer),
        (reward) => reward.date >= today && reward.cabin === query.cabin,
      );
    },
  };
}
