import { formatCents, formatPointsRange } from "@flights/core/format/numbers";
import { PROGRAMMES, type ProgrammeId } from "@flights/core/rewards/programmes";
import type { AccountId } from "@flights/core/wallet/accounts";
import { findTransfer } from "@flights/core/wallet/transfers";
import type { ReactNode } from "react";
import { PointsBasis } from "../../../shared/cards/price-basis";
import { useTransfers } from "../../../shared/wallet/use-transfers";
import { useExamples } from "./use-examples";

/** A reward's price within a sentence, for `times` one-way seats. */
export function Points({ of, times = 1 }: { of: string; times?: number }): ReactNode {
  const { examples, isError } = useExamples([of]);
  if (!examples && !isError) return "…";
  const quote = examples?.[0]?.quote;
  if (!quote) return <span className="text-muted">(price unavailable)</span>;
  const { points, pointsMax = points, programme } = quote;
  return (
    <>
      <strong>
        {formatPointsRange(points * times, pointsMax * times)} {PROGRAMMES[programme].pointsName}
      </strong>{" "}
      <PointsBasis quotes={[quote]} />
    </>
  );
}

export function Worth({ of }: { of: ProgrammeId }): ReactNode {
  return formatCents(PROGRAMMES[of].defaultValueCents);
}

export function Ratio({ from, to }: { from: AccountId; to: ProgrammeId }): ReactNode {
  const rule = findTransfer(from, to, useTransfers());
  return rule ? `${rule.ratio} for 1` : "a rate that we have not confirmed";
}
