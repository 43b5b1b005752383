import type { Month } from "@flights/core/time/month";
import type { ImportReport } from "./schemas";

export interface MonthlySeries {
  months: Record<Month, unknown>;
}

export interface MergeRules<Series> {
  identify(series: Series): string;
  /** The oldest month worth keeping, given the newest. Without it, all are kept. */
  keepFrom?(lastMonth: Month): Month;
}

interface Merged<Series> extends Pick<ImportReport, "added" | "restated" | "outdated"> {
  series: Series[];
}

export function monthSpan(all: MonthlySeries[]): { firstMonth: Month; lastMonth: Month } {
  const months = [...new Set(all.flatMap((series) => Object.keys(series.months)))].sort();
  return { firstMonth: months[0] ?? "", lastMonth: months.at(-1) ?? "" };
}

function since<Series extends MonthlySeries>(start: Month, all: Series[]): Series[] {
  return all.flatMap((series) => {
    const kept = Object.entries(series.months).filter(([month]) => month >= start);
    return kept.length > 0 ? { ...series, months: Object.fromEntries(kept) } : [];
  });
}

/**
 * Lays a release over what is held. What the release omits stays, so part of a file loses nothing,
 * and a release that ends earlier than what is held only fills gaps.
 */
export function mergeRelease<Series extends MonthlySeries>(
  held: Series[],
  release: Series[],
  { identify, keepFrom }: MergeRules<Series>,
): Merged<Series> {
  const { lastMonth } = monthSpan([...held, ...release]);
  const isCurrent = monthSpan(release).lastMonth === lastMonth;
  const start = keepFrom?.(lastMonth) ?? "";
  const merged = new Map(since(start, held).map((series) => [identify(series), series]));
  let [added, differing] = [0, 0];

  for (const fresh of since(start, release)) {
    const known = merged.get(identify(fresh))?.months ?? {};
    for (const [month, figure] of Object.entries(fresh.months)) {
      if (!(month in known)) added += 1;
      else if (!Bun.deepEquals(known[month], figure)) differing += 1;
    }
    const months = isCurrent ? { ...known, ...fresh.months } : { ...fresh.months, ...known };
    merged.set(identify(fresh), { ...fresh, months });
  }
  const [restated, outdated] = isCurrent ? [differing, 0] : [0, differing];
  return { series: [...merged.values()], added, restated, outdated };
}
