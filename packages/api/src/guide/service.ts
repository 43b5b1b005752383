import type { RewardDeal } from "@flights/core/deals/deal";
import type { RewardExample } from "@flights/core/rewards/example";
import type { ProgrammeId } from "@flights/core/rewards/programmes";
import type { Tariff } from "@flights/core/rewards/tariff";
import type { Tariffs } from "../tables/tariffs";
import { type AllianceGuide, type AllianceId, buildAllianceGuide } from "./alliance-guide";
import { type PricedExample, priceExample } from "./examples";
import { buildGuideOverview, type GuideOverview } from "./overview";
import { priceHomeFlights } from "./priced-flights";
import { buildProgrammeGuide, type ProgrammeGuide } from "./programme-guide";
import { findRewardDeals } from "./reward-deals";

/** The figures on the rewards pages, priced by the same engine as a search. */
export interface GuideService {
  overview(): GuideOverview;
  programme(id: ProgrammeId): ProgrammeGuide;
  alliance(id: AllianceId): AllianceGuide;
  rewardDeals(): RewardDeal[];
  examples(rewards: RewardExample[]): PricedExample[];
}

export function createGuideService({ tariffs }: { tariffs: Tariffs }): GuideService {
  /** Tables change only at midnight or when one is added, so answers are kept until then. */
  function remembered<Answer, Key = void>(
    build: (tariff: Tariff, key: Key) => Answer,
  ): (key: Key) => Answer {
    const known = new Map<Key, { tariff: Tariff; answer: Answer }>();
    return (key) => {
      const tariff = tariffs.today();
      const held = known.get(key);
      if (held?.tariff === tariff) return held.answer;
      const answer = build(tariff, key);
      known.set(key, { tariff, answer });
      return answer;
    };
  }

  const flights = remembered(priceHomeFlights);
  return {
    overview: remembered(() => buildGuideOverview(flights())),
    programme: remembered((tariff, id: ProgrammeId) => buildProgrammeGuide(id, flights(), tariff)),
    alliance: remembered((tariff, id: AllianceId) => buildAllianceGuide(id, flights(), tariff)),
    rewardDeals: remembered((tariff) => findRewardDeals(flights(), tariff)),
    examples: (rewards) => rewards.map((reward) => priceExample(reward, tariffs.today())),
  };
}
