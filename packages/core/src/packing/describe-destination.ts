import type { Airport } from "../places/airports";
import { kmBetween } from "../places/distance";
import { getPlace, mainAirport } from "../places/find-place";
import { CLIMATES } from "./climate-table";
import type { Destination } from "./destination";
import { powerIn } from "./power";

/** A city's figures stand for airports this close to its own. */
const SAME_CLIMATE_KM = 100;
/** About seven hours in the air. */
const LONG_HAUL_KM = 5500;

function climateNear({ code }: Airport): Destination["climate"] {
  const near = Object.keys(CLIMATES).find((other) => kmBetween(code, other) <= SAME_CLIMATE_KM);
  const [city, figures] = (near && CLIMATES[near]) || [];
  if (!city || !figures) return null;
  const months = [...figures.matchAll(/(-?\d+)\/(-?\d+)(w?)/g)].map(([, low, high, wet]) => ({
    low: Number(low),
    high: Number(high),
    isWet: wet === "w",
  }));
  return { city, months };
}

export function describeDestination(to: string, from = "SYD"): Destination {
  const airport = mainAirport(getPlace(to));
  const origin = mainAirport(getPlace(from));
  return {
    city: getPlace(to).city,
    country: airport.country,
    isOverseas: airport.countryCode !== origin.countryCode,
    isLongHaul: kmBetween(origin.code, airport.code) >= LONG_HAUL_KM,
    lat: airport.lat,
    power: powerIn(airport.countryCode),
    climate: climateNear(airport),
  };
}
