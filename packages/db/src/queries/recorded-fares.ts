import type { Market } from "@flights/core/oracle/market";
import type { PlainDate } from "@flights/core/time/plain-date";
import { and, between, desc, eq, gte, type SQL } from "drizzle-orm";
import type { Database } from "../database";
import { type RecordedBasis, recordedFares } from "../schema/recorded-fares";
import { saveLatest } from "./save-latest";

export interface RecordedTrip extends Omit<Market, "isReturn"> {
  departureDate: PlainDate;
  returnDate: PlainDate | null;
}

export interface RecordedFare extends RecordedTrip {
  seenOn: PlainDate;
  seenAt: Date;
  source: string;
  basis: RecordedBasis;
  /** Australian cents for one adult. */
  minor: number;
  airline: string | null;
}

export type DepartureWindow = Record<"first" | "last" | "seenSince", PlainDate>;

const { origin, destination, cabin, isReturn, departureDate, returnDate } = recordedFares;
const { seenOn, seenAt, source, basis, minor, airline } = recordedFares;
const KEY = { origin, destination, cabin, departureDate, returnDate, seenOn, source };
const SIGHTING = { seenAt, basis, minor, airline };
const FARE = { ...KEY, ...SIGHTING };

export function inMarket(market: Market): SQL | undefined {
  return and(
    eq(origin, market.origin),
    eq(destination, market.destination),
    eq(cabin, market.cabin),
    eq(isReturn, market.isReturn),
  );
}

/** Writes one batch. Keeping the day's last fare, not its lowest, stops repeats from lowering it. */
export function saveRecordedFares(db: Database, fares: RecordedFare[]): Promise<void> {
  return saveLatest(db, recordedFares, { key: KEY, values: SIGHTING }, fares);
}

/**
 * The fare of each trip that leaves from `first` to `last`: its lowest on the last day that it was
 * seen, since an older one may be gone.
 */
export function findLatestFares(
  db: Database,
  market: Market,
  { first, last, seenSince }: DepartureWindow,
): Promise<RecordedFare[]> {
  return db
    .selectDistinctOn([departureDate, returnDate], FARE)
    .from(recordedFares)
    .where(and(inMarket(market), between(departureDate, first, last), gte(seenOn, seenSince)))
    .orderBy(departureDate, returnDate, desc(seenOn), minor);
}

/** Every market that has recorded fares. It reads a whole index: not for a page's request. */
export function listMarkets(db: Database): Promise<Market[]> {
  return db.selectDistinct({ origin, destination, cabin, isReturn }).from(recordedFares);
}

/** All of a market's fares, oldest first, for a back-test. */
export function listMarketFares(db: Database, market: Market): Promise<RecordedFare[]> {
  return db.select(FARE).from(recordedFares).where(inMarket(market)).orderBy(seenOn);
}

export async function hasFaresSeenOn(db: Database, day: PlainDate): Promise<boolean> {
  const found = await db.select({ seenOn }).from(recordedFares).where(eq(seenOn, day)).limit(1);
  return found.length > 0;
}
