import { type AwardsService, createAwardsService } from "../awards/service";
import { type BitreService, createBitreService } from "../bitre/service";
import { createDatesService, type DatesService } from "../dates/service";
import { createExploreService, type ExploreService } from "../explore/service";
import { createFaresService, type FaresService } from "../fares/service";
import { createGuideService, type GuideService } from "../guide/service";
import { watchSearches } from "../monitoring/watch-searches";
import { createOracleService, type OracleService } from "../oracle/service";
import { createRatesService, type RatesService } from "../rates/service";
import { createFareRecorder, type FareRecorder } from "../records/recorder";
import { createFareFinder } from "../search/ask-providers";
import { createFareCache } from "../search/fare-cache";
import { createLiveFares, type LiveFares } from "../search/live-fares";
import { createSearchService, type SearchService } from "../search/service";
import { createVisitorLimit, LIVE_SEARCH_LIMIT } from "../search/visitor-limit";
import { createMonthFinder, type MonthFinder } from "../seats/month-finder";
import { createSeatsService, type SeatsService } from "../seats/service";
import type { Foundation } from "./foundation";

/** What a trip costs, in cash and in points. */
export interface TripServices {
  search: SearchService;
  records: FareRecorder;
  dates: DatesService;
  oracle: OracleService;
  fares: FaresService;
  bitre: BitreService;
  rates: RatesService;
  awards: AwardsService;
  explore: ExploreService;
  guide: GuideService;
  seats: SeatsService;
  findSeats: MonthFinder | null;
}

function assembleLiveFares(base: Foundation, records: FareRecorder): LiveFares {
  return createLiveFares({
    ...base,
    records,
    findFares: createFareFinder(base),
    cache: createFareCache(base),
    visitorLimit: createVisitorLimit(LIVE_SEARCH_LIMIT, base),
  });
}

export function assembleTripServices(base: Foundation): TripServices {
  const records = createFareRecorder(base);
  const oracle = createOracleService({ ...base, records });
  const liveFares = base.hasLiveFares ? assembleLiveFares(base, records) : null;
  const search = watchSearches(
    createSearchService({ ...base, liveFares, knownFare: oracle.knownFare }),
    base.counters,
  );
  const guide = createGuideService(base);
  const findSeats = base.seatProvider && createMonthFinder(base.seatProvider, base);
  return {
    search,
    records,
    dates: createDatesService({ ...base, search, records }),
    oracle,
    fares: createFaresService({ ...base, records, rewardDeals: guide.rewardDeals }),
    bitre: createBitreService(base),
    rates: createRatesService(base),
    awards: createAwardsService(base),
    explore: createExploreService(base),
    guide,
    seats: createSeatsService({ ...base, findSeats }),
    findSeats,
  };
}
