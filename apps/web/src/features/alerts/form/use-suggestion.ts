import type { TargetScope, WatchedTrip } from "@flights/core/alerts/alert";
import { formatMoney } from "@flights/core/format/money";
import { convert } from "@flights/core/money/exchange";
import { type Money, scaleMoney } from "@flights/core/money/money";
import { seatedCount } from "@flights/core/trip/party";
import type { Trip } from "@flights/core/trip/trip";
import { skipToken } from "@tanstack/react-query";
import { trpc } from "../../../shared/api/trpc";
import { useMoney, useRates } from "../../../shared/currency/use-money";
import { searchOf } from "../../../shared/search/search-of";
import { searchHref } from "../../../shared/search/search-url";
import { describeAmount } from "../describe-alert";
import { suggestTarget } from "./target";

/** What a search found for the whole party. */
export interface SearchedFare {
  trip: Trip;
  total: Money;
}

interface Suggestion {
  target: string;
  /** The fare that it comes from: "this search's fare of $1,200 each". */
  source: string;
}

function isSameTrip(a: Trip, b: Trip): boolean {
  return searchHref(searchOf(a)) === searchHref(searchOf(b));
}

/** A target from the searched fare while the trip is the one searched, and else from an estimate. */
export function useSuggestion(
  watched: WatchedTrip | undefined,
  scope: TargetScope,
  searched: SearchedFare | undefined,
): Suggestion | undefined {
  const { currency } = useMoney();
  const rates = useRates(currency !== "AUD");
  const isRoute = watched?.from && watched.to && watched.from !== watched.to;
  const trip = isRoute ? { ...watched, lastDepartDate: undefined } : undefined;
  const quoted = trip && searched && isSameTrip(trip, searched.trip) ? searched.total : undefined;
  const estimate = trpc.search.options.useQuery(trip && !quoted ? trip : skipToken).data?.fare;
  const fare = quoted ?? estimate?.likely;
  if (!trip || !fare) return undefined;

  const seats = seatedCount(trip);
  const total = convert(fare, currency, rates);
  const amount = describeAmount(scaleMoney(total, scope === "each" ? 1 / seats : 1), scope, trip);
  return {
    target: formatMoney(suggestTarget(total, scope, seats)),
    source: quoted
      ? `this search's fare of ${amount}`
      : `${estimate?.basis === "sample" ? "a sample" : "our"} estimate of ${amount}, which is not a live fare`,
  };
}
