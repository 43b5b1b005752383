import type { WatchedTrip } from "@flights/core/alerts/alert";
import { nightsOf } from "@flights/core/flexible/trip-dates";
import { formatClock, formatDate, formatDateSpan } from "@flights/core/format/dates";
import { countOf } from "@flights/core/format/words";
import { getPlace, mainAirport } from "@flights/core/places/find-place";
import { localTimeAt } from "@flights/core/time/local-time";
import { dateOf } from "@flights/core/time/plain-date";
import { CABIN_NAMES } from "@flights/core/trip/cabin";
import { describeParty } from "@flights/core/trip/party";
import type { Trip } from "@flights/core/trip/trip";
import type { Content } from "../../delivery/message";

export type Row = NonNullable<Content["rows"]>[number];

/** "Sydney to Tokyo". */
export function routeName({ from, to }: Pick<Trip, "from" | "to">): string {
  return `${getPlace(from).city} to ${getPlace(to).city}`;
}

/** "11:05 am on 25 Dec 2026, Sydney time": by the clock where the trip starts. */
export function describeMoment(instant: string, { from }: Trip): string {
  const origin = getPlace(from);
  const time = localTimeAt(Date.parse(instant), mainAirport(origin).timeZone);
  const { clock, period } = formatClock(time);
  return `${clock} ${period} on ${formatDate(dateOf(time))}, ${origin.city} time`;
}

export function datesRow(trip: WatchedTrip): Row {
  const { departDate, returnDate, lastDepartDate } = trip;
  const nights = nightsOf(trip);
  const note = nights === undefined ? "One way" : `Return, ${countOf(nights, "night")}`;
  return lastDepartDate
    ? { label: "Leaving", value: `Any day ${formatDateSpan(departDate, lastDepartDate)}`, note }
    : { label: "Dates", value: formatDateSpan(departDate, returnDate), note };
}

export function partyRow(trip: Trip): Row {
  const terms = [
    CABIN_NAMES[trip.cabin],
    trip.bags > 0 && `${countOf(trip.bags, "checked bag")} each`,
    trip.directOnly && "direct flights only",
  ];
  return {
    label: "Travellers",
    value: describeParty(trip),
    note: terms.filter(Boolean).join(", "),
  };
}
