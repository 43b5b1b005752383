import { aud } from "@flights/core/money/money";
import { getPlace } from "@flights/core/places/find-place";
import { addDays, type PlainDate } from "@flights/core/time/plain-date";
import { inventFares } from "./kiwi/invent-itineraries";
import type { ItinerarySpec } from "./kiwi/wire";
import { seededRandom } from "./seeded-random";

/** The home page's popular routes, each with how far ahead its one sale fare leaves, if it has one. */
const ROUTES: [origin: string, destination: string, saleDaysAhead?: number][] = [
  ["SYD", "MEL", 54],
  ["SYD", "BNE"],
  ["MEL", "OOL", 66],
  ["SYD", "PER"],
  ["SYD", "DPS", 72],
  ["SYD", "TYO", 81],
  ["SYD", "SIN"],
  ["SYD", "AKL", 60],
];
const SALE_SHARE = 0.5;
const DAYS_COVERED = 90;
const DAYS_BETWEEN_DEPARTURES = 3;
const SEEN_DAYS_AGO = [22, 15, 8, 1];
/** The home page's own trip, which has a fare for every day. */
const FEATURED = { daysAhead: 45, nights: 10, daysSeen: 30 };
const DRIFT = 0.08;

interface SampleTrip {
  origin: string;
  destination: string;
  cabin: "economy";
  departureDate: PlainDate;
  returnDate: PlainDate | null;
}

export interface SampleFare extends SampleTrip {
  seenOn: PlainDate;
  seenAt: Date;
  source: string;
  basis: "sample";
  minor: number;
  airline: string | null;
}

function cheapestAtFakeKiwi(trip: SampleTrip): ItinerarySpec {
  const [cheapest] = inventFares({
    flyFrom: getPlace(trip.origin).airports,
    flyTo: getPlace(trip.destination).airports,
    departureDate: trip.departureDate,
    returnDate: trip.returnDate ?? undefined,
    cabinClass: trip.cabin,
    adults: 1,
    children: 0,
    infants: 0,
    currency: "AUD",
  });
  if (!cheapest) throw new Error(`The fake has no fare from ${trip.origin} to ${trip.destination}`);
  return cheapest;
}

/** Wanders back in time from the fake Kiwi's price, so that a search today carries on from it. */
function historyOf(trip: SampleTrip, today: PlainDate, daysAgo: number[]): SampleFare[] {
  const { price, outbound } = cheapestAtFakeKiwi(trip);
  const random = seededRandom(Object.values(trip).join(" "));
  const [slow, quick] = [random.between(-DRIFT, DRIFT), random.between(-DRIFT, DRIFT) / 2];
  return daysAgo.map((days) => {
    const seenOn = addDays(today, -days);
    const drift = slow * Math.sin(days / 9) + quick * Math.sin(days / 2);
    return {
      ...trip,
      seenOn,
      seenAt: new Date(seenOn),
      source: "Sample history",
      basis: "sample",
      minor: aud(Math.round(price * (1 + drift))).minor,
      airline: outbound[0]?.flightNumber.slice(0, 2) ?? null,
    };
  });
}

function onSaleYesterday(fare: SampleFare, today: PlainDate): SampleFare {
  if (fare.seenOn !== addDays(today, -1)) return fare;
  return { ...fare, minor: aud(Math.round((fare.minor / 100) * SALE_SHARE)).minor };
}

/** Made-up past fares for the demo, up to yesterday. Each is worked out only when it is asked for. */
export function* sampleFares(today: PlainDate): Generator<SampleFare> {
  const everyDay = Array.from({ length: FEATURED.daysSeen }, (_, n) => FEATURED.daysSeen - n);
  for (const [origin, destination, saleDaysAhead] of ROUTES) {
    for (
      let ahead = DAYS_BETWEEN_DEPARTURES;
      ahead <= DAYS_COVERED;
      ahead += DAYS_BETWEEN_DEPARTURES
    ) {
      const departureDate = addDays(today, ahead);
      const oneWay: SampleTrip = {
        origin,
        destination,
        cabin: "economy",
        departureDate,
        returnDate: null,
      };
      const withReturn = { ...oneWay, returnDate: addDays(departureDate, FEATURED.nights) };
      const daysAgo = ahead === FEATURED.daysAhead ? everyDay : SEEN_DAYS_AGO;

      yield* historyOf(oneWay, today, daysAgo);
      const returns = historyOf(withReturn, today, daysAgo);
      yield* ahead === saleDaysAhead
        ? returns.map((fare) => onSaleYesterday(fare, today))
        : returns;
    }
  }
}
