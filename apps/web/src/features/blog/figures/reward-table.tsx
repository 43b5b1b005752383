import type { MoneyFormat } from "@flights/core/format/money";
import { formatPoints } from "@flights/core/format/numbers";
import { PROGRAMMES } from "@flights/core/rewards/programmes";
import type { Quote } from "@flights/core/rewards/quote";
import { describeTaxes } from "@flights/core/verdict/describe-plan";
import { findTransfer, sourcePointsFor } from "@flights/core/wallet/transfers";
import type { ReactNode } from "react";
import { PointsBasis } from "../../../shared/cards/price-basis";
import { useMoney } from "../../../shared/currency/use-money";
import { useTransfers } from "../../../shared/wallet/use-transfers";
import { DataTable, Detail } from "../../../ui/data-table";
import { describeSeat, NO_PRICE, pointsOf, RouteCell, TaxesBasis } from "./cells";
import { Figure, FigureBasis, Priced } from "./figure";
import { quotesOf, valueQuote } from "./use-examples";

function priceOf(quote: Quote, money: MoneyFormat): ReactNode {
  return (
    <>
      <span className="font-semibold">{pointsOf(quote)}</span>{" "}
      <span className="max-sm:block">{PROGRAMMES[quote.programme].shortName}</span>
      <Detail>+ {describeTaxes(quote, money)}</Detail>
    </>
  );
}

function breakEvenOf(quote: Quote, money: MoneyFormat): ReactNode {
  const { breakEven, atMost } = valueQuote(quote);
  return atMost ? `at least ${money.format(breakEven.low)}` : money.formatRange(breakEven);
}

function AmexCost({ programme, points }: Quote): ReactNode {
  const rule = findTransfer("AMEX", programme, useTransfers());
  return rule ? formatPoints(sourcePointsFor(points, rule)) : NO_PRICE;
}

const LAST_COLUMNS = {
  breakEven: { heading: "Break-even fare", cell: breakEvenOf },
  amex: { heading: "In Amex points", cell: (quote: Quote): ReactNode => <AmexCost {...quote} /> },
};

interface RewardTableProps {
  title: string;
  rewards: string[];
  last?: keyof typeof LAST_COLUMNS;
}

export function RewardTable({ title, rewards, last = "breakEven" }: RewardTableProps): ReactNode {
  const money = useMoney();
  const { heading, cell } = LAST_COLUMNS[last];
  return (
    <Figure title={title} note="One adult, one way. Seats are not checked.">
      <Priced rewards={rewards}>
        {(examples) => (
          <>
            <DataTable
              label={title}
              columns={["Flight", "Points and taxes", heading]}
              rows={examples.map((example) => ({
                key: example.key,
                cells: [
                  <RouteCell key="route" example={example} detail={describeSeat(example)} />,
                  example.quote ? priceOf(example.quote, money) : NO_PRICE,
                  example.quote ? cell(example.quote, money) : NO_PRICE,
                ],
              }))}
            />
            <FigureBasis>
              <PointsBasis quotes={quotesOf(examples)} />
              <TaxesBasis quotes={quotesOf(examples)} />
              {last === "amex" && "Not every Amex card can transfer to Qantas."}
            </FigureBasis>
          </>
        )}
      </Priced>
    </Figure>
  );
}
