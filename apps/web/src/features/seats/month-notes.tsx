import type { CheckedSeats, SeatAnswer } from "@flights/core/seats/seen-reward";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import { describeFailure } from "../../shared/api/describe-failure";
import { SeatBasis } from "../../shared/seats/seat-basis";
import { Button } from "../../ui/button";
import { DAY_TONES } from "./day-cell";

const KEY = [
  { tone: DAY_TONES.enough, meaning: "Seats for everyone" },
  { tone: DAY_TONES.too_few, meaning: "Too few" },
  { tone: DAY_TONES.count_unknown, meaning: "Count unknown" },
];

export function MonthKey({ seats }: { seats: CheckedSeats }): ReactNode {
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2 px-3 text-detail text-muted md:px-1">
      <ul className="flex flex-wrap gap-x-4 gap-y-1">
        {KEY.map(({ tone, meaning }) => (
          <li key={meaning} className="flex items-center gap-1.5">
            <span className={clsx("size-3 rounded-[3px] border border-current!", tone)} />
            {meaning}
          </li>
        ))}
      </ul>
      <p className="flex flex-wrap items-center gap-x-2 gap-y-1">
        Points for one traveller, one way, before taxes, and how long ago the seats were seen.
        <SeatBasis evidence={seats} />
      </p>
    </div>
  );
}

interface NotCheckedProps {
  answer: SeatAnswer | undefined;
  error: unknown;
  onRetry: () => void;
}

function reasonFor({ answer, error }: NotCheckedProps): string {
  if (error) return describeFailure(error).message;
  return answer?.status === "unavailable" ? answer.message : "This site isn't showing seats now.";
}

export function NotChecked(props: NotCheckedProps): ReactNode {
  return (
    <div role="alert" className="grid justify-items-center gap-1 px-3 py-8 text-center">
      <p className="font-semibold">Seats not checked</p>
      <p className="text-muted">{reasonFor(props)}</p>
      <Button variant="secondary" onClick={props.onRetry} className="mt-2">
        Try again
      </Button>
    </div>
  );
}
