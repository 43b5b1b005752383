import { findAirline } from "@flights/core/airlines/airlines";
import { networkCounts } from "@flights/core/network/network-counts";
import { buildRouteOptions } from "@flights/core/network/route-options";
import { airportCount } from "@flights/core/places/airports";
import { getPlace } from "@flights/core/places/find-place";
import { PROGRAMME_IDS, PROGRAMMES } from "@flights/core/rewards/programmes";
import type { Tariff } from "@flights/core/rewards/tariff";
import type { RouteLeg, RouteOption, RouteOptions } from "@flights/core/search/route-option";
import { addDays, type PlainDate } from "@flights/core/time/plain-date";
import type { Cabin } from "@flights/core/trip/cabin";
import { tripSchema } from "@flights/core/trip/trip";
import type { ExampleTrip, HomeOverview, PopularPlace, RouteSummary } from "./overview";

const DAYS_AHEAD = 45;
const NIGHTS_AWAY = 10;
const HOME = "SYD";
const QANTAS = "QF";

const POPULAR = ["DPS", "TYO", "SIN", "AKL"];
const EXAMPLES: [to: string, cabin: Cabin][] = [
  ["SIN", "business"],
  ["LAX", "premium_economy"],
  ["MEL", "economy"],
];
const OVERSEAS = "DPS TYO SIN AKL NAN ZQN BKK HKG SGN ICN HNL LAX YVR LHR".split(" ");
const DOMESTIC: [from: string, to: string][] = [
  ["SYD", "MEL"],
  ["SYD", "BNE"],
  ["MEL", "OOL"],
  ["SYD", "PER"],
];

interface Booking {
  tariff: Tariff;
  departDate: PlainDate;
}

function findOptions(
  { tariff, departDate }: Booking,
  request: { from: string; to: string; cabin?: Cabin; returnDate?: PlainDate },
): RouteOptions {
  const trip = tripSchema.parse({ ...request, departDate });
  return buildRouteOptions({ trip, from: getPlace(trip.from), to: getPlace(trip.to), tariff });
}

function qantasNonstop({ options }: RouteOptions, cabin: Cabin): RouteOption | undefined {
  return options.find(({ legs }) => {
    const [segment, ...onward] = legs.flatMap((leg) => leg.segments);
    return segment?.airline === QANTAS && segment.cabin === cabin && onward.length === 0;
  });
}

// A card whose flight has left the network is dropped, so that it cannot take the page with it.
function popularPlace(booking: Booking, to: string): PopularPlace[] {
  const route = findOptions(booking, { from: HOME, to });
  const leg = qantasNonstop(route, "economy")?.legs[0];
  const quote = leg?.rewards.find(({ programme }) => programme === "QFF");
  return leg && quote ? [{ place: route.to, miles: leg.miles, quote }] : [];
}

function exampleTrip(booking: Booking, to: string, cabin: Cabin): ExampleTrip[] {
  const route = findOptions(booking, { from: HOME, to, cabin });
  const option = qantasNonstop(route, cabin);
  if (!option) return [];
  const { departDate } = booking;
  const { fare, rewards } = option;
  const carrier = { airline: QANTAS, airlineName: findAirline(QANTAS)?.name ?? QANTAS };
  return [{ from: route.from, to: route.to, departDate, cabin, ...carrier, fare, rewards }];
}

function lowestPoints(legs: RouteLeg[]): RouteSummary["points"] {
  const [lowest] = legs
    .flatMap((leg) => leg.rewards)
    .filter((quote) => PROGRAMMES[quote.programme].role === "home")
    .sort((a, b) => a.points - b.points);
  if (!lowest) return null;
  const { programme, points, pointsMax, basis, source, asOf } = lowest;
  return { programme, points, pointsMax, basis, source, asOf };
}

function summarise(route: RouteOptions): RouteSummary {
  const outbound = route.options.flatMap((option) => option.legs.slice(0, 1));
  const fewest = Math.min(...outbound.map((leg) => leg.segments.length));
  const best = outbound.filter((leg) => leg.segments.length === fewest);
  const { low, high, rough, basis, source, asOf } = route.fare;
  return {
    airlines: [...new Set(best.flatMap((leg) => leg.segments.map(({ airline }) => airline)))],
    stops: Math.max(fewest - 1, 0),
    durationMins: Math.min(...best.map((leg) => leg.durationMins)),
    fare: { low, high, rough, basis, source, asOf },
    points: lowestPoints(best),
  };
}

/** Prices the home page's cards with the same engine as a search. No provider is asked. */
export function buildOverview(tariff: Tariff): HomeOverview {
  const { day: today } = tariff;
  const departDate = addDays(today, DAYS_AHEAD);
  const returnDate = addDays(departDate, NIGHTS_AWAY);
  const booking = { tariff, departDate };
  return {
    today,
    departDate,
    returnDate,
    stats: { airports: airportCount(), ...networkCounts(), programmes: PROGRAMME_IDS.length },
    popular: POPULAR.flatMap((to) => popularPlace(booking, to)),
    examples: EXAMPLES.flatMap(([to, cabin]) => exampleTrip(booking, to, cabin)),
    destinations: OVERSEAS.map((to) => {
      const route = findOptions(booking, { from: HOME, to, returnDate });
      return { place: route.to, ...summarise(route) };
    }),
    domestic: DOMESTIC.map(([from, to]) => {
      const route = findOptions(booking, { from, to, returnDate });
      return { from: route.from, to: route.to, ...summarise(route) };
    }),
  };
}
