import type { AlertKind, WatchedTrip } from "@flights/core/alerts/alert";
import type { ProgrammeId } from "@flights/core/rewards/programmes";
import { searchOf } from "../search/search-of";
import { searchParams } from "../search/search-url";

/** The alerts page, with its form filled in. Opening it creates nothing. */
export function alertHref(
  trip: WatchedTrip,
  kind: AlertKind,
  programmes: ProgrammeId[] = [],
): string {
  const params = searchParams(searchOf(trip));
  if (trip.lastDepartDate) params.set("until", trip.lastDepartDate);
  params.set("kind", kind);
  if (programmes.length > 0) params.set("programmes", programmes.join(" "));
  return `/alerts?${params}`;
}
