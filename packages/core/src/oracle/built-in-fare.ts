import type { TripDates } from "../flexible/trip-dates";
import { offersLowCost } from "../network/find-itineraries";
import { hasLowCostNonstop } from "../network/network";
import { findPlace, mainAirport } from "../places/find-place";
import { baseFare } from "../prices/base-fare";
import { estimateFare } from "../prices/estimate-fare";
import type { FareEstimate } from "../search/route-option";
import { ONE_ADULT } from "./adult-fare";
import type { Market } from "./market";

/** The range of the market's cheapest fare by the figures that ship, as route options give it. */
export function builtInFare(market: Market, dates: TripDates): FareEstimate | undefined {
  const [from, to] = [findPlace(market.origin), findPlace(market.destination)];
  if (!from || !to) return undefined;
  const [origin, destination] = [mainAirport(from), mainAirport(to)];
  if (origin === destination) return undefined;
  const { cabin } = market;
  const { departDate } = dates;
  const returnDate = market.isReturn ? (dates.returnDate ?? departDate) : undefined;
  const trip = { ...ONE_ADULT, from: from.code, to: to.code, departDate, returnDate, cabin };
  const base = baseFare(origin, destination, returnDate ? [departDate, returnDate] : [departDate]);
  const lowCostOnRoute = hasLowCostNonstop(origin, destination);
  // A surveyed fare is already the route's cheapest, so it needs no search for routings.
  const isSurveyed = base.describes === "cheapest";
  const lowCost = isSurveyed
    ? lowCostOnRoute && cabin === "economy"
    : offersLowCost({ trip, from, to });
  return estimateFare(base, { cabin, lowCost, lowCostOnRoute }, trip);
}
