import type { FareSearch } from "@flights/core/flights/fare";
import { findPlace, mainAirport } from "@flights/core/places/find-place";
import type { Place } from "@flights/core/places/place";
import { sharedCity } from "@flights/core/places/shared-city";
import { daysBetween, type PlainDate } from "@flights/core/time/plain-date";
import { MAX_DAYS_AHEAD } from "@flights/core/trip/limits";
import type { Trip } from "@flights/core/trip/trip";
import type { Calendar } from "../calendar";
import { InputError } from "../errors";

export interface ResolvedTrip extends FareSearch {
  /** At the origin. */
  today: PlainDate;
  /** From today to the trip's last departure. */
  daysAhead: number;
}

/** What the caller's input calls each part of a trip, for naming it in an error. */
type FieldNames = Record<"from" | "to" | "departDate", string>;

const TRIP_FIELDS: FieldNames = { from: "from", to: "to", departDate: "departDate" };

export function requirePlace(code: string, field: string): Place {
  const place = findPlace(code);
  if (!place) throw new InputError(field, `We don't know an airport or city with the code ${code}`);
  return place;
}

/** Looks up a trip's places and checks what its schema cannot: that it could be flown. */
export function resolveTrip(
  trip: Trip,
  calendar: Calendar,
  fields: FieldNames = TRIP_FIELDS,
): ResolvedTrip {
  const from = requirePlace(trip.from, fields.from);
  const to = requirePlace(trip.to, fields.to);
  const city = sharedCity(from, to);
  if (city) throw new InputError(fields.to, `${from.code} and ${to.code} both serve ${city}`);

  const today = calendar.today(mainAirport(from).timeZone);
  if (trip.departDate < today) {
    throw new InputError(fields.departDate, `That date has passed: it is ${today} in ${from.city}`);
  }
  const daysAhead = daysBetween(today, trip.returnDate ?? trip.departDate);
  if (daysAhead > MAX_DAYS_AHEAD) {
    const leavesInReach = daysBetween(today, trip.departDate) <= MAX_DAYS_AHEAD;
    const field = leavesInReach ? "returnDate" : fields.departDate;
    throw new InputError(field, "Choose a date within the next two years");
  }
  return { trip, from, to, today, daysAhead };
}
