// Between an edition, as an operator writes it, and the engine's own form.
import { CABINS, type Cabin } from "../../trip/cabin";
import type { TransferRule } from "../../wallet/transfers";
import { ANY_DISTANCE, type Price, type RewardTable } from "../engine/rules";
import type { Band, TableEdition, TransferEdition } from "./file-format";

type Prices = Pick<Band, Cabin>;

/** For the operator to fill in, so that new figures never pass under the old source and date. */
const BLANK_HEADING = { effectiveFrom: "", source: "" };

export function cabinsOf({ bands, routes }: TableEdition): Cabin[] {
  const rows: Prices[] = bands ?? routes ?? [];
  return CABINS.filter((cabin) => rows.some((row) => row[cabin] !== undefined));
}

/** It keeps the name of the table that it follows, and ends when that one would have. */
export function toTable(edition: TableEdition, follows: RewardTable): RewardTable {
  const { effectiveFrom: from, source, bands, zones = {}, unzoned, routes = [] } = edition;
  const { id, name, until } = follows;
  const cabins = cabinsOf(edition);
  const pricesOf = (row: Prices): Price[] => cabins.map((cabin) => row[cabin] ?? null);
  const heading = { id, name, source, from, until, cabins, added: true };
  if (bands) {
    const rows = bands.map((band) => [band.toMiles ?? ANY_DISTANCE, ...pricesOf(band)] as const);
    return { ...heading, kind: "distance", rows };
  }
  const rows = routes.map((route) => [...route.between, ...pricesOf(route)] as const);
  const noThirdZone = follows.kind === "zone" && follows.noThirdZone;
  return { ...heading, kind: "zone", zones, unzoned, noThirdZone, rows };
}

export function draftTable(table: RewardTable): TableEdition {
  const heading = { table: table.id, ...BLANK_HEADING };
  const byCabin = (prices: Price[]): Prices =>
    Object.fromEntries(table.cabins.map((cabin, column) => [cabin, prices[column] ?? null]));
  if (table.kind === "distance") {
    const bands = table.rows.map(([upToMiles, ...prices], index) => ({
      fromMiles: (table.rows[index - 1]?.[0] ?? 0) + 1,
      toMiles: upToMiles === ANY_DISTANCE ? null : upToMiles,
      ...byCabin(prices),
    }));
    return { ...heading, bands };
  }
  return {
    ...heading,
    zones: table.zones as TableEdition["zones"],
    unzoned: table.unzoned?.slice(),
    routes: table.rows.map(([a, b, ...prices]) => ({ between: [a, b], ...byCabin(prices) })),
  };
}

/** Undefined for an edition that ends a transfer. */
export function toTransfer(edition: TransferEdition): TransferRule | undefined {
  const { effectiveFrom: asOf, ratio, platinumChargeOnly, ...rest } = edition;
  if (ratio === null) return undefined;
  return { ...rest, ratio, asOf, ...(platinumChargeOnly && { barredTier: "other" }) };
}

export function draftTransfer(rule: TransferRule): TransferEdition {
  const { from, to, ratio, minimum, condition, barredTier } = rule;
  const platinumChargeOnly = barredTier ? true : undefined;
  return { from, to, ...BLANK_HEADING, ratio, minimum, condition, platinumChargeOnly };
}
