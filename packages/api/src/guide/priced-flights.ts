import { network } from "@flights/core/network/network";
import { alwaysFlies, type Service } from "@flights/core/network/service";
import type { ProgrammeId } from "@flights/core/rewards/programmes";
import type { Quote } from "@flights/core/rewards/quote";
import { quoteRewards } from "@flights/core/rewards/quote-rewards";
import type { Tariff } from "@flights/core/rewards/tariff";
import { CABINS, type Cabin } from "@flights/core/trip/cabin";
import type { Segment } from "@flights/core/trip/segment";
import { findTransfer, sourcePointsFor } from "@flights/core/wallet/transfers";

/** Where most readers start, the busiest first. */
const HOME_AIRPORTS = ["SYD", "MEL", "BNE", "PER", "ADL"];

/** A nonstop flight in one cabin: enough to name it and to link to its search. */
export interface GuideFlight extends Segment {
  fromCity: string;
  toCity: string;
  miles: number;
}

export interface PricedFlight {
  flight: GuideFlight;
  /** The destination's. */
  country: string;
  /** The departures from the destination, as a measure of how well known it is. */
  prominence: number;
  /** For one adult, one way. Only prices read from a table: no estimates. */
  quotes: Quote[];
}

/** Every year-round nonstop flight from the big capitals, in each cabin that it sells. */
export function priceHomeFlights(tariff: Tariff): PricedFlight[] {
  const links = HOME_AIRPORTS.flatMap((code) => [...(network().get(code)?.linksTo.values() ?? [])]);
  return links.flatMap((link) =>
    link.services
      .filter(alwaysFlies)
      .flatMap(flightsOf)
      .map((flight) => ({
        flight,
        country: link.to.airport.countryCode,
        prominence: link.to.serviceCount,
        quotes: quoteRewards([flight], tariff).filter((quote) => quote.basis === "chart"),
      })),
  );
}

function flightsOf({ carrier, from, to, miles, cabinFor }: Service): GuideFlight[] {
  const route = { from: from.code, fromCity: from.city, to: to.code, toCity: to.city, miles };
  const isSold = (cabin: Cabin): boolean => cabinFor[cabin] === cabin;
  return CABINS.filter(isSold).map((cabin) => ({ ...route, airline: carrier.code, cabin }));
}

export function quoteIn(priced: PricedFlight, programme: ProgrammeId): Quote | undefined {
  return priced.quotes.find((quote) => quote.programme === programme);
}

/** Points in different programmes compare fairly only by what each costs in one that feeds both. */
export function inAmexPoints({ programme, points }: Quote, tariff: Tariff): number | undefined {
  const rule = findTransfer("AMEX", programme, tariff);
  return rule && sourcePointsFor(points, rule);
}

/** The same in both directions. */
export function routeKey({ fromCity, toCity }: GuideFlight): string {
  return [fromCity, toCity].sort().join("–");
}
