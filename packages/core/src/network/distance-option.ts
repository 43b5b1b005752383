import type { Airport } from "../places/airports";
import { milesBetween } from "../places/distance";
import { forSeats, quotesForEveryLeg } from "../rewards/combine-quotes";
import { quoteByDistance } from "../rewards/quote-by-distance";
import type { RouteLeg, RouteOption } from "../search/route-option";
import { seatedCount } from "../trip/party";
import { blockMins } from "./durations";
import { optionFare, type Pricing } from "./itinerary-option";

export const NO_KNOWN_AIRLINE =
  "We don't know who flies this trip on one ticket, so it is priced by distance alone. The time is for a nonstop flight, which may not exist.";

export const NO_KNOWN_NONSTOP =
  "We know of no nonstop flight on your dates, so this is priced by distance alone. There are connecting flights: turn off direct only to see them.";

/** The option for a trip that we know no flights for. */
export function distanceOption(
  from: Airport,
  to: Airport,
  pricing: Pricing,
  note: string,
): RouteOption {
  const { trip } = pricing;
  const legs = [toLeg(from, to, pricing), ...(trip.returnDate ? [toLeg(to, from, pricing)] : [])];
  const product = { cabin: trip.cabin, lowCost: false, lowCostOnRoute: false };
  return {
    id: `${from.code}-${to.code}-by-distance`,
    airlines: [],
    distanceOnly: true,
    fare: optionFare(product, pricing),
    legs,
    rewards: quotesForEveryLeg(legs.map((leg) => leg.rewards)),
    notes: [note],
  };
}

function toLeg(from: Airport, to: Airport, { trip, tariff }: Pricing): RouteLeg {
  const quotes = quoteByDistance({ from: from.code, to: to.code, cabin: trip.cabin }, tariff);
  return {
    from: from.code,
    to: to.code,
    miles: milesBetween(from.code, to.code),
    durationMins: blockMins(from, to),
    segments: [],
    rewards: quotes.map((quote) => forSeats(quote, seatedCount(trip))),
  };
}
