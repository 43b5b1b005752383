import { knownFareOf } from "@flights/core/oracle/known-fare";
import {
  EVIDENCE_LIMITS,
  type FareQuestion,
  type Market,
  type MarketEvidence,
} from "@flights/core/oracle/market";
import type { KnownFare } from "@flights/core/prices/estimate-fare";
import type { Database } from "@flights/db/database";
import { findPricedDestinations } from "@flights/db/queries/priced-destinations";
import { LRUCache } from "lru-cache";
import type { Logger } from "../logger";
import { loadEvidence } from "./load-evidence";
import { createOptionalRead } from "./optional-reads";

/** Evidence is held this long, and so is an answer worked from it. */
const HOLD_MS = 30_000;
const PATIENCE_MS = 1000;
const MAX_ORIGINS = 500;
const MAX_MARKETS = 300;
const MAX_TRIPS = 3000;

/** The oracle's estimates, up to a minute old, for searches too frequent to each read the database. */
export interface KnownFares {
  /** Gives nothing when the database is down or behind: route options can do without. */
  find(market: Market, question: FareQuestion): Promise<KnownFare | undefined>;
  /** The oracle has read this afresh, so nothing older should be said of the trip. */
  supersede(evidence: MarketEvidence, question: FareQuestion): void;
}

function marketKey({ origin, destination, cabin, isReturn }: Market): string {
  return [origin, destination, cabin, isReturn].join();
}

function tripKey(market: Market, { departDate, returnDate, today }: FareQuestion): string {
  return [marketKey(market), departDate, returnDate, today].join();
}

export function createKnownFares(db: Database, logger: Logger): KnownFares {
  const optionally = createOptionalRead(PATIENCE_MS, logger);
  const origins = new LRUCache<string, Set<string>>({
    max: MAX_ORIGINS,
    ttl: HOLD_MS,
    fetchMethod: (origin) =>
      optionally(async () => new Set(await findPricedDestinations(db, origin))),
    ignoreFetchAbort: true,
  });
  const markets = new LRUCache<string, MarketEvidence>({ max: MAX_MARKETS, ttl: HOLD_MS });
  const trips = new LRUCache<string, Promise<KnownFare | undefined>>({
    max: MAX_TRIPS,
    ttl: HOLD_MS,
  });

  function hold(evidence: MarketEvidence): void {
    const key = marketKey(evidence.market);
    // Short of the limit, these are all the market's quotes, and so serve any dates.
    if (evidence.quotes.length < EVIDENCE_LIMITS.routeQuotes) markets.set(key, evidence);
    else markets.delete(key);
  }

  async function evidenceFor(
    market: Market,
    question: FareQuestion,
  ): Promise<MarketEvidence | undefined> {
    const held = markets.get(marketKey(market));
    if (held) return held;
    // Most routes have no fares, and one read says so for every route out of an airport.
    const priced = await origins.fetch(market.origin);
    if (!priced) return undefined;
    if (!priced.has(market.destination)) return { market, quotes: [], months: [], survey: [] };
    const evidence = await optionally(() => loadEvidence(db, market, question));
    if (evidence) hold(evidence);
    return evidence;
  }

  async function work(market: Market, question: FareQuestion): Promise<KnownFare | undefined> {
    const evidence = await evidenceFor(market, question);
    if (evidence) return knownFareOf(evidence, question);
    trips.delete(tripKey(market, question));
    return undefined;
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

    supersede(evidence, question): void {
      const { market } = evidence;
      origins.get(market.origin)?.add(market.destination);
      hold(evidence);
      trips.delete(tripKey(market, question));
    },
  };
}
