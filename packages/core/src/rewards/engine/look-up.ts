import { formatPoints } from "../../format/numbers";
import type { Airport } from "../../places/airports";
import type { QuotePart } from "../quote";
import {
  ANY_DISTANCE,
  type DistanceTable,
  type Price,
  type RewardTable,
  type ZoneTable,
} from "./rules";
import { highestCabin, type Run, type Sector, spanOf } from "./sector";

interface Row {
  band: string;
  prices: readonly Price[];
}

type RowFinder = (trip: Run<Sector>, miles: number) => Row | undefined;

/** Each table is indexed, and its rows labelled, the first time that it is used. */
const finders = new WeakMap<RewardTable, RowFinder>();

/** Prices flights as one trip in their highest cabin. Undefined where the table has no figure. */
export function lookUp(table: RewardTable, trip: Run<Sector>): QuotePart | undefined {
  const { miles } = spanOf(trip);
  const cabin = highestCabin(trip);
  const row = finderFor(table)(trip, miles);
  const price = row?.prices[table.cabins.indexOf(cabin)];
  if (!row || !price) return undefined;

  const part: QuotePart = {
    route: routeOf(trip),
    cabin,
    miles,
    band: row.band,
    table: table.name,
    tableDate: table.seenOn ?? table.from,
    points: typeof price === "number" ? price : price[0],
  };
  if (typeof price !== "number") part.pointsMax = price[1];
  if (table.added) part.tableSource = table.source;
  return part;
}

function routeOf(trip: Run<Sector>): string[] {
  const route: string[] = [];
  for (const { from, to } of trip) {
    if (route.at(-1) !== from.code) route.push(from.code);
    route.push(to.code);
  }
  return route;
}

function finderFor(table: RewardTable): RowFinder {
  let finder = finders.get(table);
  if (!finder) {
    finder = table.kind === "distance" ? distanceFinder(table) : zoneFinder(table);
    finders.set(table, finder);
  }
  return finder;
}

function distanceFinder(table: DistanceTable): RowFinder {
  const rows = table.rows.map(([upToMiles, ...prices], index) => {
    const first = formatPoints((table.rows[index - 1]?.[0] ?? 0) + 1);
    const open = upToMiles === ANY_DISTANCE;
    const band = open ? `${first} miles or more` : `${first}–${formatPoints(upToMiles)} miles`;
    return { upToMiles, band, prices };
  });
  return (_trip, miles) => rows.find((row) => miles <= row.upToMiles);
}

function zoneFinder(table: ZoneTable): RowFinder {
  // Airport codes have three letters and country codes two, so one map holds both.
  const zoneByCode = new Map<string, string>();
  const rows = new Map<string, Map<string, Row>>();
  for (const [zone, { airports = [], countries = [] }] of Object.entries(table.zones)) {
    for (const code of [...airports, ...countries]) zoneByCode.set(code, zone);
    rows.set(zone, new Map());
  }
  for (const [a, b, ...prices] of table.rows) {
    rows.get(a)?.set(b, { band: zoneBand(table, a, b), prices });
    rows.get(b)?.set(a, { band: zoneBand(table, b, a), prices });
  }
  const zoneOf = (airport: Airport): string | undefined =>
    table.unzoned?.includes(airport.code)
      ? undefined
      : (zoneByCode.get(airport.code) ?? zoneByCode.get(airport.countryCode));

  return (trip) => {
    const span = spanOf(trip);
    const from = zoneOf(span.from);
    const to = zoneOf(span.to);
    if (!from || !to) return undefined;
    // Sydney to Auckland by way of Singapore is not a trip within one zone.
    const staysInZones = from === to || table.noThirdZone;
    if (staysInZones && trip.some((sector) => ![from, to].includes(zoneOf(sector.to) ?? ""))) {
      return undefined;
    }
    return rows.get(from)?.get(to);
  };
}

function zoneBand({ zones }: ZoneTable, from: string, to: string): string {
  return from === to ? `Within ${zones[from]?.name}` : `${zones[from]?.name} to ${zones[to]?.name}`;
}
