import { network } from "../network/network";
import { getPlace, mainAirport } from "./find-place";
import { greatCircleKm } from "./great-circle";
import type { Place } from "./place";

export interface NearbyPlace {
  place: Place;
  km: number;
}

/** In a straight line: about an hour and a half by road. */
const MAX_KM = 120;
const KM_PER_DEGREE_OF_LATITUDE = 111;
/** Counting each airline on each route. With fewer, an airport is seldom worth the drive. */
const MIN_SERVICES = 3;

/** Well-served airports within a drive of a place and in the same country, the nearest first. */
export function nearbyPlaces(place: Place): NearbyPlace[] {
  const centre = mainAirport(place);
  const nearby: NearbyPlace[] = [];
  for (const { airport, serviceCount } of network().values()) {
    if (Math.abs(airport.lat - centre.lat) * KM_PER_DEGREE_OF_LATITUDE > MAX_KM) continue;
    if (airport.countryCode !== centre.countryCode || serviceCount < MIN_SERVICES) continue;
    if (place.airports.includes(airport.code)) continue;
    const km = Math.round(greatCircleKm(centre, airport));
    if (km <= MAX_KM) nearby.push({ place: getPlace(airport.code), km });
  }
  return nearby.sort((a, b) => a.km - b.km);
}
