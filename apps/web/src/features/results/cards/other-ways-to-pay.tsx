import { formatPointsRange } from "@flights/core/format/numbers";
import { rewardLink } from "@flights/core/links/reward-links";
import { fareRewards } from "@flights/core/rewards/fare-rewards";
import { PROGRAMMES } from "@flights/core/rewards/programmes";
import { unpublishedFor } from "@flights/core/rewards/unpublished";
import type { Segment } from "@flights/core/trip/segment";
import type { Trip } from "@flights/core/trip/trip";
import {
  describeFunding,
  describeLikelyTaxes,
  describePrice,
} from "@flights/core/verdict/describe-plan";
import type { RewardPlan } from "@flights/core/verdict/reward-plan";
import { isActive } from "@flights/core/wallet/wallet";
import { ChevronDown } from "lucide-react";
import { type ReactNode, useState } from "react";
import { BasisLabel } from "../../../shared/cards/basis-label";
import { Notes } from "../../../shared/cards/notes";
import { PointsBasis } from "../../../shared/cards/price-basis";
import { RewardLinks } from "../../../shared/cards/reward-links";
import { useMoney } from "../../../shared/currency/use-money";
import { fareOf, tripFlownBy } from "../../../shared/journeys/journey";
import { OutboundLink } from "../../../shared/links/outbound-link";
import { useWallet } from "../../../shared/wallet/wallet-store";
import type { ResultRow } from "./result-row";

/** Every other way that points could pay for a card's flights, folded until asked for. */
export function OtherWaysToPay({ row, trip }: { row: ResultRow; trip: Trip }): ReactNode {
  const money = useMoney();
  const wallet = useWallet();
  const [open, setOpen] = useState(false);
  const { journey, others } = row;
  const taxes = journey.rewards.find((quote) => quote.programme === "QFF")?.taxes ?? null;
  const fromFare = isActive(wallet, "QFF")
    ? fareRewards({ legs: journey.legs, fare: fareOf(journey), taxes })
    : [];
  const segments = journey.legs.flatMap((leg): Segment[] => leg.segments);
  const unpublished = unpublishedFor(segments, journey.rewards).filter(({ programme }) =>
    isActive(wallet, programme),
  );
  const count = others.length + fromFare.length + unpublished.length;
  if (count === 0) return null;

  const byFunding = Object.groupBy(others, (plan) =>
    plan.funding.status === "short" ? "short" : "usable",
  );
  const planLine = (plan: RewardPlan): ReactNode => (
    <li key={describePrice(plan)}>
      <strong className="font-semibold text-ink">{describePrice(plan)}</strong> +{" "}
      {describeLikelyTaxes(plan, money)}. {plan.funding.needs.map(describeFunding).join(" ")}{" "}
      <PointsBasis quotes={plan.quotes} />{" "}
      <RewardLinks plan={plan} trips={[trip]} short className="ml-2 font-medium!" />
    </li>
  );
  return (
    <details
      onToggle={(event) => setOpen(event.currentTarget.open)}
      className="group col-span-full border-t text-detail text-muted"
    >
      <summary className="flex min-h-11 list-none items-center gap-1.5 px-3 font-medium -outline-offset-2 hover:text-ink md:min-h-8 md:px-5">
        Other ways with points ({count})
        <ChevronDown size={14} className="transition-transform group-open:rotate-180" />
      </summary>
      {open && (
        <div className="grid gap-3 px-3 pt-1 pb-4 md:px-5">
          <Group title={`Other programmes, for ${journey.rewards[0]?.seats}`}>
            {byFunding.usable?.map(planLine)}
          </Group>
          <Group title="Priced from the fare, not Classic Rewards">
            {fromFare.map((reward) => (
              <li key={reward.kind}>
                <strong className="font-semibold text-ink">
                  {reward.name}: {formatPointsRange(reward.points, reward.pointsMax)} points
                </strong>{" "}
                for everyone
                {reward.cash?.high.minor !== 0 &&
                  ` + ${reward.cash ? money.formatRange(reward.cash) : "unknown"} taxes`}
                .{" "}
                <BasisLabel evidence={reward}>
                  <Notes notes={reward.notes} />
                </BasisLabel>
              </li>
            ))}
          </Group>
          <Group title="Needs points you don't hold">{byFunding.short?.map(planLine)}</Group>
          <Group title="No published price">
            {unpublished.map(({ programme, reason }) => (
              <li key={programme}>
                {reason}{" "}
                <OutboundLink
                  hasArrow
                  href={rewardLink(programme, tripFlownBy(journey, trip)).url}
                  className="font-medium!"
                >
                  Ask {PROGRAMMES[programme].brand}
                </OutboundLink>
              </li>
            ))}
          </Group>
        </div>
      )}
    </details>
  );
}

function Group({
  title,
  children,
}: {
  title: string;
  children: ReactNode[] | undefined;
}): ReactNode {
  if (!children?.length) return null;
  return (
    <div className="grid gap-x-4 gap-y-1 md:grid-cols-[15rem_1fr]">
      <h4 className="font-semibold text-ink">{title}</h4>
      <ul className="grid gap-2">{children}</ul>
    </div>
  );
}
