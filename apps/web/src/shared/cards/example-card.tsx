import { formatPointsRange } from "@flights/core/format/numbers";
import { PROGRAMMES } from "@flights/core/rewards/programmes";
import { CABIN_NAMES } from "@flights/core/trip/cabin";
import { describeLikelyTaxes } from "@flights/core/verdict/describe-plan";
import { findPointsAndHack } from "@flights/core/verdict/hack";
import type { RewardPlan } from "@flights/core/verdict/reward-plan";
import { valueReward } from "@flights/core/verdict/valuation";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { ApiOutputs } from "../api/trpc";
import { useMoney } from "../currency/use-money";
import { BLANK_SEARCH, searchHref } from "../search/search-url";
import { useWallet } from "../wallet/wallet-store";
import { EstimateBasis, PointsBasis } from "./price-basis";

type Example = ApiOutputs["home"]["overview"]["examples"][number];

/** One adult's one-way trip, priced in cash, in points and as a hack. */
export function ExampleCard({ example }: { example: Example }): ReactNode {
  const { from, to, departDate, cabin, airline, airlineName, fare, rewards } = example;
  const money = useMoney();
  const route = [from.code, to.code];
  const offers = rewards.map((quote) => ({ quote, airlines: [airline], route }));
  const { points, hack } = findPointsAndHack([offers], fare, useWallet());
  const legs = [{ from: from.code, to: to.code, date: departDate }];
  return (
    <article className="row-span-4 grid grid-rows-subgrid gap-0 divide-y rounded-card border bg-card">
      <header className="flex items-start justify-between gap-3 px-4 py-4 md:px-5">
        <div>
          <h3 className="font-semibold text-base">
            <Link
              href={searchHref({ ...BLANK_SEARCH, type: "oneway", legs, cabin })}
              className="underline-offset-4 hover:text-primary hover:underline"
            >
              {from.city} to {to.city}
            </Link>
          </h3>
          <p className="text-muted">
            {airlineName} · {CABIN_NAMES[cabin]}
          </p>
        </div>
        {points && (
          <p className="shrink-0 pt-1 text-right text-detail text-muted">
            Points win above{" "}
            <strong className="block font-bold text-good text-heading/6">
              {money.formatRange(valueReward(points, fare).breakEven)}
            </strong>
          </p>
        )}
      </header>
      <Row label="Cash" basis={<EstimateBasis fare={fare} />}>
        <strong className="font-semibold">{money.formatRange(fare)}</strong>
      </Row>
      {points && <PlanRow label="Points" plan={points} />}
      {hack.status === "found" || hack.status === "unfunded" ? (
        <PlanRow label="Hack" plan={hack.plan} />
      ) : (
        <Row label="Hack">
          <span className="text-muted">No partner costs you less</span>
        </Row>
      )}
    </article>
  );
}

function PlanRow({ label, plan }: { label: string; plan: RewardPlan }): ReactNode {
  const taxes = `+ ${describeLikelyTaxes(plan, useMoney())}`;
  return (
    <Row label={label} basis={<PointsBasis quotes={plan.quotes} />} note={taxes}>
      <strong className="font-semibold">{formatPointsRange(plan.points, plan.pointsMax)}</strong>{" "}
      {plan.quotes.map((quote) => PROGRAMMES[quote.programme].shortName).join(", ")}
    </Row>
  );
}

interface RowProps {
  label: string;
  basis?: ReactNode;
  note?: string;
  children: ReactNode;
}

function Row({ label, basis, note, children }: RowProps): ReactNode {
  return (
    <div className="grid grid-cols-[3.5rem_1fr_auto] content-center items-baseline gap-x-2 px-4 py-2.5 md:px-5">
      <span className="font-semibold text-basis text-muted uppercase tracking-wider">{label}</span>
      <p>{children}</p>
      {basis}
      {note && <p className="col-span-2 col-start-2 text-detail text-muted">{note}</p>}
    </div>
  );
}
