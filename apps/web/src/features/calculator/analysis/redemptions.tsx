import { listRedemptions, type Redemption } from "@flights/core/calculator/redemptions";
import { formatPoints } from "@flights/core/format/numbers";
import { listOf } from "@flights/core/format/words";
import { PROGRAMME_IDS, PROGRAMMES } from "@flights/core/rewards/programmes";
import type { RewardPlan } from "@flights/core/verdict/reward-plan";
import { isActive } from "@flights/core/wallet/wallet";
import type { ReactNode } from "react";
import { UnfundedFold } from "../../../shared/cards/unfunded-fold";
import { useWallet } from "../../../shared/wallet/wallet-store";
import { Button } from "../../../ui/button";
import { CARD_GRID, Nothing } from "./card";
import { FareRewards } from "./fare-rewards";
import { RedemptionCard } from "./redemption-card";
import type { Subject } from "./subject";
import { UnpublishedPrices } from "./unpublished-prices";

interface RedemptionsProps {
  subject: Subject;
  onUse: (plan: RewardPlan) => void;
  onEditBalances: () => void;
}

function describeNearest(unfunded: Redemption[]): string {
  const [nearest] = unfunded.toSorted((a, b) => a.missing - b.missing);
  if (!nearest)
    return "No active programme has a chart price for all of these flights in this cabin.";
  const points = `${formatPoints(nearest.missing)} ${PROGRAMMES[nearest.need.programme].pointsName}`;
  return `Your points do not cover these flights for everyone. At best you are ${points} short, counting any transfers.`;
}

/** Every way that we know to put these flights on points. */
export function Redemptions({ subject, onUse, onEditBalances }: RedemptionsProps): ReactNode {
  const wallet = useWallet();
  const all = listRedemptions(subject.offers, subject.fare, wallet);
  const inReach = all.filter(({ action }) => action !== "need_more");
  const unfunded = all.filter(({ action }) => action === "need_more");
  const inactive = PROGRAMME_IDS.filter((id) => !isActive(wallet, id));

  function cards(redemptions: Redemption[]): ReactNode {
    return (
      <div className={CARD_GRID}>
        {redemptions.map((redemption) => (
          <RedemptionCard
            key={redemption.need.programme}
            redemption={redemption}
            subject={subject}
            onUse={() => onUse(redemption.plan)}
          />
        ))}
      </div>
    );
  }

  return (
    <div className="grid grid-cols-1 gap-4">
      <p className="text-muted">
        A chart price is not a seat: confirm seats before you transfer.
        {subject.trip.infants > 0 && " A lap infant's charge is not included."}
        {inactive.length > 0 &&
          ` Inactive, and so left out: ${listOf(inactive.map((id) => PROGRAMMES[id].brand))}.`}{" "}
        <Button variant="link" onClick={onEditBalances}>
          Change your points
        </Button>
      </p>
      {inReach.length > 0 ? cards(inReach) : <Nothing>{describeNearest(unfunded)}</Nothing>}
      <UnfundedFold count={unfunded.length}>{cards(unfunded)}</UnfundedFold>
      {isActive(wallet, "QFF") && <FareRewards subject={subject} />}
      <UnpublishedPrices subject={subject} />
    </div>
  );
}
