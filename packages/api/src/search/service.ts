import { buildRouteOptions } from "@flights/core/network/route-options";
import type { FlightResults } from "@flights/core/search/flight";
import type { RouteOptions } from "@flights/core/search/route-option";
import { MAX_LIVE_DAYS_AHEAD } from "@flights/core/trip/limits";
import type { Trip } from "@flights/core/trip/trip";
import type { Calendar } from "../calendar";
import type { KnownFares } from "../oracle/known-fares";
import type { Tariffs } from "../tables/tariffs";
import type { SearchPurpose } from "./ask-providers";
import type { LiveFares } from "./live-fares";
import { resolveTrip } from "./resolve-trip";
import { LIVE_FARES_OFF, TOO_FAR_AHEAD, unavailable } from "./unavailable";

const BUSY_MS = 2000;

export interface SearchService {
  options(trip: Trip): Promise<RouteOptions>;
  /** Scheduled work has no visitor, and so no limit but the providers' budgets. */
  flights(trip: Trip, visitor: string | null, purpose?: SearchPurpose): Promise<FlightResults>;
  /** Whether a traveller has just searched in this process, so that bulk work should ease off. */
  isBusy(): boolean;
}

interface SearchDependencies {
  calendar: Calendar;
  tariffs: Tariffs;
  /** Null when live fares are off. */
  liveFares: LiveFares | null;
  knownFare: KnownFares["find"];
}

export function createSearchService(dependencies: SearchDependencies): SearchService {
  const { calendar, tariffs, liveFares, knownFare } = dependencies;
  let busyUntil = 0;
  return {
    isBusy: () => performance.now() < busyUntil,

    async options(trip): Promise<RouteOptions> {
      const { from, to, today } = resolveTrip(trip, calendar);
      const { cabin, departDate, returnDate } = trip;
      const market = { origin: from.code, destination: to.code, cabin, isReturn: !!returnDate };
      // The oracle's lowest fare may be for a connecting flight.
      const known = trip.directOnly
        ? undefined
        : await knownFare(market, { departDate, returnDate, today });
      return buildRouteOptions({ trip, from, to, known, tariff: tariffs.today() });
    },

    async flights(trip, visitor, purpose = "traveller"): Promise<FlightResults> {
      if (purpose === "traveller") busyUntil = performance.now() + BUSY_MS;
      const search = resolveTrip(trip, calendar);
      if (!liveFares) return unavailable(LIVE_FARES_OFF);
      if (search.daysAhead > MAX_LIVE_DAYS_AHEAD) return unavailable(TOO_FAR_AHEAD);
      return liveFares.search({ search, tariff: tariffs.today(), visitor, purpose });
    },
  };
}
