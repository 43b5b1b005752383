import { getPlace } from "../places/find-place";
import type { KnownFare } from "../prices/estimate-fare";
import { tariffOn } from "../rewards/tariff";
import type { RouteOptions } from "../search/route-option";
import type { PlainDate } from "../time/plain-date";
import { type Trip, tripSchema } from "../trip/trip";
import { buildRouteOptions } from "./route-options";

export const TODAY = "2026-12-25";

/** For tests: the options for a trip, one way for one adult in term time unless told otherwise. */
export function searchRoutes(
  from: string,
  to: string,
  details: Partial<Trip> = {},
  today: PlainDate = TODAY,
  known?: KnownFare,
): RouteOptions {
  const trip = tripSchema.parse({ from, to, departDate: "2027-03-03", ...details });
  return buildRouteOptions({
    trip,
    from: getPlace(from),
    to: getPlace(to),
    tariff: tariffOn(today),
    known,
  });
}
