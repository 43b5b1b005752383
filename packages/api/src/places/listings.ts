import {
  isAustralian,
  linksFrom,
  listedAirports,
  listedRoutes,
} from "@flights/core/directory/directory";
import { type Stop, toStop } from "@flights/core/directory/ways";
import { type WorldRegion, worldRegionOf } from "@flights/core/explore/world-regions";
import { getPlace, mainAirport } from "@flights/core/places/find-place";
import type { Place } from "@flights/core/places/place";

/** The route pages that start in one city, named by the city at the other end. */
export interface RoutesFrom {
  city: string;
  isAustralian: boolean;
  domestic: string[];
  international: string[];
}

export interface ListedAirport extends Stop, Pick<Place, "name" | "country" | "state"> {
  region: WorldRegion;
  /** Nonstop destinations; from overseas, only those in Australia. */
  routes: number;
}

/** Counting the island territories, which have country codes of their own. */
function isInAustralia(place: Place): boolean {
  return worldRegionOf(mainAirport(place)) === "australia";
}

export function listRoutes(): RoutesFrom[] {
  return [...Map.groupBy(listedRoutes(), ({ from }) => from)].map(([from, routes]) => {
    const cities = (isDomestic: boolean): string[] =>
      routes
        .filter(({ to }) => [from, to].every(isInAustralia) === isDomestic)
        .map(({ to }) => to.city);
    return {
      city: from.city,
      isAustralian: isAustralian(from),
      domestic: cities(true),
      international: cities(false),
    };
  });
}

export function listAirports(): ListedAirport[] {
  return listedAirports().map((airport) => {
    const { name, country, state } = getPlace(airport.code);
    const routes = linksFrom(airport.code).length;
    return { ...toStop(airport), name, country, state, region: worldRegionOf(airport), routes };
  });
}
