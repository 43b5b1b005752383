import { formatPastDay } from "@flights/core/format/dates";
import { scaleMoney } from "@flights/core/money/money";
import { seatedCount } from "@flights/core/trip/party";
import { Radar } from "lucide-react";
import { type ReactNode, useState } from "react";
import { trpc } from "../../shared/api/trpc";
import { BasisLabel } from "../../shared/cards/basis-label";
import { Notes } from "../../shared/cards/notes";
import { useMoney } from "../../shared/currency/use-money";
import { CONFIDENCE_NAMES } from "../../shared/prices/confidence-meter";
import { ORACLE_CACHE, type PricedTrip, questionFor } from "../../shared/prices/priced-trip";
import { lazyComponent } from "../../ui/lazy-component";
import { LazyOverlay } from "../../ui/lazy-overlay";

const OracleDialog = lazyComponent(async () => (await import("./oracle-dialog")).OracleDialog);

const PILL = "flex h-7 items-center gap-1.5 whitespace-nowrap rounded-full px-2.5 text-[13px]";

/** The likely lowest fare for everyone seated. It opens the evidence. */
export function OracleBadge(subject: PricedTrip): ReactNode {
  const money = useMoney();
  const question = questionFor(subject.trip);
  const { data: answer, isError } = trpc.oracle.estimate.useQuery(question, ORACLE_CACHE);
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);

  if (!answer?.estimate || !answer.priceRange) {
    return (
      <p className={`${PILL} bg-track text-muted`}>
        <Radar size={15} />
        Oracle: {answer ? "insufficient data" : isError ? "couldn't check" : "fetching…"}
      </p>
    );
  }

  const { estimate, priceRange, confidence, lastUpdated } = answer;
  const seats = seatedCount(subject.trip);
  return (
    <div className="flex flex-wrap items-center gap-x-2.5 gap-y-1.5 max-md:w-full max-md:justify-between">
      <button
        type="button"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
        className={`${PILL} touch-area bg-primary/10 text-primary hover:bg-primary/15`}
      >
        <Radar size={15} className="max-[400px]:hidden" />
        <strong className="font-semibold">
          Oracle: about {money.format(scaleMoney(estimate, seats))} for {seats}
        </strong>{" "}
        <span>· {CONFIDENCE_NAMES[confidence]} confidence</span>
      </button>
      <span className="flex items-center gap-1 text-basis text-muted">
        <BasisLabel evidence={answer}>
          <Notes notes={answer.working} />
        </BasisLabel>
        {lastUpdated && (
          <span className="max-md:hidden">· {formatPastDay(lastUpdated, Date.now())}</span>
        )}
      </span>
      <LazyOverlay open={open} onFailure={close}>
        <OracleDialog
          subject={subject}
          answer={{ ...answer, estimate, priceRange }}
          open={open}
          onClose={close}
        />
      </LazyOverlay>
    </div>
  );
}
