import { audCents, midpoint } from "@flights/core/money/money";
import type { Goal, HouseholdPlan } from "@flights/core/planner/plan-household";
import { warningsFor } from "@flights/core/planner/plan-warnings";
import type { Trip } from "@flights/core/trip/trip";
import { clsx } from "clsx";
import { type ReactNode, useState } from "react";
import { Caution } from "../../../shared/cards/caution";
import { useMoney } from "../../../shared/currency/use-money";
import { PlanSteps } from "../../../shared/plans/plan-steps";
import { Button } from "../../../ui/button";
import { PlanTile } from "./plan-tile";
import type { OneWayFares } from "./use-one-way-fares";

const RESTS_ON_ESTIMATE = "This plan rests on an estimated one-way fare.";
const ONE_WAY_NOTES: Record<OneWayFares["status"], string> = {
  not_asked: RESTS_ON_ESTIMATE,
  searching: RESTS_ON_ESTIMATE,
  failed: "We couldn't check live one-way fares, so that one is still an estimate.",
  done: "We found no live one-way fare, so that one is still an estimate.",
};

interface HouseholdPlansProps {
  plans: HouseholdPlan[];
  trips: Trip[];
  /** Absent where there are no live fares to be had. */
  oneWays: OneWayFares | undefined;
}

/** The best few ways to seat everyone from the wallet, with the steps of the one chosen. */
export function HouseholdPlans({ plans, trips, oneWays }: HouseholdPlansProps): ReactNode {
  const [goal, setGoal] = useState<Goal>("best_value");
  const plan = plans.find(({ goals }) => goals.includes(goal));
  // With no reward in reach there is nothing to plan, and the verdict has said why.
  if (!plan || plans.every(({ rewards }) => !rewards)) return null;
  const guessesOneWay =
    plan.isReturn &&
    plan.bookings.some(
      (booking) =>
        booking.payment === "cash" &&
        booking.directions.length === 1 &&
        booking.fare.kind === "estimate",
    );
  return (
    <section
      id="plans"
      aria-label="Ways to seat everyone"
      className="grid grid-cols-1 gap-4 rounded-card border bg-card p-4 md:px-7 md:py-5"
    >
      <div>
        <h2 className="font-bold text-heading tracking-tight">Ways to seat everyone</h2>
        <p className="text-muted">
          Every mix of cash and your points, for each traveller and direction.
        </p>
      </div>
      <div
        role="radiogroup"
        aria-label="Plan"
        className={clsx(
          "grid gap-2 md:gap-3",
          plans.length === 3 ? "md:grid-cols-3" : "md:grid-cols-2",
        )}
      >
        {plans.map((each) => (
          <PlanTile
            key={each.goals.join()}
            plan={each}
            chosen={each === plan}
            onChoose={() => setGoal(each.goals[0] ?? goal)}
          />
        ))}
      </div>
      <div className="grid grid-cols-1 gap-x-7 gap-y-4 xl:grid-cols-[1fr_20.25rem]">
        <PlanSteps bookings={plan.bookings} funding={plan.rewards?.funding} trips={trips} />
        <div className="grid content-start gap-2">
          <PlanCost plan={plan} />
          {warningsFor(plan.bookings).map((warning) => (
            <Caution key={warning}>{warning}</Caution>
          ))}
          {oneWays && guessesOneWay && <OneWayCheck oneWays={oneWays} />}
        </div>
      </div>
    </section>
  );
}

/** The sum that the planner keeps as low as it can, at the middle of each range. */
function PlanCost({ plan }: { plan: HouseholdPlan }): ReactNode {
  const money = useMoney();
  const { rewards, fares, earnedCents, costCents } = plan;
  const pointsCents = rewards?.funding.costCents ?? 0;
  const lines: [string, number][] = [
    ["Fares", midpoint(fares).minor],
    [
      rewards?.taxes ? "Reward taxes" : "Reward taxes, partly assumed",
      (rewards?.costCents ?? 0) - pointsCents,
    ],
    ["Worth of the points spent", pointsCents],
    ["Worth of the points earned", -earnedCents],
  ];
  return (
    <dl className="grid gap-1 rounded-field bg-page p-3 text-[0.8125rem]">
      {lines
        .filter(([, cents]) => Math.abs(cents) >= 50)
        .map(([name, cents]) => (
          <div key={name} className="flex justify-between gap-3">
            <dt className="text-muted">{name}</dt>
            <dd>{money.format(audCents(cents))}</dd>
          </div>
        ))}
      <div className="flex justify-between gap-3 border-t pt-1.5 font-semibold">
        <dt>Likely cost in all</dt>
        <dd>{money.format(audCents(costCents))}</dd>
      </div>
    </dl>
  );
}

function OneWayCheck({ oneWays: { status, search } }: { oneWays: OneWayFares }): ReactNode {
  return (
    <p role="status" className="text-[0.8125rem] text-muted">
      {ONE_WAY_NOTES[status]}{" "}
      <Button variant="link" disabled={status === "searching"} onClick={search}>
        {status === "searching" ? "Checking..." : "Check one-way fares"}
      </Button>
    </p>
  );
}
