import { parseDate } from "@flights/core/time/parse-date";
import type { PlainDate } from "@flights/core/time/plain-date";
import type { CsvRow } from "./csv-row";

export type DateOrder = "day first" | "month first";

const MIDNIGHT = /[T\s]+(0?0:00(:00)?(\.0+)?(Z|\+00:?00)?|12:00(:00)?\s*am)$/i;
const YEAR_LAST = /^(\d\d?)\W+(\d\d?)\W+(\d+)$/;

function withYear(text: string): PlainDate | undefined {
  const date = parseDate(text, "2000-01-01");
  // Only a date that has its year reads the same from any starting day.
  return date === parseDate(text, "2100-01-01") ? date : undefined;
}

function readings(cell: string): Record<DateOrder, PlainDate | undefined> {
  const text = cell.normalize("NFKC").replace(MIDNIGHT, "");
  return {
    "day first": withYear(text),
    "month first": withYear(text.replace(YEAR_LAST, "$2/$1/$3")),
  };
}

/** The order that a file's dates show, as 25/3/2027 does. None if they show neither, or both. */
export function findDateOrder(cells: string[]): DateOrder | undefined {
  const dates = cells.map(readings);
  const isDayFirst = dates.some((date) => date["day first"] && !date["month first"]);
  const isMonthFirst = dates.some((date) => date["month first"] && !date["day first"]);
  if (isDayFirst === isMonthFirst) return undefined;
  return isDayFirst ? "day first" : "month first";
}

/** A date that could be either of two days is refused, unless the file has settled the order. */
export function readDate(row: CsvRow<string>, column: string, order?: DateOrder): PlainDate {
  const dates = readings(row.text(column));
  const date = dates[order ?? "day first"];
  const other = order ? date : (dates["month first"] ?? date);
  if (!date) return row.refuse(column, "a date with its year, such as 2027-03-25 or 25/3/2027");
  return other === date ? date : row.refuse(column, `written ${date} or ${other}, to say which`);
}
