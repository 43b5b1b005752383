import type { Evidence } from "../evidence";
import { network } from "../network/network";
import { CITIES } from "../places/cities";
import { getPlace, mainAirport } from "../places/find-place";
import { greatCircleMiles } from "../places/great-circle";
import type { Place } from "../places/place";
import type { Quote } from "../rewards/quote";
import type { Tariff } from "../rewards/tariff";
import type { Cabin } from "../trip/cabin";
import { cheapestRewards, type RouteReward } from "./cheapest-rewards";
import type { Exploration, ExploreOffer, SeatPrice } from "./destination";
import { worldRegionOf } from "./world-regions";

/** Nearer than this is another airport of the same city. */
const MIN_MILES = 65;

/**
 * Prices every place in the route network from one origin. It yields after each, so that a server
 * can answer other requests in between.
 */
export function* exploreFrom(
  from: Place,
  cabin: Cabin,
  tariff: Tariff,
): Generator<undefined, Exploration> {
  const found: Exploration = {
    from: { code: from.code, city: from.city },
    destinations: [],
    evidence: [],
    positions: {},
  };
  const origin = mainAirport(from);
  locate(found, from.code);
  for (const to of networkPlaces()) {
    const airport = mainAirport(to);
    const miles = Math.round(greatCircleMiles(origin, airport));
    const rewards = miles < MIN_MILES ? [] : cheapestRewards(from, to, cabin, tariff);
    if (rewards.length > 0) {
      const { code, city, country } = to;
      const offers = rewards.map((reward) => toOffer(reward, found.evidence));
      const region = worldRegionOf(airport);
      found.destinations.push({ code, city, country, region, miles, offers });
      for (const stop of [code, ...offers.flatMap(({ route }) => route)]) locate(found, stop);
    }
    yield;
  }
  return found;
}

/** A city's airports count as one place. Most services first; those to Australia count double. */
function networkPlaces(): Place[] {
  const services = new Map<string, number>();
  for (const { airport, linksTo } of network().values()) {
    const code =
      CITIES.find(({ airports }) => airports.includes(airport.code))?.code ?? airport.code;
    for (const link of linksTo.values()) {
      const toAustralia = !link.domestic && link.to.airport.countryCode === "AU";
      const weight = toAustralia ? 2 : 1;
      services.set(code, (services.get(code) ?? 0) + weight * link.services.length);
    }
  }
  return [...services].sort((a, b) => b[1] - a[1]).map(([code]) => getPlace(code));
}

function locate({ positions }: Exploration, code: string): void {
  const { lon, lat } = mainAirport(getPlace(code));
  positions[code] ??= [Number(lon.toFixed(2)), Number(lat.toFixed(2))];
}

function toOffer({ segments, out, back, partYear }: RouteReward, known: Evidence[]): ExploreOffer {
  return {
    programme: out.programme,
    airlines: [...new Set(segments.map(({ airline }) => airline))],
    route: [...new Set(segments.flatMap(({ from, to }) => [from, to]))],
    out: toSeatPrice(out),
    ...(back && { back: toSeatPrice(back) }),
    evidence: indexEvidence(out, known),
    ...((out.taxesRough || back?.taxesRough) && { taxesRough: true }),
    ...(new Set(segments.map(({ cabin }) => cabin)).size > 1 && { mixedCabin: true }),
    ...(partYear && { partYear }),
  };
}

function toSeatPrice({ points, pointsMax = points, taxes, taxesAtLeast }: Quote): SeatPrice {
  return [points, pointsMax, (taxes?.low ?? taxesAtLeast).minor, taxes?.high.minor ?? null];
}

function indexEvidence({ basis, source, asOf }: Evidence, known: Evidence[]): number {
  const index = known.findIndex((e) => e.basis === basis && e.source === source && e.asOf === asOf);
  return index >= 0 ? index : known.push({ basis, source, asOf }) - 1;
}
