import { findAirline } from "@flights/core/airlines/airlines";
import { describeStops } from "@flights/core/directory/describe-ways";
import { formatCents, formatPointsRange } from "@flights/core/format/numbers";
import { listOf } from "@flights/core/format/words";
import { PROGRAMME_IDS, PROGRAMMES, VALUATION_SOURCE } from "@flights/core/rewards/programmes";
import { CABIN_NAMES } from "@flights/core/trip/cabin";
import { describeTaxes } from "@flights/core/verdict/describe-plan";
import { breakEvenFare } from "@flights/core/verdict/valuation";
import { pointValue } from "@flights/core/wallet/wallet";
import type { ReactNode } from "react";
import { PointsBasis } from "../../../shared/cards/price-basis";
import { useMoney } from "../../../shared/currency/use-money";
import { Footnote, GuideSection } from "../../../shared/guide/guide-layout";
import { useWallet } from "../../../shared/wallet/wallet-store";
import { Dash, DataTable, Detail } from "../../../ui/data-table";
import { Card } from "../card";
import type { Route } from "../place-data";

type Reward = Route["cabins"][number]["rewards"][number];

export function nameAirlines(codes: string[]): string {
  return listOf(codes.map((code) => findAirline(code)?.name ?? code));
}

export function RoutePoints({ cabins }: Pick<Route, "cabins">): ReactNode {
  const wallet = useWallet();
  const priced = cabins.filter(({ rewards }) => rewards.length > 0);
  const rows = PROGRAMME_IDS.flatMap((id) => {
    const rewards = priced.map((cabin) =>
      cabin.rewards.find(({ quote }) => quote.programme === id),
    );
    const quotes = rewards.flatMap((reward) => reward?.quote ?? []);
    if (quotes.length === 0) return [];
    const valueCents = pointValue(wallet, id);
    const programme = (
      <>
        {PROGRAMMES[id].name}
        <Detail>Valued at {formatCents(valueCents)}</Detail>
        <PointsBasis quotes={quotes} />
      </>
    );
    const prices = rewards.map((reward) =>
      reward ? (
        <Price key="price" reward={reward} valueCents={valueCents} />
      ) : (
        <Dash key="none" meaning="No price" />
      ),
    );
    return { key: id, cells: [programme, ...prices] };
  });
  const columns = ["Programme", ...priced.map(({ cabin }) => CABIN_NAMES[cabin])];
  return (
    <GuideSection
      id="points"
      title="What it costs in points"
      note="For one adult, one way. Points win when the fare you would otherwise pay is above the break-even."
    >
      {rows.length === 0 ? (
        <Card>
          <p className="text-muted">
            None of the programmes that we cover has a fixed price on these flights.
          </p>
        </Card>
      ) : (
        <>
          <Card flush>
            <DataTable label="Points prices" columns={columns} rows={rows} align="left" />
          </Card>
          <Footnote>
            A price does not mean that a seat is available. Taxes are estimates. The break-even is
            the taxes plus the points at your own value, or else at ours, mostly from{" "}
            {VALUATION_SOURCE}.
          </Footnote>
        </>
      )}
    </GuideSection>
  );
}

function Price({ reward, valueCents }: { reward: Reward; valueCents: number }): ReactNode {
  const { quote, airlines, stops } = reward;
  const { points, pointsMax = points } = quote;
  const money = useMoney();
  const breakEven = money.formatRange(breakEvenFare({ ...quote, pointsMax, valueCents }));
  return (
    <>
      <strong className="font-semibold">{formatPointsRange(points, pointsMax)}</strong>{" "}
      <span className="text-detail text-muted max-md:block">
        + taxes {describeTaxes(quote, money)}
      </span>
      <span className="block text-detail">
        Break-even {quote.taxes ? breakEven : `at least ${breakEven}`}
      </span>
      <span className="block whitespace-normal text-detail text-muted">
        {nameAirlines(airlines)} · {describeStops(stops)}
      </span>
    </>
  );
}
