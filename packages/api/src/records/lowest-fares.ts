import { needsScaling } from "@flights/core/flexible/day-price";
import type { Fare, FareSearch, PastPrice } from "@flights/core/flights/fare";
import { flagsFor } from "@flights/core/flights/flags";
import { buildFlightResults } from "@flights/core/flights/flight-results";
import { type Money, scaleMoney } from "@flights/core/money/money";
import { showsAdultFare } from "@flights/core/oracle/adult-fare";
import { builtInFare } from "@flights/core/oracle/built-in-fare";
import { getPlace, mainAirport } from "@flights/core/places/find-place";
import type { Place } from "@flights/core/places/place";
import { tariffOn } from "@flights/core/rewards/tariff";
import type { Flight, FlightFlag } from "@flights/core/search/flight";
import { instantOf, localTimeAt } from "@flights/core/time/local-time";
import { dateOf } from "@flights/core/time/plain-date";
import { seatedCount } from "@flights/core/trip/party";
import { cheapestRealFlight } from "@flights/core/verdict/compared-fare";
import type { PartyFare } from "@flights/db/queries/party-fares";
import type { RecordedFare, RecordedTrip } from "@flights/db/queries/recorded-fares";
import type { FoundFares } from "../search/ask-providers";

const ANOTHER_TRIP: FlightFlag["kind"][] = ["mixed_cabin", "other_cabin", "other_airport"];
/** This many times outside the built-in range is a provider's mistake, not a sale or a peak. */
const ABSURD_FACTOR = 10;

interface Lowest {
  flight: Flight;
  seen: Omit<RecordedFare, "minor" | "airline">;
}

function eachSeat(total: Money, { trip }: FareSearch): Money {
  return scaleMoney(total, 1 / seatedCount(trip));
}

function isPlausible(each: Money, { trip, from, to }: FareSearch): boolean {
  const market = {
    origin: from.code,
    destination: to.code,
    cabin: trip.cabin,
    isReturn: !!trip.returnDate,
  };
  const usual = builtInFare(market, trip);
  if (usual?.low.currency !== each.currency) return false;
  return (
    each.minor >= usual.low.minor / ABSURD_FACTOR && each.minor <= usual.high.minor * ABSURD_FACTOR
  );
}

function recordedTrip({ trip, from, to }: FareSearch): RecordedTrip {
  return {
    origin: from.code,
    destination: to.code,
    cabin: trip.cabin,
    departureDate: trip.departDate,
    returnDate: trip.returnDate ?? null,
  };
}

/**
 * A search of a city also finds the lowest fare at each airport in its answer. The reverse is not
 * so: one airport's lowest fare may be far above the city's.
 */
function searchesWithin(search: FareSearch): FareSearch[] {
  const within = ({ code, airports }: Place): Place[] =>
    [...new Set([code, ...airports])].map(getPlace);
  return within(search.from).flatMap((from) =>
    within(search.to).map((to) => ({ ...search, from, to })),
  );
}

function answers(fare: Fare, search: FareSearch): boolean {
  const isAnotherTrip = flagsFor(fare, search).some(({ kind }) => ANOTHER_TRIP.includes(kind));
  return !isAnotherTrip && isPlausible(eachSeat(fare.total, search), search);
}

/** Each source's fare that the verdict would compare, so that the two can be set side by side. */
function lowestOfEachSource(offered: Fare[], search: FareSearch): Lowest[] {
  const usable = offered.filter((fare) => answers(fare, search));
  return [...Map.groupBy(usable, (fare) => fare.source)].flatMap(([source, fares]) => {
    const seenAt = new Date(fares[0]?.asOf ?? 0);
    const seenOn = dateOf(localTimeAt(seenAt.getTime(), mainAirport(search.from).timeZone));
    // Only the cash fare is kept, so any reward tables will do.
    const { flights } = buildFlightResults(fares, search, tariffOn(seenOn));
    const flight = cheapestRealFlight(flights, []);
    if (!flight) return [];
    const basis = flight.basis === "sample" ? "sample" : "seen";
    return { flight, seen: { ...recordedTrip(search), seenAt, seenOn, source, basis } };
  });
}

/** Dated from the start of its day, so that a fare we saw ourselves on that day stands. */
function pastFare({ day, total, source, basis }: PastPrice, search: FareSearch): RecordedFare[] {
  const each = eachSeat(total, search);
  if (day > search.trip.departDate || !isPlausible(each, search)) return [];
  if (!showsAdultFare(search, [])) return [];
  const seenAt = new Date(instantOf(`${day}T00:00`, mainAirport(search.from).timeZone));
  return [
    {
      ...recordedTrip(search),
      seenAt,
      seenOn: day,
      source,
      basis,
      minor: each.minor,
      airline: null,
    },
  ];
}

/** What a search has shown about the lowest fare for one adult, which may be nothing. */
export function lowestAdultFares(search: FareSearch, found: FoundFares): RecordedFare[] {
  const seen = searchesWithin(search).flatMap((part) =>
    lowestOfEachSource(found.fares, part)
      .filter(({ flight }) => showsAdultFare(part, flight.airlines))
      .map(({ flight, seen }) => ({
        ...seen,
        minor: flight.perPerson.minor,
        airline: flight.airlines[0] ?? null,
      })),
  );
  return [...seen, ...found.history.flatMap((price) => pastFare(price, search))];
}

/** The lowest fares just as they were asked for, unless that was for one adult with no extras. */
export function lowestPartyFares(search: FareSearch, found: FoundFares): PartyFare[] {
  if (!needsScaling(search.trip)) return [];
  const { adults, children, infants, bags, directOnly } = search.trip;
  const party = { adults, children, infants, bags, directOnly };
  return lowestOfEachSource(found.fares, search).map(({ flight, seen }) => ({
    ...seen,
    ...party,
    totalMinor: flight.total.minor,
  }));
}
