import { formatPoints, formatPointsRange } from "../../format/numbers";
import { CABINS, type Cabin } from "../../trip/cabin";
import { ANY_DISTANCE, type Price, type RewardTable } from "../engine/rules";
import { draftTable } from "./convert";
import type { Band, TableEdition } from "./file-format";

/** What the same trips cost in one cabin, in a table and in its new edition. */
export interface PricePair {
  /** "601–1,200 miles", or "Perth and Darwin to Europe". */
  trips: string;
  cabin: Cabin;
  before: Price;
  after: Price;
  /** The way to the new price in its edition. */
  path: (string | number)[];
}

interface Row {
  trips: string;
  prices: Pick<Band, Cabin>;
  path: (string | number)[];
}

export function pairPrices(table: RewardTable, edition: TableEdition): PricePair[] {
  const old = draftTable(table);
  // Bands may have moved, so both are cut at every edge that either has.
  const limits = [...(old.bands ?? []), ...(edition.bands ?? [])].map(limitOf);
  const edges = [...new Set(limits)].sort((a, b) => a - b);
  const [before, after] = [rowsOf(old, edges), rowsOf(edition, edges)];
  return [...new Map([...before, ...after])].flatMap(([key, { trips, path }]) =>
    CABINS.map((cabin) => ({
      trips,
      cabin,
      before: before.get(key)?.prices[cabin] ?? null,
      after: after.get(key)?.prices[cabin] ?? null,
      path: [...path, cabin],
    })),
  );
}

function limitOf({ toMiles }: Band): number {
  return toMiles ?? ANY_DISTANCE;
}

function rowsOf(
  { bands = [], zones, routes = [] }: TableEdition,
  edges: number[],
): Map<string, Row> {
  const rows = new Map<string, Row>();
  for (const [step, edge] of edges.entries()) {
    const index = bands.findIndex((band) => edge <= limitOf(band));
    const prices = bands[index];
    const first = formatPoints((edges[step - 1] ?? 0) + 1);
    const trips =
      edge === ANY_DISTANCE ? `${first} miles or more` : `${first}–${formatPoints(edge)} miles`;
    if (prices) rows.set(trips, { trips, prices, path: ["bands", index] });
  }
  for (const [index, { between, ...prices }] of routes.entries()) {
    const [from, to] = between.map((zone) => zones?.[zone]?.name);
    const trips = from === to ? `Within ${from}` : `${from} to ${to}`;
    rows.set(between.toSorted().join(), { trips, prices, path: ["routes", index] });
  }
  return rows;
}

export function endsOf(price: NonNullable<Price>): readonly [low: number, high: number] {
  return typeof price === "number" ? [price, price] : price;
}

export function describePrice(price: Price): string {
  return price === null ? "no price" : formatPointsRange(...endsOf(price));
}

/** How many times over a price has risen or fallen. 1 where there is nothing to compare. */
export function factorOf({ before, after }: PricePair): number {
  if (before === null || after === null) return 1;
  const [[oldLow, oldHigh], [low, high]] = [endsOf(before), endsOf(after)];
  return Math.max(low / oldLow, oldLow / low, high / oldHigh, oldHigh / high);
}
