import { formatPoints } from "../../format/numbers";
import type { PlainDate } from "../../time/plain-date";
import { CABIN_NAMES } from "../../trip/cabin";
import { findTransfer, type TransferRule } from "../../wallet/transfers";
import type { Price, RewardTable } from "../engine/rules";
import { type Tariff, tariffOn } from "../tariff";
import { findTable, nameOf } from "./catalogue";
import { draftTable, toTransfer } from "./convert";
import { allOf, editionsOf, idOf, isSameEdition } from "./editions";
import type { Edition, Editions, TableEdition, TransferEdition } from "./file-format";
import { describePrice, endsOf, factorOf, type PricePair, pairPrices } from "./pair-prices";

/** Programmes do move a price this many times over, but seldom. */
const SURPRISING_FACTOR = 1.75;

interface Change {
  what: string;
  before: string;
  after: string;
}

interface Differences {
  changes: Change[];
  /** What is allowed, but is more often a slip. */
  cautions: string[];
}

/** What an edition changes on its first day. */
export interface Preview extends Differences {
  id: string;
  name: string;
  effectiveFrom: PlainDate;
  source: string;
}

/** For a file that has passed its checks. */
export function previewEditions(file: Editions, held: Editions): Preview[] {
  return allOf(file).map((edition) => {
    const { effectiveFrom, source } = edition;
    const earlier = allOf(file).filter((other) => other.effectiveFrom < effectiveFrom);
    const before = tariffOn(effectiveFrom, editionsOf([...allOf(held), ...earlier]));
    const { changes, cautions } = compare(edition, before);
    if (allOf(held).some((other) => isSameEdition(other, edition))) {
      cautions.unshift("It replaces the edition already added for that date.");
    }
    const name = nameOf(edition, before);
    return { id: idOf(edition), name, effectiveFrom, source, changes, cautions };
  });
}

function compare(edition: Edition, before: Tariff): Differences {
  if (!("table" in edition)) return compareTransfer(edition, before);
  const table = findTable(edition.table, before);
  if (!table) return { changes: [], cautions: ["The table has ended by that date."] };
  const pairs = pairPrices(table, edition);
  const prices = pairs.map((pair) => ({
    what: labelOf(pair),
    before: describePrice(pair.before),
    after: describePrice(pair.after),
  }));
  return {
    changes: [...prices, ...compareZones(table, edition)].filter(differs),
    cautions: pairs.flatMap((pair, index) => doubt(pair, pairs.slice(0, index)) ?? []),
  };
}

function differs({ before, after }: Change): boolean {
  return before !== after;
}

function labelOf({ trips, cabin }: PricePair): string {
  return `${trips}, ${CABIN_NAMES[cabin].toLowerCase()}`;
}

function isBelow(price: Price, other: Price): boolean {
  return price !== null && other !== null && endsOf(price)[0] < endsOf(other)[0];
}

/** `earlier` pairs are for shorter trips, or lower cabins of the same trips. */
function doubt(pair: PricePair, earlier: PricePair[]): string | undefined {
  const lowerCabin = earlier.findLast(({ trips, after }) => trips === pair.trips && after);
  const shorter =
    pair.path[0] === "bands" ? earlier.findLast(({ cabin }) => cabin === pair.cabin) : undefined;
  const dearer = [lowerCabin, shorter].find((other) => other && isBelow(pair.after, other.after));
  if (dearer) return `${labelOf(pair)} costs less than ${labelOf(dearer)}.`;
  if (factorOf(pair) < SURPRISING_FACTOR) return undefined;
  return `${labelOf(pair)} moves a long way, from ${describePrice(pair.before)} to ${describePrice(pair.after)}.`;
}

function zonesByPlace({ zones = {}, unzoned = [] }: TableEdition): Map<string, string> {
  const places = Object.values(zones).flatMap(({ name, countries = [], airports = [] }) =>
    [...countries, ...airports].map((code) => [code, name] as const),
  );
  return new Map([...places, ...unzoned.map((code) => [code, "no zone"] as const)]);
}

function compareZones(table: RewardTable, edition: TableEdition): Change[] {
  const [before, after] = [zonesByPlace(draftTable(table)), zonesByPlace(edition)];
  return [...new Set([...before.keys(), ...after.keys()])].map((code) => ({
    what: `Zone of ${code}`,
    before: before.get(code) ?? "not listed",
    after: after.get(code) ?? "not listed",
  }));
}

const TRANSFER_TERMS: Record<string, (rule: TransferRule | undefined) => string> = {
  Ratio: (rule) => (rule ? `${rule.ratio} for 1` : "no transfer"),
  Minimum: (rule) => (rule?.minimum ? formatPoints(rule.minimum) : "none"),
  Condition: (rule) => rule?.condition ?? "none",
  "Platinum Charge only": (rule) => (rule?.barredTier ? "yes" : "no"),
};

function compareTransfer(edition: TransferEdition, before: Tariff): Differences {
  const [old, next] = [findTransfer(edition.from, edition.to, before), toTransfer(edition)];
  const changes = Object.entries(TRANSFER_TERMS)
    .map(([what, describe]) => ({ what, before: describe(old), after: describe(next) }))
    .filter(differs);
  const factor = old && next ? Math.max(old.ratio / next.ratio, next.ratio / old.ratio) : 1;
  const isDoubtful = factor >= SURPRISING_FACTOR || (next && next.ratio < 1);
  const caution = "Check the ratio: it is the points sent for each one received.";
  return { changes, cautions: isDoubtful ? [caution] : [] };
}
