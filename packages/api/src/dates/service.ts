import { compareDates, type DateComparison } from "@flights/core/flexible/compare-dates";
import {
  type DayPrice,
  type KnownFares,
  type PricedDates,
  priceFromResults,
} from "@flights/core/flexible/day-price";
import {
  CHECKS_AT_ONCE,
  daysAround,
  FLEXIBLE_DAYS,
  isSameDates,
  leavingOn,
  nearestFirst,
} from "@flights/core/flexible/trip-dates";
import type { HolidayCalendar, HolidayRegion } from "@flights/core/time/holidays";
import { firstDayOf, lastDayOf, type Month } from "@flights/core/time/month";
import { addDays, earliestFirst } from "@flights/core/time/plain-date";
import { MAX_DAYS_AHEAD, MAX_LIVE_DAYS_AHEAD } from "@flights/core/trip/limits";
import type { Trip } from "@flights/core/trip/trip";
import type { Database } from "@flights/db/database";
import pLimit from "p-limit";
import type { Calendar } from "../calendar";
import { InputError, RateLimitError } from "../errors";
import type { FareRecorder } from "../records/recorder";
import { resolveTrip } from "../search/resolve-trip";
import type { SearchService } from "../search/service";
import { createVisitorLimit } from "../search/visitor-limit";
import { findKnownFares } from "./known-fares";

/** Half of a visitor's live searches a minute, so that checking days never blocks a search. */
const DATE_CHECK_LIMIT = {
  key: "date-check",
  counts: "date checks",
  allowances: [
    { period: "minute", seconds: 60, searches: 30 },
    { period: "day", seconds: 86_400, searches: 200 },
  ],
};

export interface DatesService {
  /** Recorded fares within three days of the trip, or in `month`. It asks no provider. */
  known(trip: Trip, month?: Month): Promise<KnownFares>;
  /** One real search, from the share of the budget that is for background searches. */
  check(trip: Trip, visitor: string): Promise<DayPrice>;
  /** Checks three days either side and compares them. A recorded fare stands in for a failure. */
  nearby(trip: Trip, visitor: string): Promise<DateComparison>;
  /** From today for as far as one can search. */
  holidays(region: HolidayRegion): Promise<HolidayCalendar>;
}

interface DatesDependencies {
  db: Database;
  sharedDb: Database | null;
  calendar: Calendar;
  search: SearchService;
  records: FareRecorder;
  hasLiveFares: boolean;
  rateLimit: boolean;
}

export function createDatesService(dependencies: DatesDependencies): DatesService {
  const { db, calendar, search, records, hasLiveFares } = dependencies;
  const limit = createVisitorLimit(DATE_CHECK_LIMIT, dependencies);

  async function known(trip: Trip, month?: Month): Promise<KnownFares> {
    const { today } = resolveTrip(trip, calendar);
    const departures = {
      first: month ? firstDayOf(month) : addDays(trip.departDate, -FLEXIBLE_DAYS),
      last: month ? lastDayOf(month) : addDays(trip.departDate, FLEXIBLE_DAYS),
    };
    await records.flush();
    return {
      fares: await findKnownFares(db, trip, departures, today),
      earliest: today,
      checkableUntil: hasLiveFares ? addDays(today, MAX_LIVE_DAYS_AHEAD) : null,
    };
  }

  async function check(trip: Trip, visitor: string): Promise<DayPrice> {
    await limit.spend(visitor);
    return priceFromResults(await search.flights(trip, visitor, "background"));
  }

  async function nearby(trip: Trip, visitor: string): Promise<DateComparison> {
    const { fares, earliest } = await known(trip);
    const trips = daysAround(trip.departDate)
      .filter((date) => date >= earliest)
      .map((date) => leavingOn(trip, date));
    const days = await pLimit(CHECKS_AT_ONCE).map(
      nearestFirst(trips, trip.departDate),
      async (day): Promise<PricedDates> => {
        const checked = await check(day, visitor).catch(asFailedCheck);
        const fare = fares.find((seen) => isSameDates(seen, day))?.fare;
        const price: DayPrice =
          checked.status === "failed" && fare ? { status: "priced", fare } : checked;
        return { departDate: day.departDate, returnDate: day.returnDate, price };
      },
    );
    days.sort((a, b) => earliestFirst(a.departDate, b.departDate));
    return compareDates(days, trip);
  }

  async function holidays(region: HolidayRegion): Promise<HolidayCalendar> {
    // Its table is read on first use, not at start-up.
    const { holidayCalendar } = await import("@flights/core/time/holiday-calendar");
    // From yesterday, since Perth's day may be behind Sydney's.
    const today = calendar.today();
    const span = { first: addDays(today, -1), last: addDays(today, MAX_DAYS_AHEAD) };
    return holidayCalendar(region, span);
  }

  return { known, check, nearby, holidays };
}

/** One day past a limit does not spoil the others. */
function asFailedCheck(error: unknown): DayPrice {
  if (!(error instanceof RateLimitError || error instanceof InputError)) throw error;
  return { status: "failed", message: error.message };
}
