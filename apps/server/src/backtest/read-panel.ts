import { type PanelMarket, unplacedMarket } from "@flights/core/backtest/panel";
import type { PlainDate } from "@flights/core/time/plain-date";
import { plainDateSchema } from "@flights/core/trip/fields";
import type { CsvRow } from "@flights/providers/csv/csv-row";
import { type DateOrder, findDateOrder, readDate } from "@flights/providers/csv/dates";
import { readCsv } from "@flights/providers/csv/read-csv";

const PANEL_COLUMNS = {
  required: ["route", "departure_date", "search_date", "price"],
  optional: ["currency"],
} as const;

type Column = (typeof PANEL_COLUMNS)["required" | "optional"][number];

const YEAR_FIRST = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[T ].*)?$/;

/** Reads a file of daily quotes. Errors are proportions, so any currency will do. */
export async function readPanel(bytes: Uint8Array): Promise<PanelMarket[]> {
  const order = await dateOrderOf(bytes);
  const markets = new Map<string, PanelMarket>();
  await readCsv<Column>(bytes, PANEL_COLUMNS, (row) => {
    const route = row.text("route") || row.refuse("route", "the name of a route");
    const departDate = readDay(row, "departure_date", order);
    const seenOn = readDay(row, "search_date", order);
    if (seenOn > departDate) row.refuse("search_date", "no later than departure_date");
    const cents = Math.round(100 * row.number("price")) || row.refuse("price", "more than zero");

    const key = marketKey(route, row.text("currency"));
    const market = markets.get(key) ?? { market: unplacedMarket(false), quotes: [], survey: [] };
    markets.set(key, market);
    market.quotes.push({ departDate, seenOn, cents, source: "File", basis: "seen" });
  });
  return [...markets.values()];
}

/** "SYD-MEL" and "syd mel" are one route. */
function marketKey(route: string, currency: string): string {
  return `${route}${currency}`
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

async function dateOrderOf(bytes: Uint8Array): Promise<DateOrder | undefined> {
  const dates = new Set<string>();
  await readCsv<Column>(bytes, PANEL_COLUMNS, (row) => {
    dates.add(row.text("departure_date")).add(row.text("search_date"));
  });
  return findDateOrder([...dates].filter((date) => !YEAR_FIRST.test(date)));
}

/** A date that has its year first may carry any time of day. */
function readDay(row: CsvRow<Column>, column: Column, order: DateOrder | undefined): PlainDate {
  const parts = YEAR_FIRST.exec(row.text(column))?.slice(1) ?? [];
  const date = plainDateSchema.safeParse(parts.map((part) => part.padStart(2, "0")).join("-"));
  return date.data ?? readDate(row, column, order);
}
