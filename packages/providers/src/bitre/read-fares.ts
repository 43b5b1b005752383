import type { FareSeries } from "@flights/core/bitre/figures";
import { aud } from "@flights/core/money/money";
import type { Month } from "@flights/core/time/month";
import { readCsv } from "../csv/read-csv";
import { FARE_COLUMNS } from "./columns";
import { readPort } from "./ports";
import { type Release, readMonth } from "./release";

/** Far outside any real fare, so only a misplaced separator or a wrong column is caught. */
const [MIN_DOLLARS, MAX_DOLLARS] = [10, 20_000];

/** Reads "Real CPI-adjusted domestic discount airfares". Rejects with a CsvError. */
export async function readBitreFares(
  bytes: Uint8Array,
  thisMonth?: Month,
): Promise<Release<FareSeries>> {
  const routes = new Map<string, FareSeries>();
  const unknownPorts = new Set<string>();

  await readCsv(bytes, FARE_COLUMNS, (row) => {
    const month = readMonth(row, "Month", thisMonth);
    const dollars = row.number("$Value");
    if (dollars < MIN_DOLLARS || dollars > MAX_DOLLARS) {
      row.refuse("$Value", `a fare from $${MIN_DOLLARS} to $${MAX_DOLLARS}`);
    }
    const ports = [readPort(row, "Port1", unknownPorts), readPort(row, "Port2", unknownPorts)];
    const [airportA, airportB] = ports.sort();
    if (!airportA || !airportB) return;

    const key = `${airportA}-${airportB}`;
    const series = routes.get(key) ?? { airportA, airportB, months: {} };
    routes.set(key, series);
    const cents = aud(dollars).minor;
    if ((series.months[month] ?? cents) !== cents) {
      row.refuse("$Value", `the same as in the earlier row for ${key} in ${month}`);
    }
    series.months[month] = cents;
  });
  return { series: [...routes.values()], unknownPorts: [...unknownPorts] };
}
