import { formatCents } from "@flights/core/format/numbers";
import { DAYS_AHEAD, WINDOW_EVIDENCE } from "@flights/core/reminders/booking-windows";
import { type Expiry, PROGRAMME_FACTS } from "@flights/core/rewards/programme-facts";
import {
  PROGRAMME_IDS,
  PROGRAMMES,
  type ProgrammeId,
  VALUATION_SOURCE,
} from "@flights/core/rewards/programmes";
import { findTransfer, type HasTransfers } from "@flights/core/wallet/transfers";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { hasGuide, programmeHref } from "../../../content/rewards/addresses";
import { ALLIANCE_GUIDES } from "../../../content/rewards/alliance-guides";
import { Footnote } from "../../../shared/guide/guide-layout";
import { useTransfers } from "../../../shared/wallet/use-transfers";
import { Dash, DataTable, Detail } from "../../../ui/data-table";
import { TEXT_LINK } from "../links";

const COLUMNS = ["Programme", "Alliance", "A point's value", "From Amex", "Books ahead", "Expiry"];
const UNCONFIRMED = <Dash meaning="Not confirmed" />;

export function ProgrammeTable(): ReactNode {
  const ratios = useTransfers();
  const exceptions = PROGRAMME_IDS.flatMap((id) => {
    const { shortName, valueNote } = PROGRAMMES[id];
    return valueNote ? `${shortName}: ${valueNote}.` : [];
  });
  return (
    <>
      <div className="overflow-hidden rounded-card border">
        <DataTable
          label="Programmes compared"
          align="left"
          columns={COLUMNS}
          rows={PROGRAMME_IDS.map((id) => ({ key: id, cells: cellsOf(id, ratios) }))}
        />
      </div>
      <Footnote>
        A dash means that we have confirmed nothing. Values are opinions, from {VALUATION_SOURCE}.{" "}
        {exceptions.join(" ")} Days ahead are from {WINDOW_EVIDENCE.source}.
      </Footnote>
    </>
  );
}

function cellsOf(id: ProgrammeId, ratios: HasTransfers): ReactNode[] {
  const { alliance, expiry } = PROGRAMME_FACTS[id];
  const amex = findTransfer("AMEX", id, ratios);
  const daysAhead = DAYS_AHEAD[id];
  return [
    <ProgrammeLink key={id} id={id} />,
    alliance ? ALLIANCE_GUIDES[alliance].name : "None",
    formatCents(PROGRAMMES[id].defaultValueCents),
    amex ? `${amex.ratio} for 1` : UNCONFIRMED,
    daysAhead ? `${daysAhead} days` : UNCONFIRMED,
    expiry ? <ExpiryCell key="expiry" expiry={expiry} /> : UNCONFIRMED,
  ];
}

function ProgrammeLink({ id }: { id: ProgrammeId }): ReactNode {
  const { name } = PROGRAMMES[id];
  if (!hasGuide(id)) return name;
  return (
    <Link href={programmeHref(id)} className={`touch-area ${TEXT_LINK}`}>
      {name}
    </Link>
  );
}

function ExpiryCell({ expiry }: { expiry: Expiry }): ReactNode {
  const { months, resetByActivity, rule, source } = expiry;
  return (
    <>
      {months ? `${months} months ${resetByActivity ? "idle" : "from earning"}` : rule}
      <Detail>{source}</Detail>
    </>
  );
}
