import type { TripDates } from "../flexible/trip-dates";
import { daysBetween, type PlainDate } from "../time/plain-date";
import { EVIDENCE_LIMITS, type FareQuestion, type FareQuote, type MarketEvidence } from "./market";
import { median } from "./statistics";

/** A quote, placed against the trip that was asked about. */
export interface Sighting {
  quote: FareQuote;
  /** The logarithm of its cents. */
  level: number;
  /** Days since it was seen. */
  age: number;
  /** Days from being seen to departing. */
  daysOut: number;
  /** Days by which its departure follows the one asked about. */
  offset: number;
  /** Its dates, as a key. */
  trip: string;
}

/** A fare this many times off the market's needs a second quote like it to be believed. */
const SUSPECT = Math.log(3);
const IMPOSSIBLE = Math.log(12);
const ALIKE = Math.log(1.5);
const QUOTES_FOR_A_MEDIAN = 3;

export function tripKey({ departDate, returnDate }: TripDates): string {
  return returnDate ? departDate + returnDate : departDate;
}

/**
 * The quotes that count, newest first: one for each trip, day and source, and none absurd.
 * `expected` is the level to judge by while there are too few quotes to judge one another.
 */
export function sightingsOf(
  { market, quotes }: MarketEvidence,
  question: FareQuestion,
  expected: number | undefined,
): Sighting[] {
  const dayOf = dayCounter(question.today);
  const departure = dayOf(question.departDate);
  const usable = quotes
    .filter((quote) => quote.cents > 0 && Boolean(quote.returnDate) === market.isReturn)
    .map((quote) => ({
      quote,
      level: Math.log(quote.cents),
      age: 0 - dayOf(quote.seenOn),
      daysOut: dayOf(quote.departDate) - dayOf(quote.seenOn),
      offset: dayOf(quote.departDate) - departure,
      trip: tripKey(quote),
    }))
    .filter(({ age, daysOut }) => age >= 0 && age <= EVIDENCE_LIMITS.quoteAgeDays && daysOut >= 0)
    .sort(newestThenCheapest);
  // Repeats go first, so that they cannot sway what counts as absurd.
  const distinct = firstOfEachTrip(usable, (a, b) => isSameReport(a, b) && a.level === b.level);
  return firstOfEachTrip(withoutAbsurd(distinct, expected), isSameReport);
}

/** Each trip's lowest quote of each day, whichever source gave it. Newest first. */
export function dailyLows(sightings: readonly Sighting[]): Sighting[] {
  return firstOfEachTrip(sightings, (a, b) => a.age === b.age);
}

/** A trip's earlier quotes add little to its latest, and must not outvote other trips. */
export function latestOfEachTrip(sightings: readonly Sighting[]): Sighting[] {
  return firstOfEachTrip(sightings, () => true);
}

/** Days after `today`. Hundreds of quotes share a few dates, and parsing them is the main cost. */
function dayCounter(today: PlainDate): (date: PlainDate) => number {
  const known = new Map<PlainDate, number>();
  return (date) => {
    const day = known.get(date) ?? daysBetween(today, date);
    known.set(date, day);
    return day;
  };
}

function newestThenCheapest(a: Sighting, b: Sighting): number {
  return a.age - b.age || a.level - b.level || a.offset - b.offset;
}

function isSameReport(a: Sighting, b: Sighting): boolean {
  return a.age === b.age && a.quote.source === b.quote.source;
}

/** Drops each sighting that repeats an earlier one of the same trip. */
function firstOfEachTrip(
  sightings: readonly Sighting[],
  repeats: (a: Sighting, b: Sighting) => boolean,
): Sighting[] {
  const kept = new Map<string, Sighting[]>();
  return sightings.filter((sighting) => {
    const earlier = kept.get(sighting.trip) ?? [];
    if (earlier.some((other) => repeats(other, sighting))) return false;
    earlier.push(sighting);
    kept.set(sighting.trip, earlier);
    return true;
  });
}

function withoutAbsurd(sightings: Sighting[], expected: number | undefined): Sighting[] {
  const levels = sightings.map(({ level }) => level);
  const reference = levels.length >= QUOTES_FOR_A_MEDIAN ? median(levels) : expected;
  if (reference === undefined) return sightings;
  return sightings.filter((sighting) => {
    const distance = Math.abs(sighting.level - reference);
    if (distance <= SUSPECT) return true;
    return distance <= IMPOSSIBLE && sightings.some((other) => bearsOut(other, sighting));
  });
}

function bearsOut(other: Sighting, suspect: Sighting): boolean {
  return (
    Math.abs(other.level - suspect.level) <= ALIKE &&
    Math.abs(other.offset - suspect.offset) <= EVIDENCE_LIMITS.nearbyDays &&
    (other.trip !== suspect.trip || other.age !== suspect.age)
  );
}
