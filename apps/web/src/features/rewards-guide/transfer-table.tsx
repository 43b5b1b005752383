import { formatMonthYear } from "@flights/core/format/dates";
import { formatPoints } from "@flights/core/format/numbers";
import { ACCOUNTS } from "@flights/core/wallet/accounts";
import { pointsFrom, type TransferRule } from "@flights/core/wallet/transfers";
import type { ReactNode } from "react";
import { GuideCard } from "../../shared/guide/guide-layout";
import { DataTable, Detail } from "../../ui/data-table";
import { OnwardLink } from "./links";

const SAMPLE_POINTS = 100_000;

export function TransferTable({ rules }: { rules: readonly TransferRule[] }): ReactNode {
  if (rules.length === 0) return null;
  return (
    <GuideCard
      title="Transfers from Australian accounts"
      note="Find the seats first. Treat a transfer as final, and a seat may go while you wait for it."
      aside={<OnwardLink href="/rewards/tools" label="Work out a transfer" />}
    >
      <DataTable
        label="Transfer rates"
        align="left"
        columns={["Transfer", "Rate", `${formatPoints(SAMPLE_POINTS)} become`, "Source"]}
        rows={rules.map((rule) => ({
          key: rule.from + rule.to,
          cells: [
            <TransferName key="name" rule={rule} />,
            `${rule.ratio} for 1`,
            `${formatPoints(pointsFrom(SAMPLE_POINTS, rule))} ${ACCOUNTS[rule.to].shortName}`,
            <Detail key="source">
              {rule.source}, {formatMonthYear(rule.asOf)}
            </Detail>,
          ],
        }))}
      />
    </GuideCard>
  );
}

function TransferName({ rule }: { rule: TransferRule }): ReactNode {
  const { from, to, minimum, condition } = rule;
  return (
    <span className="block min-w-36">
      {ACCOUNTS[from].shortName} to {ACCOUNTS[to].shortName}
      {minimum && <Detail>At least {formatPoints(minimum)} at a time.</Detail>}
      {condition && <Detail>{condition}</Detail>}
    </span>
  );
}
