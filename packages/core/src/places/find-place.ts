import { AIRPORTS, type Airport, getAirport } from "./airports";
import { stateOf } from "./australian-states";
import { CITIES, type City } from "./cities";
import type { Place } from "./place";

function airportPlace(airport: Airport): Place {
  const { code, city, name, country, countryCode, lat, lon, timeZone } = airport;
  const place = { code, city, name, country, countryCode, lat, lon, airports: [code] };
  const state = stateOf(code, timeZone);
  return state ? { ...place, state } : place;
}

function cityPlace({ code, name, airports }: City): Place {
  const { country, countryCode, lat, lon } = getAirport(airports[0]);
  return { code, city: name, name: "All airports", country, countryCode, lat, lon, airports };
}

const cityByMainAirport = new Map(CITIES.map((city) => [city.airports[0], city]));

/** The most prominent first, with each city just ahead of its main airport. */
export const PLACES: readonly Place[] = AIRPORTS.flatMap((airport) => {
  const city = cityByMainAirport.get(airport.code);
  return city ? [cityPlace(city), airportPlace(airport)] : airportPlace(airport);
});

const byCode = new Map(PLACES.map((place) => [place.code, place]));

/** An airport's code means that airport alone, even where the city shares it. */
export function findPlace(code: string): Place | undefined {
  return byCode.get(code) ?? byCode.get(code.trim().toUpperCase());
}

export function getPlace(code: string): Place {
  const place = findPlace(code);
  if (!place) throw new Error(`No airport or city has the code ${code}`);
  return place;
}

/** A city stands for its main airport wherever one airport is needed. */
export function mainAirport(place: Place): Airport {
  return getAirport(place.airports[0] ?? place.code);
}
