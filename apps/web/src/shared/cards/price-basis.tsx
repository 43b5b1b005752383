import type { Quote } from "@flights/core/rewards/quote";
import type { FareEstimate } from "@flights/core/search/route-option";
import { earliestFirst } from "@flights/core/time/plain-date";
import type { ReactNode } from "react";
import { lazyComponent } from "../../ui/lazy-component";
import { BasisLabel } from "./basis-label";
import { Notes } from "./notes";

const QuoteParts = lazyComponent(async () => (await import("./quote-parts")).QuoteParts);

/** The label for a points price. Where it spans programmes, it carries the oldest table's date. */
export function PointsBasis({ quotes }: { quotes: Quote[] }): ReactNode {
  const [oldest] = quotes.toSorted((a, b) => earliestFirst(a.asOf, b.asOf));
  if (!oldest) return null;
  const { basis, asOf } = quotes.find((quote) => quote.basis !== "chart") ?? oldest;
  const source = quotes.map((quote) => quote.source).join("; ");
  return (
    <BasisLabel evidence={{ basis, source, asOf }}>
      <QuoteParts quotes={quotes} />
      <Notes notes={quotes.flatMap((quote) => quote.notes)} />
    </BasisLabel>
  );
}

export function EstimateBasis({ fare }: { fare: FareEstimate }): ReactNode {
  return (
    <BasisLabel evidence={fare}>
      <Notes notes={fare.working} />
    </BasisLabel>
  );
}
