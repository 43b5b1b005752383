import { AIRPORTS, findAirport } from "../../places/airports";
import type { Cabin } from "../../trip/cabin";
import { cabinsOf } from "./convert";
import type { Band, TableEdition } from "./file-format";

export interface Fault {
  /** The way to the value, from the top of what was checked. */
  path: (string | number)[];
  /** What is wrong and what to do, worded to follow the value's name. */
  problem: string;
}

/** `cabins` are those of the table that it follows, none of which may be passed over in silence. */
export function* checkRows(edition: TableEdition, cabins: readonly Cabin[]): Generator<Fault> {
  const { bands, zones, unzoned, routes } = edition;
  if (bands ? (zones ?? unzoned ?? routes) : !(zones && routes)) {
    yield { path: [], problem: 'needs either "bands", or else "zones" and "routes"' };
    return;
  }
  const key = bands ? "bands" : "routes";
  const rows = bands ?? routes ?? [];
  if (rows.length === 0) yield { path: [key], problem: "needs at least one row of prices" };

  const columns = [...new Set([...cabins, ...cabinsOf(edition)])];
  for (const [index, row] of rows.entries()) {
    for (const cabin of columns.filter((each) => row[each] === undefined)) {
      yield { path: [key, index, cabin], problem: "is missing. Give a price, or null for none" };
    }
  }
  yield* bands ? checkBands(bands) : [...checkZones(edition), ...checkRoutes(edition)];
}

function* checkBands(bands: Band[]): Generator<Fault> {
  const isSorted = bands.every((band, i) => band.fromMiles >= (bands[i - 1]?.fromMiles ?? 0));
  if (!isSorted) {
    yield { path: ["bands"], problem: "are out of order. Put the shortest first" };
    return;
  }
  for (const [index, { fromMiles, toMiles }] of bands.entries()) {
    const path = ["bands", index];
    const before = bands[index - 1];
    if (toMiles !== null && toMiles < fromMiles) {
      yield { path: [...path, "toMiles"], problem: `must be at least fromMiles, ${fromMiles}` };
    }
    if (toMiles === null && index < bands.length - 1) {
      yield { path: [...path, "toMiles"], problem: "may be null only in the last band" };
    }
    // Published tables start at 0 as often as at 1.
    if (before?.toMiles === null || (!before && fromMiles === 0)) continue;
    const start = (before?.toMiles ?? 0) + 1;
    if (fromMiles === start) continue;
    const problem =
      fromMiles > start
        ? `leaves a gap from ${start} to ${fromMiles - 1} miles. Make it ${start}, or add the missing band`
        : `overlaps the band before. Make it ${start}, or remove one of the two`;
    yield { path: [...path, "fromMiles"], problem };
  }
}

const PLACES = {
  countries: {
    exists: (code: string): boolean => AIRPORTS.some(({ countryCode }) => countryCode === code),
    problem: 'is not a country that we know. Use its two-letter ISO code, such as "GB"',
  },
  airports: {
    exists: (code: string): boolean => findAirport(code)?.code === code,
    problem: 'is not an airport that we know. Use its three-letter IATA code, such as "PER"',
  },
};

function* checkZones({ zones = {}, unzoned = [] }: TableEdition): Generator<Fault> {
  const homes = new Map<string, string>();
  function* checkPlaces(
    codes: string[],
    kind: keyof typeof PLACES,
    at: string[],
  ): Generator<Fault> {
    for (const [index, code] of codes.entries()) {
      const path = [...at, index];
      const home = homes.get(code);
      if (!PLACES[kind].exists(code)) yield { path, problem: `"${code}" ${PLACES[kind].problem}` };
      else if (home) yield { path, problem: `"${code}" is in ${home} already. Keep one of them` };
      homes.set(code, at.join("."));
    }
  }
  for (const [key, { countries = [], airports = [] }] of Object.entries(zones)) {
    if (countries.length + airports.length === 0) {
      yield { path: ["zones", key], problem: 'needs some "countries" or "airports"' };
    }
    yield* checkPlaces(countries, "countries", ["zones", key, "countries"]);
    yield* checkPlaces(airports, "airports", ["zones", key, "airports"]);
  }
  yield* checkPlaces(unzoned, "airports", ["unzoned"]);
}

function* checkRoutes({ zones = {}, routes = [] }: TableEdition): Generator<Fault> {
  const keys = Object.keys(zones);
  const priced = new Set<string>();
  for (const [index, { between }] of routes.entries()) {
    const path = ["routes", index, "between"];
    for (const zone of between.filter((each) => !keys.includes(each))) {
      yield { path, problem: `"${zone}" is not one of the zones: ${keys.join(", ")}` };
    }
    const pair = between.toSorted().join(" and ");
    if (priced.has(pair)) {
      yield { path, problem: `repeats ${pair}. One row prices both directions, so remove one` };
    }
    priced.add(pair);
  }
}
