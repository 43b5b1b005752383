import { PERIODS, type Period } from "@flights/core/monitoring/periods";
import type { ReactNode } from "react";
import { useSearchParams } from "wouter";
import { SegmentedControl } from "../../ui/segmented-control";

const LABELS: Record<Period, string> = { day: "24 hours", week: "7 days", month: "30 days" };

/** The period that a dashboard covers. It lives in the address, so a reload keeps it. */
export function usePeriod(): Period {
  const [params] = useSearchParams();
  return PERIODS.find((period) => period === params.get("period")) ?? "day";
}

/** A heading and the choice of period, to stand over all that depends on it. */
export function PeriodHeading({ title }: { title: string }): ReactNode {
  const [, setParams] = useSearchParams();
  return (
    <div className="flex flex-wrap items-center justify-between gap-2">
      <h2 className="font-bold text-heading tracking-tight">{title}</h2>
      <SegmentedControl
        label="Period"
        options={PERIODS.map((value) => ({ value, label: LABELS[value] }))}
        value={usePeriod()}
        onChange={(period) => setParams({ period }, { replace: true })}
      />
    </div>
  );
}
