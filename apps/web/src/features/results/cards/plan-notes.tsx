import { listOf } from "@flights/core/format/words";
import { PROGRAMMES } from "@flights/core/rewards/programmes";
import type { Trip } from "@flights/core/trip/trip";
import { describeFunding, describeSaving } from "@flights/core/verdict/describe-plan";
import type { RewardPlan } from "@flights/core/verdict/reward-plan";
import { valueReward } from "@flights/core/verdict/valuation";
import type { ReactNode } from "react";
import { RewardLinks } from "../../../shared/cards/reward-links";
import { useMoney } from "../../../shared/currency/use-money";
import { SeatStatus } from "../../../shared/seats/seat-status";
import type { ResultRow } from "./result-row";

// Wide screens show these under each price. Phones show them below the three narrow columns.

interface NotesProps {
  row: ResultRow;
  trip: Trip;
}

export function brandsOf(plan: RewardPlan): string {
  return listOf(plan.quotes.map(({ programme }) => PROGRAMMES[programme].brand));
}

export function PointsNotes({ row, trip }: NotesProps): ReactNode {
  const money = useMoney();
  const { points } = row;
  if (!points) return null;
  const { atMost, breakEven } = valueReward(points, row.against);
  return (
    <PlanNotes name="Points" plan={points} row={row} trip={trip}>
      {row.against.kind === "estimate" &&
        `Break-even fare ${atMost ? "at least " : ""}${money.formatRange(breakEven)}. `}
    </PlanNotes>
  );
}

/** Why the hack is one, how to get its points and where to book it. */
export function HackNotes({ row, trip }: NotesProps): ReactNode {
  const { hack, points } = row;
  const money = useMoney();
  if (hack.status !== "found") return null;
  return (
    <PlanNotes name="Hack" plan={hack.plan} row={row} trip={trip}>
      {points
        ? `The same flights as ${brandsOf(points)} for ${describeSaving(hack.plan, points, money)}. `
        : "Only a partner's points book these flights. "}
    </PlanNotes>
  );
}

interface PlanNotesProps extends NotesProps {
  name: string;
  plan: RewardPlan;
  children: ReactNode;
}

function PlanNotes({ name, plan, row, trip, children }: PlanNotesProps): ReactNode {
  const funding = plan.funding.needs.filter((need) => need.status !== "unknown");
  return (
    <div className="text-detail max-md:grid max-md:grid-cols-[3.5rem_1fr] max-md:border-t max-md:px-3 max-md:py-2">
      <span className="font-semibold text-basis text-muted uppercase tracking-wider md:hidden">
        {name}
      </span>
      <div className="text-ink">
        {children}
        {funding.map(describeFunding).join(" ")}
        <p className="flex flex-wrap gap-x-2 gap-y-1 text-muted md:pt-1">
          <SeatStatus quotes={plan.offers.map((offer) => offer.quote)} seats={[row.seats]} />
          <RewardLinks plan={plan} trips={[trip]} short className="font-medium!" />
        </p>
      </div>
    </div>
  );
}
