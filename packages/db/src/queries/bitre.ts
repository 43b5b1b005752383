import type { FareSeries, OnTimeSeries } from "@flights/core/bitre/figures";
import { audCents, type Money } from "@flights/core/money/money";
import type { Month } from "@flights/core/time/month";
import { and, eq, sql } from "drizzle-orm";
import type { Database } from "../database";
import { bitreFares, bitreHoldings, bitreOnTime } from "../schema/bitre";

export type BitreHolding = typeof bitreHoldings.$inferSelect;

/** Airport codes. No Australian city has a code that is not also an airport's. */
interface Route {
  from: string;
  to: string;
}

/** A route's return fares, oldest first, whichever way it is flown. */
export async function findBitreFares(
  db: Database,
  { from, to }: Route,
): Promise<{ month: Month; fare: Money }[]> {
  const [airportA, airportB] = from < to ? [from, to] : [to, from];
  const [series] = await db
    .select()
    .from(bitreFares)
    .where(and(eq(bitreFares.airportA, airportA), eq(bitreFares.airportB, airportB)));
  return Object.entries(series?.months ?? {})
    .map(([month, cents]) => ({ month, fare: audCents(cents) }))
    .sort((a, b) => a.month.localeCompare(b.month));
}

export function listBitreFares(db: Database): Promise<FareSeries[]> {
  return db.select().from(bitreFares).orderBy(bitreFares.airportA, bitreFares.airportB);
}

/** Each airline's latest months in one direction. */
export function findBitreOnTime(db: Database, { from, to }: Route): Promise<OnTimeSeries[]> {
  return db
    .select()
    .from(bitreOnTime)
    .where(and(eq(bitreOnTime.origin, from), eq(bitreOnTime.destination, to)));
}

export function findBitreOnTimeFrom(db: Database, origin: string): Promise<OnTimeSeries[]> {
  return db.select().from(bitreOnTime).where(eq(bitreOnTime.origin, origin));
}

export function listBitreOnTime(db: Database): Promise<OnTimeSeries[]> {
  return db.select().from(bitreOnTime);
}

/** A data set that has never been imported is absent. */
export function listBitreHoldings(db: Database): Promise<BitreHolding[]> {
  return db.select().from(bitreHoldings).orderBy(bitreHoldings.dataset);
}

/** For a report on a database that may not have been migrated yet. */
export async function hasBitreTables(db: Database): Promise<boolean> {
  const [row] = await db.execute(sql`select to_regclass('bitre_holdings') is not null as found`);
  return row?.found === true;
}

/** Runs an import as one transaction. Other imports wait their turn, and readers do not. */
export function inBitreImport<T>(db: Database, work: (tx: Database) => Promise<T>): Promise<T> {
  return db.transaction(async (tx) => {
    await tx.execute(sql`lock table ${bitreHoldings} in exclusive mode`);
    return work(tx);
  });
}

export async function replaceBitreFares(tx: Database, series: FareSeries[]): Promise<void> {
  await tx.delete(bitreFares);
  await tx.insert(bitreFares).values(series);
}

export async function replaceBitreOnTime(tx: Database, series: OnTimeSeries[]): Promise<void> {
  await tx.delete(bitreOnTime);
  await tx.insert(bitreOnTime).values(series);
}

export async function saveBitreHolding(tx: Database, holding: BitreHolding): Promise<void> {
  await tx
    .insert(bitreHoldings)
    .values(holding)
    .onConflictDoUpdate({ target: bitreHoldings.dataset, set: holding });
}
