import { formatCents, formatPointsRange } from "@flights/core/format/numbers";
import { PROGRAMMES } from "@flights/core/rewards/programmes";
import { describeTaxes } from "@flights/core/verdict/describe-plan";
import type { RewardPlan } from "@flights/core/verdict/reward-plan";
import { valueReward } from "@flights/core/verdict/valuation";
import type { ReactNode } from "react";
import { PointsBasis } from "../../../shared/cards/price-basis";
import { TaxBasis } from "../../../shared/cards/tax-basis";
import { ValueMeter } from "../../../shared/cards/value-meter";
import { useMoney } from "../../../shared/currency/use-money";
import { Price, Shares } from "./price-column";
import type { ResultRow } from "./result-row";

interface PlanPriceProps {
  plan: RewardPlan;
  row: ResultRow;
  /** Its notes. */
  children: ReactNode;
}

/** A reward's price, its taxes and its value. */
export function PlanPrice({ plan, row, children }: PlanPriceProps): ReactNode {
  const money = useMoney();
  const seats = plan.quotes[0]?.seats ?? 1;
  const valuation = valueReward(plan, row.against);
  return (
    <>
      {plan.quotes.map(({ programme, points, pointsMax }) => (
        <Price
          key={programme}
          figure={formatPointsRange(points, pointsMax)}
          unit={PROGRAMMES[programme].shortName}
        />
      ))}
      <p className="font-medium text-ink">+ {describeTaxes(plan, money)} taxes</p>
      <Shares seats={seats} each={formatPointsRange(plan.points / seats, plan.pointsMax / seats)} />
      <p className="flex flex-wrap gap-x-2.5 gap-y-2">
        <PointsBasis quotes={plan.quotes} />
        <TaxBasis plan={plan} of="Taxes" />
      </p>
      <div className="mt-1 grid w-full justify-items-start gap-1 md:border-t md:pt-2.5">
        <ValueMeter valuation={valuation} estimated={row.against.kind === "estimate"}>
          <span className="max-md:hidden"> vs your {formatCents(plan.valueCents)}</span>
        </ValueMeter>
        <div className="max-md:hidden">{children}</div>
      </div>
    </>
  );
}
