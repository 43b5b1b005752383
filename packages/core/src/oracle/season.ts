import type { TripDates } from "../flexible/trip-dates";
import { type AustralianState, STATE_NAMES } from "../places/australian-states";
import { findPlace } from "../places/find-place";
import { monthFactor } from "../prices/month-factors";
import { addDays, monthOf, type PlainDate } from "../time/plain-date";
import { isSchoolHolidayIn } from "../time/school-holidays";
import type { BookingAdvice } from "./answers";
import type { Market } from "./market";

export type Season = Pick<BookingAdvice, "demandLevel" | "peakSeason" | "seasonReason">;

/** A month whose domestic fares run under this share of the year's is a quiet one. */
const QUIET_FACTOR = 0.95;
const HOLIDAY_MONTH_DAYS = 5;

export function isDomestic({ origin, destination }: Market): boolean {
  return [origin, destination].every((code) => findPlace(code)?.countryCode === "AU");
}

function statesOf({ origin, destination }: Market): AustralianState[] {
  return [origin, destination].flatMap((code) => findPlace(code)?.state ?? []);
}

export function holidayMonths(market: Market, today: PlainDate): number[] {
  const [state] = statesOf(market);
  if (!state) return [];
  const year = Array.from({ length: 365 }, (_, day) => addDays(today, day));
  const holidays = year.filter((date) => isSchoolHolidayIn(state, date));
  return [...Map.groupBy(holidays, monthOf)]
    .filter(([, days]) => days.length >= HOLIDAY_MONTH_DAYS)
    .map(([month]) => month);
}

export function seasonOf(market: Market, { departDate, returnDate }: TripDates): Season {
  const states = statesOf(market);
  const dates = returnDate ? [departDate, returnDate] : [departDate];
  const onHoliday = states.find((state) => dates.some((date) => isSchoolHolidayIn(state, date)));
  if (onHoliday) {
    const seasonReason = `You fly in the school holidays (${STATE_NAMES[onHoliday]}).`;
    return { demandLevel: "high", peakSeason: true, seasonReason };
  }
  if (isDomestic(market) && monthFactor(departDate) < QUIET_FACTOR) {
    const seasonReason = "It is term time, and BITRE's fares are low at this time of year.";
    return { demandLevel: "low", peakSeason: false, seasonReason };
  }
  const seasonReason =
    states.length > 0
      ? "You fly outside the school holidays. Events and holidays abroad are not counted."
      : "We hold no calendar of busy times for trips outside Australia.";
  return { demandLevel: "medium", peakSeason: false, seasonReason };
}
