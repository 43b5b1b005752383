import { linksFrom } from "@flights/core/directory/directory";
import { type Stop, toStop } from "@flights/core/directory/ways";
import type { Evidence } from "@flights/core/evidence";
import { type WorldRegion, worldRegionOf } from "@flights/core/explore/world-regions";
import type { Link } from "@flights/core/network/network";
import { hasEnded } from "@flights/core/network/service";
import type { Airport } from "@flights/core/places/airports";
import { getPlace } from "@flights/core/places/find-place";
import { type NearbyPlace, nearbyPlaces } from "@flights/core/places/nearby";
import type { Place } from "@flights/core/places/place";
import type { Quote } from "@flights/core/rewards/quote";
import { quoteRewards } from "@flights/core/rewards/quote-rewards";
import type { Tariff } from "@flights/core/rewards/tariff";
import type { PlainDate } from "@flights/core/time/plain-date";
import { minutesAhead } from "@flights/core/time/time-difference";
import type { Punctuality } from "../bitre/punctuality";
import { type Nonstop, toNonstop } from "./nonstop";

type LowestPoints = Evidence & Pick<Quote, "points" | "pointsMax">;

interface Destination extends Nonstop {
  region: WorldRegion;
  /** The fewest points for one adult on a nonstop flight, one way in economy. */
  points: Record<"QFF" | "VELOCITY", LowestPoints | null>;
}

export interface AirportGuide {
  place: Place;
  stop: Stop;
  /** Minutes ahead of UTC: today, and in the other half of the year where clocks change. */
  utcOffset: { today: number; otherSeason: number | null };
  /** The best served first. From overseas, only those in Australia. */
  destinations: Destination[];
  nearby: NearbyPlace[];
  punctuality: Punctuality | null;
}

export function buildAirportGuide(
  airport: Airport,
  tariff: Tariff,
): Omit<AirportGuide, "punctuality"> {
  const { day: today } = tariff;
  const place = getPlace(airport.code);
  const offsetOn = (date: PlainDate): number => minutesAhead(airport.timeZone, "UTC", date);
  const now = offsetOn(today);
  const seasons = ["01-15", "07-15"].map((day) => offsetOn(`${today.slice(0, 4)}-${day}`));
  return {
    place,
    stop: toStop(airport),
    utcOffset: { today: now, otherSeason: seasons.find((offset) => offset !== now) ?? null },
    destinations: linksFrom(airport.code).flatMap((link) => {
      const nonstop = toNonstop(link, today);
      const region = worldRegionOf(link.to.airport);
      return nonstop ? { ...nonstop, region, points: lowestPoints(link, tariff) } : [];
    }),
    nearby: nearbyPlaces(place).filter(({ place }) => linksFrom(place.code).length > 0),
  };
}

function lowestPoints({ services }: Link, tariff: Tariff): Destination["points"] {
  const quotes = services
    .filter((service) => !hasEnded(service, tariff.day))
    .flatMap(({ from, to, carrier }) =>
      quoteRewards(
        [{ from: from.code, to: to.code, airline: carrier.code, cabin: "economy" }],
        tariff,
      ),
    )
    .sort((a, b) => a.points - b.points);
  const lowest = (id: Quote["programme"]): LowestPoints | null => {
    const quote = quotes.find(({ programme }) => programme === id);
    if (!quote) return null;
    const { points, pointsMax, basis, source, asOf } = quote;
    return { points, pointsMax, basis, source, asOf };
  };
  return { QFF: lowest("QFF"), VELOCITY: lowest("VELOCITY") };
}
