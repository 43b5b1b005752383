import {
  type DayPrice,
  type KnownFares,
  type PricedDates,
  priceFromResults,
} from "@flights/core/flexible/day-price";
import {
  CHECKS_AT_ONCE,
  fitsBetween,
  isSameDates,
  nearestFirst,
} from "@flights/core/flexible/trip-dates";
import type { Month } from "@flights/core/time/month";
import type { Trip } from "@flights/core/trip/trip";
import { type UseQueryOptions, useQueries, useQueryClient } from "@tanstack/react-query";
import { getQueryKey } from "@trpc/react-query";
import pLimit from "p-limit";
import { describeFailure } from "../../shared/api/describe-failure";
import { type ApiClient, trpc } from "../../shared/api/trpc";
import { lastBookableDay } from "../../shared/search/search-rules";
import { useToday } from "../../shared/time/today";

const FRESH_MS = 5 * 60_000;
const UNCHECKED: DayPrice = { status: "unchecked" };
const inTurn = pLimit(CHECKS_AT_ONCE);

export interface Day extends PricedDates {
  /** False for dates that have passed, are too far off, or return before they leave. */
  possible: boolean;
  checking: boolean;
  /** Why the last check failed, even where an earlier fare is still on show. */
  failure: string | undefined;
  /** Absent where a check cannot be made, or has just been. */
  check: (() => void) | undefined;
}

export interface DayPrices {
  days: Day[];
  known: KnownFares | undefined;
  loading: boolean;
  /** Each reason that something could not be loaded or checked, once. */
  failures: string[];
  /** Absent when there is nothing to check. */
  checkAll: (() => void) | undefined;
}

function checkQuery(client: ApiClient, trip: Trip): UseQueryOptions<DayPrice> {
  return {
    queryKey: getQueryKey(trpc.dates.check, trip, "query"),
    // A check that nobody is waiting for by its turn is aborted, and so spends nothing.
    queryFn: ({ signal }): Promise<DayPrice> =>
      inTurn(() => {
        signal.throwIfAborted();
        return client.dates.check.query(trip, { signal });
      }).catch((error) => ({ status: "failed", message: describeFailure(error).message })),
    enabled: false,
  };
}

/**
 * The best that is known of each of `trips`: this visitor's searches and checks, then recorded
 * fares. It spends nothing until a check is asked for, and every view shares the answers.
 */
export function useDayPrices(chosen: Trip, trips: Trip[], month?: Month): DayPrices {
  const today = useToday();
  const queryClient = useQueryClient();
  const { client } = trpc.useUtils();
  const recorded = trpc.dates.known.useQuery({ ...chosen, month });
  const searches = trpc.useQueries((api) =>
    trips.map((trip) => api.search.flights(trip, { enabled: false })),
  );
  const checks = useQueries({ queries: trips.map((trip) => checkQuery(client, trip)) });
  const known = recorded.data;
  const earliest = known?.earliest ?? today;

  const days = trips.map((trip, at): Day => {
    const [search, check] = [searches[at], checks[at]];
    const [latest, earlier] = [
      { price: check?.data, at: check?.dataUpdatedAt ?? 0 },
      { price: search?.data && priceFromResults(search.data), at: search?.dataUpdatedAt ?? 0 },
    ].sort((a, b) => b.at - a.at);
    const answer = [latest, earlier].find((it) => it?.price && it.price.status !== "failed");
    const fare = known?.fares.find((seen) => isSameDates(seen, trip))?.fare;
    const checking = Boolean(check?.isFetching || search?.isFetching);
    const isFresh = answer !== undefined && Date.now() - answer.at < FRESH_MS;
    const inReach = known?.checkableUntil && fitsBetween(trip, earliest, known.checkableUntil);
    const failed = inReach && latest?.price?.status === "failed" ? latest.price : undefined;
    return {
      departDate: trip.departDate,
      returnDate: trip.returnDate,
      price: answer?.price ?? (fare ? { status: "priced", fare } : (failed ?? UNCHECKED)),
      possible: fitsBetween(trip, earliest, lastBookableDay(today)),
      checking,
      failure: checking ? undefined : failed?.message,
      check:
        inReach && !isFresh && !checking
          ? () => void queryClient.prefetchQuery({ ...checkQuery(client, trip), staleTime: 0 })
          : undefined,
    };
  });

  const due = nearestFirst(days, chosen.departDate).filter((day) => day.check);
  const loadFailure = recorded.error && describeFailure(recorded.error).message;
  return {
    days,
    known,
    loading: recorded.isPending,
    failures: [...new Set([loadFailure, ...days.map((day) => day.failure)])].flatMap(
      (m) => m ?? [],
    ),
    checkAll:
      due.length > 0
        ? () => {
            for (const day of due) day.check?.();
          }
        : undefined,
  };
}
