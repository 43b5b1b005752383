import type { MoneyRange } from "../money/money";
import { PROGRAMME_IDS, type ProgrammeId } from "../rewards/programmes";
import { type RewardOffer, rankPlans, type ValuedPlan } from "../verdict/reward-plan";
import { valueReward } from "../verdict/valuation";
import type { FundedNeed } from "../wallet/funding";
import { lackingPoints } from "../wallet/lacking-points";
import { isActive, type Wallet } from "../wallet/wallet";

/** The whole trip in one programme. */
export interface Redemption extends ValuedPlan {
  need: FundedNeed;
  /** How much of the shortfall transfers can make up, even where that is not all of it. */
  transferable: number;
  /** What is still missing after every transfer. */
  missing: number;
  action: "use" | "not_recommended" | "need_more";
}

/** One for each active programme that books every direction, the biggest saving first. */
export function listRedemptions(
  offers: RewardOffer[][],
  fare: MoneyRange,
  wallet: Wallet,
): Redemption[] {
  return PROGRAMME_IDS.filter((programme) => isActive(wallet, programme))
    .flatMap((programme) => redeemIn(programme, offers, fare, wallet) ?? [])
    .sort(
      // Unknown taxes flatter a price, so those come after the ones that can be trusted.
      (a, b) =>
        Number(a.valuation.atMost) - Number(b.valuation.atMost) ||
        a.plan.costCents - b.plan.costCents,
    );
}

function redeemIn(
  programme: ProgrammeId,
  offers: RewardOffer[][],
  fare: MoneyRange,
  wallet: Wallet,
): Redemption | undefined {
  const own = offers.map((some) => some.filter(({ quote }) => quote.programme === programme));
  const [plan] = rankPlans(own, wallet);
  const need = plan?.funding.needs[0];
  if (!plan || !need) return undefined;

  const valuation = valueReward(plan, fare);
  const missing = lackingPoints(plan.funding, wallet)[0]?.points ?? 0;
  const advice = valuation.call === "cash" ? "not_recommended" : "use";
  return {
    plan,
    valuation,
    need,
    transferable: need.shortfall - missing,
    missing,
    action: missing > 0 ? "need_more" : advice,
  };
}
