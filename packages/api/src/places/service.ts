import { readAirportSlug, readRouteSlug } from "@flights/core/directory/read-slug";
import { mainAirport } from "@flights/core/places/find-place";
import type { PlainDate } from "@flights/core/time/plain-date";
import { minutesAhead } from "@flights/core/time/time-difference";
import type { Cabin } from "@flights/core/trip/cabin";
import { InputError } from "../errors";
import { requirePlace } from "../search/resolve-trip";
import type { Tariffs } from "../tables/tariffs";
import { type AirportGuide, buildAirportGuide } from "./airport-guide";
import { type ListedAirport, listAirports, listRoutes, type RoutesFrom } from "./listings";
import { compareWays, type LongRoute, longestRoutes, type PricedWay } from "./long-haul";
import { buildRouteGuide, type RouteGuide, type RouteSources } from "./route-guide";

interface Pair {
  from: string;
  to: string;
}

/** The route, airport and long-haul pages, from what is already known: no provider is asked. */
export interface PlacesService {
  routes(): RoutesFrom[];
  /** Null for a route that we have no page for. */
  route(slug: string): Promise<RouteGuide | null>;
  airports(): ListedAirport[];
  airport(slug: string): Promise<AirportGuide | null>;
  longest(): LongRoute[];
  ways(request: Pair & { cabin: Cabin }): PricedWay[];
  timeDifference(request: Pair & { date: PlainDate }): { minutesAhead: number };
}

export function createPlacesService(sources: RouteSources & { tariffs: Tariffs }): PlacesService {
  const { tariffs } = sources;
  return {
    routes: listRoutes,
    airports: listAirports,
    longest: () => longestRoutes(tariffs.today().day),

    async route(slug): Promise<RouteGuide | null> {
      const pair = readRouteSlug(slug);
      return pair ? buildRouteGuide(pair, tariffs.today(), sources) : null;
    },

    async airport(slug): Promise<AirportGuide | null> {
      const airport = readAirportSlug(slug);
      if (!airport) return null;
      const punctuality = await sources.bitre.punctualityFrom(airport.code);
      return { ...buildAirportGuide(airport, tariffs.today()), punctuality };
    },

    ways({ from, to, cabin }): PricedWay[] {
      const pair = { from: requirePlace(from, "from"), to: requirePlace(to, "to") };
      if (pair.from === pair.to) {
        throw new InputError("to", "Choose a destination that differs from the origin");
      }
      return compareWays(pair, cabin, tariffs.today());
    },

    timeDifference({ from, to, date }): { minutesAhead: number } {
      const zoneOf = (code: string, field: string): string =>
        mainAirport(requirePlace(code, field)).timeZone;
      const home = zoneOf(from, "from");
      return { minutesAhead: minutesAhead(zoneOf(to, "to"), home, date) };
    },
  };
}
