import { formatPoints } from "@flights/core/format/numbers";
import { earliestFirst } from "@flights/core/time/plain-date";
import { ACCOUNTS, type AccountId } from "@flights/core/wallet/accounts";
import { pointsFrom, transfersFrom } from "@flights/core/wallet/transfers";
import type { ReactNode } from "react";
import { BasisLabel } from "../../../shared/cards/basis-label";
import { useTransfers } from "../../../shared/wallet/use-transfers";
import { Bars } from "./bars";
import { Figure, FigureBasis } from "./figure";

const BALANCE = 100_000;

export function TransferBars({ from }: { from: AccountId }): ReactNode {
  const rules = transfersFrom(from, useTransfers());
  const [oldest] = rules.toSorted((a, b) => earliestFirst(a.asOf, b.asOf));
  return (
    <Figure
      title={`What ${formatPoints(BALANCE)} ${ACCOUNTS[from].pointsName} become`}
      note="Moved to any one of these programmes."
    >
      <Bars
        bars={rules.map((rule) => ({
          name: ACCOUNTS[rule.to].shortName,
          detail: [`${rule.ratio} for 1`, rule.condition].filter(Boolean).join(". "),
          value: pointsFrom(BALANCE, rule),
          label: formatPoints(pointsFrom(BALANCE, rule)),
        }))}
      />
      <FigureBasis>{oldest && <BasisLabel evidence={{ ...oldest, basis: "chart" }} />}</FigureBasis>
    </Figure>
  );
}
