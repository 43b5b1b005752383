import type { BaseFare } from "../prices/base-fare";
import {
  estimateFare,
  estimateFromKnown,
  type KnownFare,
  type Product,
} from "../prices/estimate-fare";
import { forSeats, quotesForEveryLeg } from "../rewards/combine-quotes";
import { quoteRewards } from "../rewards/quote-rewards";
import type { Tariff } from "../rewards/tariff";
import type { FareEstimate, RouteLeg, RouteOption } from "../search/route-option";
import { seatedCount } from "../trip/party";
import type { Trip } from "../trip/trip";
import type { Itinerary } from "./find-itineraries";
import { itineraryNotes } from "./itinerary-notes";
import { type Routing, segmentsOf } from "./routing";

/** What every option of one search is priced from. */
export interface Pricing {
  trip: Trip;
  tariff: Tariff;
  base: BaseFare;
  lowCostOnRoute: boolean;
  known: KnownFare | undefined;
  /** Whether a low-cost option rivals the best. The known fare is then taken to be that one's. */
  hasLowCostOption: boolean;
}

export function optionFare(product: Product, pricing: Pricing): FareEstimate {
  const { trip, base, known, hasLowCostOption } = pricing;
  if (!known || product.cabin !== trip.cabin) return estimateFare(base, product, trip);
  return estimateFromKnown(known, base, { ...product, lowCostOnRoute: hasLowCostOption }, trip);
}

export function itineraryOption(itinerary: Itinerary, pricing: Pricing): RouteOption {
  const { trip, tariff, lowCostOnRoute } = pricing;
  const [{ main, lowCost }] = itinerary;
  const product = { cabin: main.cabinFor[trip.cabin], lowCost, lowCostOnRoute };
  const legs = itinerary.map((routing) => toLeg(routing, trip, tariff));
  return {
    id: legs.map(legId).join("_"),
    airlines: [...new Set(legs.flatMap((leg) => leg.segments.map(({ airline }) => airline)))],
    distanceOnly: false,
    fare: optionFare(product, pricing),
    legs,
    rewards: quotesForEveryLeg(legs.map((leg) => leg.rewards)),
    notes: itineraryNotes(itinerary, trip.cabin),
  };
}

function toLeg(routing: Routing, trip: Trip, tariff: Tariff): RouteLeg {
  const { services, main, miles, durationMins } = routing;
  const segments = segmentsOf(routing, trip.cabin);
  return {
    from: (services[0] ?? main).from.code,
    to: (services.at(-1) ?? main).to.code,
    miles,
    durationMins,
    segments,
    rewards: quoteRewards(segments, tariff).map((quote) => forSeats(quote, seatedCount(trip))),
  };
}

/** "MEL-QF-SIN-BA-LHR". */
function legId({ from, segments }: RouteLeg): string {
  return segments.reduce((id, { airline, to }) => `${id}-${airline}-${to}`, from);
}
