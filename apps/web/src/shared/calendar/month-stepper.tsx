import { formatMonthYear } from "@flights/core/format/dates";
import { firstDayOf, type Month, nextMonth, previousMonth } from "@flights/core/time/month";
import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../ui/button";

interface MonthStepperProps {
  month: Month;
  earliest: Month;
  latest: Month;
  onChange: (month: Month) => void;
}

export function MonthStepper({ month, earliest, latest, onChange }: MonthStepperProps): ReactNode {
  // Not `disabled`, which would drop the keyboard's focus on reaching either end.
  const step = (label: string, to: Month, atEnd: boolean, icon: ReactNode): ReactNode => (
    <Button
      variant="ghost"
      size="icon"
      aria-label={label}
      aria-disabled={atEnd}
      onClick={() => atEnd || onChange(to)}
      className="aria-disabled:pointer-events-none aria-disabled:opacity-30"
    >
      {icon}
    </Button>
  );
  return (
    <div className="flex items-center">
      {step("Previous month", previousMonth(month), month <= earliest, <ChevronLeft size={18} />)}
      <span aria-live="polite" className="w-18 text-center font-semibold">
        {formatMonthYear(firstDayOf(month))}
      </span>
      {step("Next month", nextMonth(month), month >= latest, <ChevronRight size={18} />)}
    </div>
  );
}
