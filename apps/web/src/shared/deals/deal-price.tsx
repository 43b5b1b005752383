import type { Deal, EnteredDeal, RewardDeal, SeenDeal } from "@flights/core/deals/deal";
import { formatPoints } from "@flights/core/format/numbers";
import { PROGRAMMES } from "@flights/core/rewards/programmes";
import { describeLikelyTaxes } from "@flights/core/verdict/describe-plan";
import type { ReactNode } from "react";
import { BasisLabel } from "../cards/basis-label";
import { Notes } from "../cards/notes";
import { PointsBasis } from "../cards/price-basis";
import { useMoney } from "../currency/use-money";

function notesOn(deal: SeenDeal | EnteredDeal): string[] {
  if (deal.kind === "entered") {
    return [
      "This site's operator entered this fare.",
      "Check the price and conditions with the seller.",
    ];
  }
  return [
    "This was the trip's lowest fare for one adult. Search to see whether it is still on sale.",
    `The price it is compared with comes from: ${deal.usual.source}.`,
  ];
}

export function DealPrice({ deal }: { deal: Deal }): ReactNode {
  const money = useMoney();
  if (deal.kind === "reward") return <RewardPrice deal={deal} />;
  return (
    <Price
      figure={money.format(deal.price)}
      terms={`each, ${deal.isReturn ? "return" : "one way"}`}
      basis={
        <BasisLabel evidence={deal}>
          <Notes notes={notesOn(deal)} />
        </BasisLabel>
      }
    />
  );
}

function RewardPrice({ deal: { quote } }: { deal: RewardDeal }): ReactNode {
  const taxes = describeLikelyTaxes(quote, useMoney());
  return (
    <Price
      figure={formatPoints(quote.points)}
      unit={PROGRAMMES[quote.programme].shortName}
      terms={`each, one way + ${taxes}`}
      basis={<PointsBasis quotes={[quote]} />}
    />
  );
}

function Price(props: {
  figure: string;
  unit?: string;
  terms: string;
  basis: ReactNode;
}): ReactNode {
  return (
    <div className="grid grid-cols-[1fr_auto] items-baseline gap-x-2">
      <p>
        <strong className="font-bold text-price tracking-tight">{props.figure}</strong> {props.unit}
      </p>
      {props.basis}
      <p className="col-span-2 text-detail text-muted">{props.terms}</p>
    </div>
  );
}
