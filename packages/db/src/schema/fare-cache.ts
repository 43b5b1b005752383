import type { Fare } from "@flights/core/flights/fare";
import type { FareFailure } from "@flights/core/search/flight";
import { index, jsonb, pgTable, text, timestamp } from "drizzle-orm/pg-core";

/**
 * Providers' recent answers, for the processes that share a PostgreSQL server. During an upgrade
 * two releases read it, so a release that changes `Fare` must change its keys too.
 */
export const fareCache = pgTable(
  "fare_cache",
  {
    key: text("key").primaryKey(),
    fares: jsonb("fares").$type<Fare[]>().notNull(),
    /** Set when a source failed, so that `fares` may not be all there is. */
    failure: jsonb("failure").$type<FareFailure>(),
    expiresAt: timestamp("expires_at", { withTimezone: true }).notNull(),
  },
  (table) => [index("fare_cache_expires_at_idx").on(table.expiresAt)],
);
