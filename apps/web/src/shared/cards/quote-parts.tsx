import { formatDate } from "@flights/core/format/dates";
import { formatPoints, formatPointsRange } from "@flights/core/format/numbers";
import { PROGRAMMES } from "@flights/core/rewards/programmes";
import type { Quote, QuotePart } from "@flights/core/rewards/quote";
import { CABIN_NAMES } from "@flights/core/trip/cabin";
import type { ReactNode } from "react";

/** Each table look-up behind a points price: its miles, band, table and date. */
export function QuoteParts({ quotes }: { quotes: Quote[] }): ReactNode {
  const rows = quotes.flatMap(({ programme, parts }) =>
    pairWithReturns(parts).map((row, index) => ({ ...row, programme, key: programme + index })),
  );
  return (
    <ul className="grid gap-2">
      {rows.map(({ key, programme, part, andBack }) => (
        <li key={key} className="flex flex-wrap justify-between gap-x-4">
          <span className="font-medium">
            {part.route.join("–")}
            {andBack && " and back"}, {CABIN_NAMES[part.cabin].toLowerCase()}
          </span>
          <span className="font-medium">
            {formatPointsRange(part.points, part.pointsMax)} {PROGRAMMES[programme].shortName}{" "}
            {andBack ? "each way" : "each"}
          </span>
          <span className="w-full text-detail text-muted">
            {formatPoints(part.miles)} miles · band {part.band} · {part.table},{" "}
            {formatDate(part.tableDate)}
            {part.tableSource && ` · from ${part.tableSource}`}
          </span>
        </li>
      ))}
    </ul>
  );
}

/** A look-up that the way home repeats is shown once. */
function pairWithReturns(parts: QuotePart[]): { part: QuotePart; andBack: boolean }[] {
  const rows: { part: QuotePart; andBack: boolean }[] = [];
  for (const part of parts) {
    const outbound = rows.find((row) => !row.andBack && isReturnOf(row.part, part));
    if (outbound) outbound.andBack = true;
    else rows.push({ part, andBack: false });
  }
  return rows;
}

function isReturnOf(out: QuotePart, back: QuotePart): boolean {
  return (
    out.route.toReversed().join() === back.route.join() &&
    (["cabin", "table", "points", "pointsMax"] as const).every((key) => out[key] === back[key])
  );
}
