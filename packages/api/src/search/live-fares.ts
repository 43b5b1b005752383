import type { Fare, FareSearch } from "@flights/core/flights/fare";
import { buildFlightResults } from "@flights/core/flights/flight-results";
import type { FlightResults } from "@flights/core/search/flight";
import { RateLimitError, UnavailableError } from "../errors";
import type { Counters } from "../monitoring/counters";
import { COUNTED } from "../monitoring/names";
import type { FareRecorder } from "../records/recorder";
import type { KeyedTariff } from "../tables/tariffs";
import type { FareFinder, SearchPurpose } from "./ask-providers";
import type { FareCache } from "./fare-cache";
import { unavailable, withFailure } from "./unavailable";
import type { VisitorLimit } from "./visitor-limit";

/** Well under the server's own bound, so that a slow provider leaves room for everything else. */
export const MOST_UNDER_WAY = 200;

interface LiveRequest {
  search: FareSearch;
  tariff: KeyedTariff;
  visitor: string | null;
  purpose: SearchPurpose;
}

export interface LiveFares {
  search(request: LiveRequest): Promise<FlightResults>;
}

interface LiveFaresDependencies {
  findFares: FareFinder;
  cache: FareCache;
  visitorLimit: VisitorLimit;
  records: FareRecorder;
  counters: Counters;
}

function keyOf({ search: { trip }, tariff }: LiveRequest): string {
  const journey = `${trip.from} ${trip.to} ${trip.departDate} ${trip.returnDate ?? "one-way"}`;
  const party = `${trip.adults} ${trip.children} ${trip.infants}`;
  return `${journey} ${party} ${trip.cabin} ${trip.bags} ${trip.directOnly} ${tariff.key}`;
}

/** Answers from the cache, or by joining the same search under way, or else from the providers. */
export function createLiveFares(dependencies: LiveFaresDependencies): LiveFares {
  const { findFares, cache, visitorLimit, records, counters } = dependencies;
  const underWay = new Map<string, Promise<FlightResults>>();

  function countLookUp({ purpose }: LiveRequest, result: "hit" | "miss"): void {
    if (purpose === "traveller") counters.count(COUNTED.cache, result);
  }

  function hit(request: LiveRequest, results: FlightResults): FlightResults {
    countLookUp(request, "hit");
    return results;
  }

  async function fetchResults(key: string, request: LiveRequest): Promise<FlightResults> {
    const price = (fares: Fare[]): FlightResults =>
      buildFlightResults(fares, request.search, request.tariff);

    const shared = await cache.load(key, price, request.purpose);
    if (shared) return hit(request, shared);

    if (request.visitor !== null) await visitorLimit.spend(request.visitor);
    countLookUp(request, "miss");
    const found = await findFares(request.search, request.purpose);
    records.record(request.search, found);
    if (found.failure && found.fares.length === 0) return unavailable(found.failure);

    const results = withFailure(price(found.fares), found.failure);
    await cache.save(key, found, results);
    return results;
  }

  function search(request: LiveRequest): Promise<FlightResults> {
    const key = keyOf(request);
    const cached = cache.peek(key, request.purpose);
    if (cached) return Promise.resolve(hit(request, cached));

    // A background search may ask fewer providers, so a traveller never joins one.
    const task = `${key} ${request.purpose}`;
    const joined = underWay.get(task);
    if (joined) {
      return joined.then(
        (results) => hit(request, results),
        (error: unknown) => {
          // The limit that stopped the search was its starter's, and need not be this visitor's.
          if (error instanceof RateLimitError) return search(request);
          throw error;
        },
      );
    }

    if (request.purpose === "traveller" && underWay.size >= MOST_UNDER_WAY) {
      return Promise.reject(new UnavailableError("busy"));
    }
    const started = fetchResults(key, request).finally(() => underWay.delete(task));
    underWay.set(task, started);
    return started;
  }

  return { search };
}
