import type { TripDates } from "../flexible/trip-dates";
import { EVIDENCE_LIMITS, type FareQuote } from "../oracle/market";
import { addDays, type PlainDate } from "../time/plain-date";

const { nearbyDays, sameDayQuotes, nearbyQuotes, routeQuotes } = EVIDENCE_LIMITS;
const EACH_NEARBY_DAY = Math.floor(nearbyQuotes / (2 * nearbyDays));

/** What the store would have loaded for a trip at the end of `knownOn`. */
export function selectQuotes(
  newestFirst: readonly FareQuote[],
  { departDate }: TripDates,
  knownOn: PlainDate,
): FareQuote[] {
  const [from, to] = [addDays(departDate, -nearbyDays), addDays(departDate, nearbyDays)];
  const taken = new Map<PlainDate, number>();
  return newestFirst
    .filter(({ seenOn }) => seenOn <= knownOn)
    .filter(({ departDate: day }, position) => {
      if (day < from || day > to) return position < routeQuotes;
      const earlier = taken.get(day) ?? 0;
      taken.set(day, earlier + 1);
      const room = day === departDate ? sameDayQuotes : EACH_NEARBY_DAY;
      return earlier < room || position < routeQuotes;
    });
}
