import { midpoint } from "@flights/core/money/money";
import { buildRouteOptions } from "@flights/core/network/route-options";
import { findPlace } from "@flights/core/places/find-place";
import type { ProgrammeId } from "@flights/core/rewards/programmes";
import { tariffOn } from "@flights/core/rewards/tariff";
import { HOUR_MS } from "@flights/core/time/milliseconds";
import { daysFrom, monthContaining } from "@flights/core/time/month";
import type { PlainDate } from "@flights/core/time/plain-date";
import { CABINS, type Cabin } from "@flights/core/trip/cabin";
import { tripSchema } from "@flights/core/trip/trip";
import { fliesIn, offersOn } from "@flights/core/verdict/reward-offers";
import { seededRandom } from "../seeded-random";
import type { FakeReward, FakeRow } from "./wire";

// Kept apart from the adapter's list, so that a misspelling there shows up in tests.
const SOURCES: Partial<Record<ProgrammeId, string>> = {
  QFF: "qantas",
  VELOCITY: "velocity",
  KRISFLYER: "singapore",
  QATAR: "qatar",
  EMIRATES: "emirates",
  ASIAMILES: "asiamiles",
  AADVANTAGE: "american",
  ATMOS: "alaska",
  AEROPLAN: "aeroplan",
};
const PUBLISH_NO_TAXES = ["singapore", "qatar"];

/** How often a flight has seats. */
const CHANCES: Record<Cabin, number> = {
  economy: 0.35,
  premium_economy: 0.2,
  business: 0.15,
  first: 0.05,
};

type Candidate = Omit<FakeReward, "seats"> & { source: string };

interface Route {
  from: string;
  to: string;
}

/** Every reward that our own engine prices on a route in mid-month. */
function candidatesOn(route: Route, month: string, today: PlainDate): Candidate[] {
  const [from, to] = [findPlace(route.from), findPlace(route.to)];
  if (!from || !to || route.from === route.to) return [];
  return CABINS.flatMap((cabin) => {
    const trip = tripSchema.parse({ ...route, departDate: `${month}-15`, cabin });
    return buildRouteOptions({ trip, from, to, tariff: tariffOn(today) })
      .options.flatMap(({ legs }) => legs.filter((leg) => fliesIn(leg, cabin)))
      .flatMap(offersOn)
      .flatMap(({ quote, airlines, route: stops }) => {
        const source = SOURCES[quote.programme];
        if (!source || airlines.length === 0) return [];
        const hasTaxes = !PUBLISH_NO_TAXES.includes(source);
        const taxes = hasTaxes && quote.taxes ? midpoint(quote.taxes).minor : 0;
        return {
          source,
          cabin,
          points: quote.points,
          taxes,
          airlines,
          nonstop: stops.length === 2,
        };
      });
  });
}

function rowsOn(route: Route, date: PlainDate, candidates: Candidate[], now: Date): FakeRow[] {
  return [...Map.groupBy(candidates, ({ source }) => source)].flatMap(([source, flights]) => {
    const random = seededRandom(`${source} ${route.from} ${route.to} ${date}`);
    const thisHour = Math.floor(now.getTime() / HOUR_MS);
    const updatedAt = new Date((thisHour - random.whole(1, 96)) * HOUR_MS).toISOString();
    const rewards = flights
      .filter(({ cabin }) => random.between(0, 1) < CHANCES[cabin])
      .map((flight) => ({ ...flight, seats: random.whole(0, flight.cabin === "economy" ? 9 : 4) }));
    return rewards.length > 0 ? { source, ...route, date, updatedAt, rewards } : [];
  });
}

/** Made-up sightings between two airports. A day's seats are the same however it is asked for. */
export function inventRows(route: Route, first: PlainDate, last: PlainDate, now: Date): FakeRow[] {
  const today = now.toISOString().slice(0, 10);
  return [...Map.groupBy(daysFrom(first, last), monthContaining)].flatMap(([month, days]) => {
    const candidates = candidatesOn(route, month, today);
    return days.flatMap((date) => rowsOn(route, date, candidates, now));
  });
}
