import type { PlainDate } from "@flights/core/time/plain-date";
import type { Trip } from "@flights/core/trip/trip";
import { and, between, desc, eq, gte, isNotNull, isNull, lt } from "drizzle-orm";
import type { Database } from "../database";
import { partyFares } from "../schema/party-fares";
import type { DepartureWindow } from "./recorded-fares";
import { saveLatest } from "./save-latest";

export type PartyFare = typeof partyFares.$inferSelect;

const { origin, destination, cabin, departureDate, returnDate, source } = partyFares;
const { adults, children, infants, bags, directOnly, seenOn, seenAt, totalMinor } = partyFares;
const PARTY = { adults, children, infants, bags, directOnly };
const KEY = { origin, destination, cabin, ...PARTY, departureDate, returnDate, source };

/** Writes one batch. A source's fare for a search replaces its earlier one. */
export function savePartyFares(db: Database, fares: PartyFare[]): Promise<void> {
  const values = { seenOn, seenAt, basis: partyFares.basis, totalMinor };
  return saveLatest(db, partyFares, { key: KEY, values }, fares);
}

/** For each pair of dates on which this very search was made, the lowest fare of its last day. */
export function findPartyFares(
  db: Database,
  trip: Trip,
  { first, last, seenSince }: DepartureWindow,
): Promise<PartyFare[]> {
  return db
    .selectDistinctOn([departureDate, returnDate])
    .from(partyFares)
    .where(
      and(
        eq(origin, trip.from),
        eq(destination, trip.to),
        eq(cabin, trip.cabin),
        eq(adults, trip.adults),
        eq(children, trip.children),
        eq(infants, trip.infants),
        eq(bags, trip.bags),
        eq(directOnly, trip.directOnly),
        between(departureDate, first, last),
        trip.returnDate ? isNotNull(returnDate) : isNull(returnDate),
        gte(seenOn, seenSince),
      ),
    )
    .orderBy(departureDate, returnDate, desc(seenOn), totalMinor);
}

export async function deletePartyFaresSeenBefore(db: Database, day: PlainDate): Promise<void> {
  await db.delete(partyFares).where(lt(seenOn, day));
}
