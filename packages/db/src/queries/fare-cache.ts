import type { Fare } from "@flights/core/flights/fare";
import type { FareFailure } from "@flights/core/search/flight";
import { and, eq, gt, lte } from "drizzle-orm";
import type { Database } from "../database";
import { fareCache } from "../schema/fare-cache";

export interface CachedFares {
  fares: Fare[];
  failure: FareFailure | null;
  expiresAt: Date;
}

export async function findCachedFares(
  db: Database,
  key: string,
  now: Date,
): Promise<CachedFares | undefined> {
  const [row] = await db
    .select({ fares: fareCache.fares, failure: fareCache.failure, expiresAt: fareCache.expiresAt })
    .from(fareCache)
    .where(and(eq(fareCache.key, key), gt(fareCache.expiresAt, now)));
  return row;
}

export async function saveCachedFares(
  db: Database,
  key: string,
  entry: CachedFares,
): Promise<void> {
  await db
    .insert(fareCache)
    .values({ key, ...entry })
    .onConflictDoUpdate({ target: fareCache.key, set: entry });
}

export async function deleteExpiredFares(db: Database, now: Date): Promise<number> {
  const { count } = await db.delete(fareCache).where(lte(fareCache.expiresAt, now));
  return count;
}
