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
import { createLiveFares } from "../search/live-fares";
import { createSearchService, type SearchService } from "../search/service";
import { createVisitorLimit, LIVE_SEARCH_LIMIT, SEAT_CHECK_LIMIT } from "../search/visitor-limit";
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

function assembleSearch(
  base: Foundation,
  recorder: FareRecorder,
  oracle: OracleService,
): SearchService {
  const { calendar, counters, fareCacheSeconds: seconds } = base;
  const liveFares = createLiveFares({
    recorder,
    counters,
    findFares: createFareFinder({ ...base, providers: base.fareProviders, holdSeconds: seconds }),
    cache: createFareCache({ ...base, seconds }),
    visitorLimit: createVisitorLimit(LIVE_SEARCH_LIMIT, base),
  });
  return watchSearches(
    createSearchService(
      calendar,
      base.tariffs,
      base.hasLiveFares ? liveFares : null,
      oracle.knownFare,
    ),
    counters,
  );
}

function assembleSeatFinder(base: Foundation): MonthFinder | null {
  if (!base.seatProvider) return null;
  const visitorLimit = createVisitorLimit(SEAT_CHECK_LIMIT, base);
  return createMonthFinder({ ...base, provider: base.seatProvider, visitorLimit });
}

export function assembleTripServices(base: Foundation): TripServices {
  const { calendar, tariffs } = base;
  const records = createFareRecorder(base.db, base.logger);
  const oracle = createOracleService({ ...base, recorder: records });
  const search = assembleSearch(base, records, oracle);
  const guide = createGuideService(tariffs);
  const findSeats = assembleSeatFinder(base);
  return {
    search,
    records,
    dates: createDatesService({ ...base, search, records }),
    oracle,
    fares: createFaresService({ ...base, records, rewardDeals: guide.rewardDeals }),
    bitre: createBitreService({ ...base, source: base.bitreSource }),
    rates: createRatesService({ ...base, source: base.rateSource }),
    awards: createAwardsService(tariffs),
    explore: createExploreService(tariffs),
    guide,
    seats: createSeatsService(calendar, findSeats, base.seatAudience),
    findSeats,
  };
}
