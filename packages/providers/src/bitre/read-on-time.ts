import { type FlightCounts, type OnTimeSeries, startOfYearTo } from "@flights/core/bitre/figures";
import type { Month } from "@flights/core/time/month";
import type { CsvRow } from "../csv/csv-row";
import { readCsv } from "../csv/read-csv";
import { identifyAirline } from "./airlines";
import { ON_TIME_COLUMNS } from "./columns";
import { nameKey, readPort } from "./ports";
import { type Release, readMonth } from "./release";

type Row = CsvRow<(typeof ON_TIME_COLUMNS.required)[number]>;

/** Many times a month's flights in the whole country. */
const MAX_FLIGHTS = 1_000_000;

function readCount(row: Row, column: Parameters<Row["number"]>[0]): number {
  const count = row.number(column);
  return count <= MAX_FLIGHTS ? count : row.refuse(column, "a month's number of flights");
}

function readCounts(row: Row): FlightCounts {
  const scheduled = readCount(row, "Sectors_Scheduled");
  const flown = readCount(row, "Sectors_Flown");
  const cancelled = row.text("Cancellations")
    ? readCount(row, "Cancellations")
    : Math.max(scheduled - flown, 0);
  return { scheduled, flown, cancelled, onTime: readCount(row, "Arrivals_On_Time") };
}

function isSubtotal(row: Row): boolean {
  const names = [row.text("Departing_Port"), row.text("Arriving_Port"), row.text("Airline")];
  return names.some((name) => ["allports", "allairlines"].includes(nameKey(name)));
}

/** Checks the numbers in every row, but holds on to the rows of the latest year alone. */
async function readLatestYear(bytes: Uint8Array, thisMonth: Month): Promise<Map<Month, Row[]>> {
  const rowsByMonth = new Map<Month, Row[]>();
  let start = "";
  await readCsv(bytes, ON_TIME_COLUMNS, (row) => {
    const month = readMonth(row, "Month_Num", thisMonth);
    readCounts(row);
    if (month < start || isSubtotal(row)) return;
    if (!rowsByMonth.has(month)) {
      rowsByMonth.set(month, []);
      if (startOfYearTo(month) > start) start = startOfYearTo(month);
      for (const held of rowsByMonth.keys()) if (held < start) rowsByMonth.delete(held);
    }
    rowsByMonth.get(month)?.push(row);
  });
  return rowsByMonth;
}

/** Reads the latest twelve months of the on-time performance series. Rejects with a CsvError. */
export async function readBitreOnTime(
  bytes: Uint8Array,
  thisMonth: Month,
): Promise<Release<OnTimeSeries>> {
  const found = new Map<string, OnTimeSeries>();
  const unknownPorts = new Set<string>();

  function add(row: Row, month: Month): void {
    const counts = readCounts(row);
    if (counts.onTime > counts.flown) row.refuse("Arrivals_On_Time", "at most Sectors_Flown");
    if (counts.cancelled > counts.scheduled)
      row.refuse("Cancellations", "at most Sectors_Scheduled");
    const airline = identifyAirline(row.text("Airline") || row.refuse("Airline", "a name")).name;
    const origin = readPort(row, "Departing_Port", unknownPorts);
    const destination = readPort(row, "Arriving_Port", unknownPorts);
    if (!origin || !destination) return;

    const key = `${origin} ${destination} ${nameKey(airline)}`;
    const series = found.get(key) ?? { origin, destination, airline, months: {} };
    found.set(key, series);
    if (!Bun.deepEquals(series.months[month] ?? counts, counts)) {
      throw row.error(`an earlier row has other figures for this route and airline in ${month}`);
    }
    series.months[month] = counts;
  }

  for (const [month, rows] of await readLatestYear(bytes, thisMonth)) {
    for (const row of rows) add(row, month);
  }
  return { series: [...found.values()], unknownPorts: [...unknownPorts] };
}
