import { countOf } from "@flights/core/format/words";
import type { Database } from "@flights/db/database";
import { rateLimitStore } from "@flights/db/queries/rate-limits";
import {
  type RateLimiterAbstract,
  RateLimiterMemory,
  RateLimiterPostgres,
  RateLimiterRes,
} from "rate-limiter-flexible";
import { RateLimitError } from "../errors";

interface Allowance {
  period: string;
  seconds: number;
  searches: number;
}

interface Limit {
  /** Keeps one limit's counts apart from another's. */
  key: string;
  /** What is counted, in the plural. */
  counts: string;
  allowances: Allowance[];
}

/**
 * A minute's allowance covers several people behind one address each running a six-leg search.
 * A day's keeps one visitor from spending a provider's whole budget.
 */
export const LIVE_SEARCH_LIMIT: Limit = {
  key: "live-search",
  counts: "live searches",
  allowances: [
    { period: "minute", seconds: 60, searches: 60 },
    { period: "day", seconds: 86_400, searches: 1000 },
  ],
};

export interface VisitorLimit {
  /** Counts a search that will reach a provider, or rejects with a `RateLimitError`. */
  spend(visitor: string): Promise<void>;
}

const NO_VISITOR_LIMIT: VisitorLimit = { spend: () => Promise.resolve() };

function createLimiter(
  key: string,
  allowance: Allowance,
  sharedDb: Database | null,
): RateLimiterAbstract {
  const options = {
    keyPrefix: `${key}-${allowance.period}`,
    points: allowance.searches,
    duration: allowance.seconds,
  };
  const inMemory = new RateLimiterMemory(options);
  if (!sharedDb) return inMemory;
  const { client, tableName } = rateLimitStore(sharedDb);
  return new RateLimiterPostgres({
    ...options,
    storeClient: client,
    storeType: "client",
    tableName,
    tableCreated: true,
    clearExpiredByTimeout: false,
    insuranceLimiter: inMemory,
  });
}

export function describeWait(seconds: number): string {
  if (seconds <= 90) return countOf(seconds, "second");
  if (seconds <= 90 * 60) return countOf(Math.ceil(seconds / 60), "minute");
  return countOf(Math.ceil(seconds / 3600), "hour");
}

function limitReached(
  counts: string,
  { searches, period }: Allowance,
  refusal: RateLimiterRes,
): RateLimitError {
  const seconds = Math.max(Math.ceil(refusal.msBeforeNext / 1000), 1);
  const limit = `You've reached the limit of ${searches} ${counts} a ${period}.`;
  return new RateLimitError(`${limit} Try again in ${describeWait(seconds)}.`, seconds);
}

export function createVisitorLimit(
  { key, counts, allowances }: Limit,
  { sharedDb, rateLimit }: { sharedDb: Database | null; rateLimit: boolean },
): VisitorLimit {
  if (!rateLimit) return NO_VISITOR_LIMIT;
  const limits = allowances.map((allowance) => ({
    allowance,
    limiter: createLimiter(key, allowance, sharedDb),
  }));
  return {
    async spend(visitor): Promise<void> {
      for (const { allowance, limiter } of limits) {
        await limiter.consume(visitor).catch((refusal: unknown) => {
          throw refusal instanceof RateLimiterRes
            ? limitReached(counts, allowance, refusal)
            : refusal;
        });
      }
    },
  };
}
