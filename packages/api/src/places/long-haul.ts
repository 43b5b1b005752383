import {
  type CityPair,
  isAustralian,
  linksFrom,
  listedAirports,
} from "@flights/core/directory/directory";
import { bestRoutings, toStop, toWay, type Way } from "@flights/core/directory/ways";
import { segmentsOf } from "@flights/core/network/routing";
import type { Quote } from "@flights/core/rewards/quote";
import { quoteRewards } from "@flights/core/rewards/quote-rewards";
import type { Tariff } from "@flights/core/rewards/tariff";
import type { PlainDate } from "@flights/core/time/plain-date";
import type { Cabin } from "@flights/core/trip/cabin";
import { type Nonstop, toNonstop } from "./nonstop";

const LONGEST_SHOWN = 8;

export interface LongRoute extends Nonstop {
  from: Nonstop["to"];
}

export interface PricedWay extends Way {
  /** For one adult, one way. */
  quotes: Quote[];
}

export function longestRoutes(today: PlainDate): LongRoute[] {
  return listedAirports()
    .filter(isAustralian)
    .flatMap(({ code }) => linksFrom(code))
    .sort((a, b) => b.miles - a.miles)
    .flatMap((link) => {
      const nonstop = toNonstop(link, today);
      return nonstop ? { ...nonstop, from: toStop(link.from.airport) } : [];
    })
    .slice(0, LONGEST_SHOWN);
}

export function compareWays(pair: CityPair, cabin: Cabin, tariff: Tariff): PricedWay[] {
  const { day: today } = tariff;
  return bestRoutings(pair, { cabin, extraStops: 1, today })
    .sort((a, b) => a.durationMins - b.durationMins)
    .map((routing) => ({
      ...toWay(routing, cabin, today),
      quotes: quoteRewards(segmentsOf(routing, cabin), tariff),
    }));
}
