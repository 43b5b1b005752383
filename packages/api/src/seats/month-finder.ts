import { mainAirport } from "@flights/core/places/find-place";
import type { Place } from "@flights/core/places/place";
import type { SeatAnswer } from "@flights/core/seats/seen-reward";
import { firstDayOf, lastDayOf, type Month } from "@flights/core/time/month";
import type { Database } from "@flights/db/database";
import { reserveProviderCall } from "@flights/db/queries/provider-usage";
import { ProviderError } from "@flights/providers/provider-error";
import type { SeatProvider } from "@flights/providers/seat-provider";
import { LRUCache } from "lru-cache";
import type { Calendar } from "../calendar";
import { RateLimitError } from "../errors";
import type { Logger } from "../logger";
import { backgroundBudget } from "../search/background-share";
import { providerFailure } from "../search/unavailable";
import { createVisitorLimit } from "../search/visitor-limit";

/** Sightings are hours or days old when we get them, so asking again sooner would buy little. */
const CACHE_MS = 30 * 60_000;
const MAX_REWARDS_IN_MEMORY = 30_000;

/** Lower than live searches', since the seat source's whole budget is under 1,000 calls a day. */
const SEAT_CHECK_LIMIT = {
  key: "seat-check",
  counts: "seat checks",
  allowances: [
    { period: "minute", seconds: 60, searches: 30 },
    { period: "day", seconds: 86_400, searches: 200 },
  ],
};

interface RouteMonth {
  from: Place;
  to: Place;
  month: Month;
}

/** Scheduled work has no visitor, and spends only the background share of the budget. */
export type MonthFinder = (route: RouteMonth, visitor: string | null) => Promise<SeatAnswer>;

interface FinderDependencies {
  sharedDb: Database | null;
  rateLimit: boolean;
  db: Database;
  calendar: Calendar;
  now: () => Date;
  logger: Logger;
}

/**
 * Finds a month of seats in every cabin. That costs the same one call as a single day, and then
 * serves the search, its calendar and every other day and cabin that the traveller tries.
 */
export function createMonthFinder(
  provider: SeatProvider,
  dependencies: FinderDependencies,
): MonthFinder {
  const { db, calendar, now, logger } = dependencies;
  const visitorLimit = createVisitorLimit(SEAT_CHECK_LIMIT, dependencies);
  const { id, name, dailyBudget } = provider;
  const underWay = new Map<string, Promise<SeatAnswer>>();
  const cache = new LRUCache<string, { seats: SeatAnswer; expiresAt: number }>({
    maxSize: MAX_REWARDS_IN_MEMORY,
  });

  async function ask(
    key: string,
    { from, to, month }: RouteMonth,
    budget: number,
  ): Promise<SeatAnswer> {
    const today = calendar.today(mainAirport(from).timeZone);
    const search = {
      origins: from.airports,
      destinations: to.airports,
      firstDate: today.startsWith(month) ? today : firstDayOf(month),
      lastDate: lastDayOf(month),
    };
    const about = { provider: id, from: from.code, to: to.code, month };
    try {
      const { seats, skipped } = await provider.search(search, () =>
        reserveProviderCall(db, { provider: id, day: calendar.today("UTC"), budget }),
      );
      if (skipped.length > 0) logger.warn({ ...about, skipped }, "Skipped some reward seats");
      const expiresAt = now().getTime() + CACHE_MS;
      cache.set(key, { seats, expiresAt }, { size: seats.rewards.length + 1 });
      return seats;
    } catch (error) {
      if (!(error instanceof ProviderError)) throw error;
      logger.warn({ ...about, reason: error.reason, detail: error.message }, "No reward seats");
      return { status: "unavailable", message: providerFailure(error.reason, name).message };
    }
  }

  return async function find(route, visitor): Promise<SeatAnswer> {
    const key = `${route.from.code} ${route.to.code} ${route.month}`;
    const cached = cache.get(key);
    if (cached && cached.expiresAt > now().getTime()) return cached.seats;

    // A traveller does not join a call that the smaller budget may refuse.
    const budget = visitor === null ? backgroundBudget(provider) : dailyBudget;
    const task = `${key} ${budget}`;
    const joined = underWay.get(task);
    if (joined) {
      return joined.catch((error: unknown) => {
        // The limit that stopped the call was its starter's, and need not be this visitor's.
        if (error instanceof RateLimitError) return find(route, visitor);
        throw error;
      });
    }

    const started = (visitor === null ? Promise.resolve() : visitorLimit.spend(visitor))
      .then(() => ask(key, route, budget))
      .finally(() => underWay.delete(task));
    underWay.set(task, started);
    return started;
  };
}
