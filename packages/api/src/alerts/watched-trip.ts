import { type AlertKind, lastDeparture, type WatchedTrip } from "@flights/core/alerts/alert";
import type { NewAlert } from "@flights/core/alerts/alert-input";
import { leavingOn } from "@flights/core/flexible/trip-dates";
import { mainAirport } from "@flights/core/places/find-place";
import type { PlainDate } from "@flights/core/time/plain-date";
import { type Trip, tripSchema } from "@flights/core/trip/trip";
import type { Watch } from "@flights/db/schema/alerts";
import type { Calendar } from "../calendar";
import { requirePlace, resolveTrip } from "../search/resolve-trip";

const LAST_DAY_FIELDS = { from: "from", to: "to", departDate: "lastDepartDate" };

export function originZone({ from }: Trip): string {
  return mainAirport(requirePlace(from, "from")).timeZone;
}

export function todayAtOrigin(trip: Trip, calendar: Calendar): PlainDate {
  return calendar.today(originZone(trip));
}

/** Checks that the trip could be flown. A window that is under way starts today. */
function watchedTrip(input: NewAlert, calendar: Calendar): WatchedTrip {
  // Bags do not bear on rewards, so they must not split a watch.
  const trip = tripSchema.parse({ ...input, bags: input.kind === "fare" ? input.bags : 0 });
  const { lastDepartDate = trip.departDate } = input;
  if (lastDepartDate === trip.departDate) return resolveTrip(trip, calendar).trip;

  resolveTrip(leavingOn(trip, lastDepartDate), calendar, LAST_DAY_FIELDS);
  const today = todayAtOrigin(trip, calendar);
  const first = trip.departDate < today ? leavingOn(trip, today) : trip;
  return first.departDate === lastDepartDate ? first : { ...first, lastDepartDate };
}

function keyOf(kind: AlertKind, trip: WatchedTrip): string {
  const { from, to, departDate, lastDepartDate, returnDate } = trip;
  const { adults, children, infants, cabin, bags, directOnly } = trip;
  const dates = [departDate, lastDepartDate, returnDate];
  return [kind, from, to, ...dates, adults, children, infants, cabin, bags, directOnly].join();
}

/** Alerts that ask the same question get the same key, and so share a watch. */
export function watchFor(
  input: NewAlert,
  calendar: Calendar,
): Pick<Watch, "key" | "kind" | "trip" | "endsOn"> {
  const trip = watchedTrip(input, calendar);
  return { key: keyOf(input.kind, trip), kind: input.kind, trip, endsOn: lastDeparture(trip) };
}
