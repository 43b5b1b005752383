import { knownFareOf } from "@flights/core/oracle/known-fare";
import {
  EVIDENCE_LIMITS,
  type FareQuestion,
  type Market,
  type MarketEvidence,
} from "@flights/core/oracle/market";
import { oracleEstimate } from "@flights/core/oracle/oracle-estimate";
import type { KnownFare } from "@flights/core/prices/estimate-fare";
import type { Database } from "@flights/db/database";
import { LRUCache } from "lru-cache";
import type { Logger } from "../logger";
import { loadEvidence } from "./load-evidence";

/** Evidence is held this long, and so is an answer worked from it. */
const HOLD_MS = 30_000;
const MAX_MARKETS = 300;
const MAX_TRIPS = 3000;

/** The oracle's estimates, up to a minute old, for searches too frequent to each read the database. */
export interface KnownFares {
  /** Never rejects: route options can do without. */
  find(market: Market, question: FareQuestion): Promise<KnownFare | undefined>;
  /** The oracle has read the market afresh, so nothing older should be said of this trip. */
  forget(market: Market, question: FareQuestion): void;
}

function marketKey({ origin, destination, cabin, isReturn }: Market): string {
  return [origin, destination, cabin, isReturn].join();
}

function tripKey(market: Market, { departDate, returnDate, today }: FareQuestion): string {
  return [marketKey(market), departDate, returnDate, today].join();
}

export function createKnownFares(db: Database, logger: Logger): KnownFares {
  const markets = new LRUCache<string, MarketEvidence>({ max: MAX_MARKETS, ttl: HOLD_MS });
  const trips = new LRUCache<string, Promise<KnownFare | undefined>>({
    max: MAX_TRIPS,
    ttl: HOLD_MS,
  });

  async function evidenceFor(market: Market, question: FareQuestion): Promise<MarketEvidence> {
    const held = markets.get(marketKey(market));
    if (held) return held;
    const evidence = await loadEvidence(db, market, question);
    // Short of the limit, these are all the market's quotes, and so serve any dates.
    if (evidence.quotes.length < EVIDENCE_LIMITS.routeQuotes) {
      markets.set(marketKey(market), evidence);
    }
    return evidence;
  }

  async function work(market: Market, question: FareQuestion): Promise<KnownFare | undefined> {
    try {
      return knownFareOf(oracleEstimate(await evidenceFor(market, question), question), question);
    } catch (err) {
      logger.warn({ err }, "Route options could not use the recorded fares");
      return undefined;
    }
  }

  return {
    find(market, question): Promise<KnownFare | undefined> {
      const key = tripKey(market, question);
      const held = trips.get(key);
      if (held) return held;
      const fare = work(market, question);
      trips.set(key, fare);
      return fare;
    },

    forget(market, question): void {
      markets.delete(marketKey(market));
      trips.delete(tripKey(market, question));
    },
  };
}
