import type { Fare } from "@flights/core/flights/fare";
import type { FlightResults } from "@flights/core/search/flight";
import type { Database } from "@flights/db/database";
import { findCachedFares, saveCachedFares } from "@flights/db/queries/fare-cache";
import { LRUCache } from "lru-cache";
import type { Logger } from "../logger";
import type { FoundFares, SearchPurpose } from "./ask-providers";
import { isLasting, withFailure } from "./unavailable";

/** Kiwi sometimes answers with nothing, and then with flights ten seconds later. */
const BRIEF_SECONDS = 10;
/** Short enough that a traveller who reads of a failed source and tries again does reach it. */
const PARTIAL_SECONDS = 3;
/** About 500 searches. Counted in flights, since those are what take the memory. */
const MAX_FLIGHTS_IN_MEMORY = 7500;

/** Works out the reply for some fares. Memory holds replies; the database holds what was found. */
type Pricer = (fares: Fare[]) => FlightResults;

export interface FareCache {
  /** What this process holds, with no waiting. */
  peek(key: string, purpose?: SearchPurpose): FlightResults | undefined;
  /** What another process has found, if the database is shared. */
  load(key: string, price: Pricer, purpose?: SearchPurpose): Promise<FlightResults | undefined>;
  save(key: string, found: FoundFares, results: FlightResults): Promise<void>;
}

interface CacheDependencies {
  fareCacheSeconds: number;
  sharedDb: Database | null;
  now: () => Date;
  logger: Logger;
}

/** An answer that spared a provider is kept apart, where only background searches look. */
function sparingKey(key: string): string {
  return `${key} sparing`;
}

function keysFor(key: string, purpose: SearchPurpose): string[] {
  return purpose === "background" ? [key, sparingKey(key)] : [key];
}

function longestLife({ fares, failure }: FoundFares): number {
  if (failure && !isLasting(failure)) return PARTIAL_SECONDS;
  return fares.length > 0 ? Number.POSITIVE_INFINITY : BRIEF_SECONDS;
}

export function createFareCache(dependencies: CacheDependencies): FareCache {
  const { fareCacheSeconds: seconds, sharedDb, now, logger } = dependencies;
  const memory = new LRUCache<string, { results: FlightResults; expiresAt: Date }>({
    maxSize: MAX_FLIGHTS_IN_MEMORY,
    sizeCalculation: ({ results }) => results.flights.length + 1,
  });

  function carryOn(error: unknown): undefined {
    logger.error({ err: error }, "The shared fare cache failed; searching without it");
  }

  return {
    peek(key, purpose = "traveller"): FlightResults | undefined {
      return keysFor(key, purpose)
        .map((each) => memory.get(each))
        .find((entry) => entry && entry.expiresAt.getTime() > now().getTime())?.results;
    },

    async load(key, price, purpose = "traveller"): Promise<FlightResults | undefined> {
      if (!sharedDb || seconds === 0) return undefined;
      for (const each of keysFor(key, purpose)) {
        const stored = await findCachedFares(sharedDb, each, now()).catch(carryOn);
        if (!stored) continue;
        const results = withFailure(price(stored.fares), stored.failure ?? undefined);
        memory.set(each, { results, expiresAt: stored.expiresAt });
        return results;
      }
      return undefined;
    },

    async save(searchKey, found, results): Promise<void> {
      if (seconds === 0) return;
      const { fares, failure = null, spared } = found;
      const key = spared ? sparingKey(searchKey) : searchKey;
      const lifeSeconds = Math.min(seconds, longestLife(found));
      const expiresAt = new Date(now().getTime() + lifeSeconds * 1000);
      memory.set(key, { results, expiresAt });
      if (!sharedDb) return;
      await saveCachedFares(sharedDb, key, { fares, failure, expiresAt }).catch(carryOn);
    },
  };
}
