import type { Deal, RewardDeal, SeenDeal } from "@flights/core/deals/deal";
import { moveToMonth } from "@flights/core/deals/deal-route";
import { matchesFilter, rankDeals } from "@flights/core/deals/select-deals";
import type { Database } from "@flights/db/database";
import { listFaresOnSale } from "@flights/db/queries/entered-fares";
import type { Calendar } from "../calendar";
import type { Logger } from "../logger";
import type { FareRecorder } from "../records/recorder";
import { backgroundAnswer } from "./background-answer";
import { toEnteredDeal } from "./entered-fare";
import { createFareManager, type FareManager } from "./manage-fares";
import type { DealQuery } from "./schemas";
import { findSeenDeals } from "./seen-deals";

interface DealList {
  deals: Deal[];
  /** How many match, before the limit. */
  total: number;
}

export interface FaresService {
  /** Never calls a provider, nor waits for a slow search of the recorded fares. */
  list(query: DealQuery): Promise<DealList>;
  /** Finds the seen deals again, however long that takes. */
  refresh(): Promise<{ seenDeals: number }>;
  /** Each process holds its own seen deals, so this is no scheduled job: only one would run that. */
  keepFresh(): AsyncDisposable;
  manage: FareManager;
}

interface FaresParts {
  db: Database;
  calendar: Calendar;
  now: () => Date;
  logger: Logger;
  records: FareRecorder;
  rewardDeals: () => RewardDeal[];
}

export function createFaresService(parts: FaresParts): FaresService {
  const { db, calendar, now, logger, records, rewardDeals } = parts;

  async function findSeen(): Promise<SeenDeal[]> {
    await records.flush();
    return findSeenDeals(db, calendar.today());
  }
  const seen = backgroundAnswer(findSeen, { now, logger });
  return {
    async list({ near, limit, ...filter }): Promise<DealList> {
      const today = calendar.today();
      const entered = (await listFaresOnSale(db, today)).map((fare) => toEnteredDeal(fare, today));
      const current = ((await seen.latest()) ?? []).filter(({ validTo }) => validTo >= today);
      const matching = [...entered, ...current, ...rewardDeals()].filter((deal) =>
        matchesFilter(deal, filter, today),
      );
      const { month } = filter;
      const deals = rankDeals(matching, near).slice(0, limit);
      return {
        deals: month ? deals.map((deal) => moveToMonth(deal, month, today)) : deals,
        total: matching.length,
      };
    },
    refresh: async () => ({ seenDeals: (await seen.renew()).length }),
    keepFresh: seen.keepFresh,
    manage: createFareManager(db, calendar, now),
  };
}
