import { type CityPair, linksFrom, listedRoutes } from "@flights/core/directory/directory";
import { bestRoutings, toWay, type Way } from "@flights/core/directory/ways";
import { cheapestRewards } from "@flights/core/explore/cheapest-rewards";
import { type WorldRegion, worldRegionOf } from "@flights/core/explore/world-regions";
import type { PriceHistory, UsualFare } from "@flights/core/oracle/answers";
import { kmBetween } from "@flights/core/places/distance";
import { getPlace, mainAirport } from "@flights/core/places/find-place";
import type { Place } from "@flights/core/places/place";
import type { Quote } from "@flights/core/rewards/quote";
import type { Tariff } from "@flights/core/rewards/tariff";
import { addDays, type PlainDate } from "@flights/core/time/plain-date";
import { minutesAhead } from "@flights/core/time/time-difference";
import { CABINS, type Cabin } from "@flights/core/trip/cabin";
import type { Punctuality } from "../bitre/punctuality";
import type { BitreService } from "../bitre/service";
import { oracleInputSchema } from "../oracle/schemas";
import type { OracleService } from "../oracle/service";

/** Far enough off to be an ordinary booking. */
const DAYS_AHEAD = 45;
const RELATED_EACH_END = 6;

export interface RouteSources {
  oracle: OracleService;
  bitre: BitreService;
}

/** One cabin's prices for one adult, one way. */
interface CabinPrices {
  cabin: Cabin;
  typical: UsualFare | null;
  rewards: { quote: Quote; airlines: string[]; stops: number }[];
}

export interface RouteGuide extends CityPair, Pick<PriceHistory, "seasonal" | "holidayMonths"> {
  /** False for a pair that only connections serve, of which there are too many to list. */
  isListed: boolean;
  km: number;
  /** Of the destination's clocks, today. */
  minutesAhead: number;
  /** The departure that typical fares are for. */
  departDate: PlainDate;
  /** Never empty. */
  ways: Way[];
  cabins: CabinPrices[];
  punctuality: Punctuality | null;
  related: { from: string; to: string }[];
  /** Those at either end that have a page. */
  airports: Place[];
}

export async function buildRouteGuide(
  pair: CityPair,
  tariff: Tariff,
  { oracle, bitre }: RouteSources,
): Promise<RouteGuide | null> {
  const { from, to } = pair;
  const { day: today } = tariff;
  const ways = waysToFly(pair, today);
  if (ways.length === 0) return null;

  const [origin, destination] = [mainAirport(from), mainAirport(to)];
  const departDate = addDays(today, DAYS_AHEAD);
  const trip = { origin: from.code, destination: to.code, departureDate: departDate };
  const sold = CABINS.filter((cabin) => ways.some(({ cabins }) => cabins.includes(cabin)));
  const histories = await Promise.all(
    sold.map((cabin) => oracle.history(oracleInputSchema.parse({ ...trip, cabin }))),
  );
  const [economy] = histories;
  return {
    ...pair,
    isListed: listedRoutes().some((route) => route.from === from && route.to === to),
    km: kmBetween(origin.code, destination.code),
    minutesAhead: minutesAhead(destination.timeZone, origin.timeZone, today),
    departDate,
    ways,
    cabins: sold.map((cabin, index) => ({
      cabin,
      typical: histories[index]?.typical ?? null,
      rewards: cheapestRewards(from, to, cabin, tariff).map(({ out, segments }) => ({
        quote: out,
        airlines: [...new Set(segments.map(({ airline }) => airline))],
        stops: segments.length - 1,
      })),
    })),
    seasonal: economy?.seasonal ?? null,
    holidayMonths: economy?.holidayMonths ?? [],
    punctuality: await bitre.punctuality({ from: from.code, to: to.code }),
    related: relatedRoutes(pair, today),
    airports: [...from.airports, ...to.airports]
      .filter((code) => linksFrom(code).length > 0)
      .map(getPlace),
  };
}

function waysToFly(pair: CityPair, today: PlainDate): Way[] {
  return bestRoutings(pair, { cabin: "economy", extraStops: 0, today }).map((routing) =>
    toWay(routing, "economy", today),
  );
}

function regionOf(place: Place): WorldRegion {
  return worldRegionOf(mainAirport(place));
}

/** The way back, then routes that share one end, those to the same part of the world first. */
function relatedRoutes({ from, to }: CityPair, today: PlainDate): RouteGuide["related"] {
  const isAlike = (route: CityPair): boolean =>
    regionOf(route.from) === regionOf(from) && regionOf(route.to) === regionOf(to);
  const others = listedRoutes()
    .filter((route) => (route.from === from) !== (route.to === to))
    .sort((a, b) => Number(isAlike(b)) - Number(isAlike(a)));
  const back = { from: to, to: from };
  return [
    ...(waysToFly(back, today).length > 0 ? [back] : []),
    ...others.filter((route) => route.from === from).slice(0, RELATED_EACH_END),
    ...others.filter((route) => route.to === to).slice(0, RELATED_EACH_END),
  ].map((route) => ({ from: route.from.city, to: route.to.city }));
}
