import type { Month } from "@flights/core/time/month";
import type { CsvRow } from "../csv/csv-row";

/** What one of BITRE's files says. */
export interface Release<Series> {
  series: Series[];
  /** Their rows are left out. */
  unknownPorts: string[];
}

/** A mistyped year would otherwise pass for the newest release, and shut out the real ones. */
export function readMonth<Column extends string>(
  row: CsvRow<Column | "Year">,
  monthColumn: Column,
  thisMonth: Month | undefined,
): Month {
  const month = row.month("Year", monthColumn);
  if (thisMonth && month > thisMonth) throw row.error(`${month} is in the future`);
  return month;
}
