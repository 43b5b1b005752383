import {
  type BitreDataset,
  type FareSeries,
  type OnTimeSeries,
  startOfYearTo,
} from "@flights/core/bitre/figures";
import { type Month, monthContaining } from "@flights/core/time/month";
import type { Database } from "@flights/db/database";
import {
  inBitreImport,
  listBitreFares,
  listBitreHoldings,
  listBitreOnTime,
  replaceBitreFares,
  replaceBitreOnTime,
  saveBitreHolding,
} from "@flights/db/queries/bitre";
import { recogniseDataset } from "@flights/providers/bitre/columns";
import { nameKey } from "@flights/providers/bitre/ports";
import { readBitreFares } from "@flights/providers/bitre/read-fares";
import { readBitreOnTime } from "@flights/providers/bitre/read-on-time";
import type { Release } from "@flights/providers/bitre/release";
import { CsvError } from "@flights/providers/csv/csv-row";
import type { Calendar } from "../calendar";
import { RefusalError } from "../errors";
import { type MergeRules, type MonthlySeries, mergeRelease, monthSpan } from "./merge-release";
import type { ImportReport } from "./schemas";

export interface ImportDependencies {
  db: Database;
  calendar: Calendar;
  now: () => Date;
}

interface Importer<Series> extends MergeRules<Series> {
  dataset: BitreDataset;
  read(bytes: Uint8Array, thisMonth: Month): Promise<Release<Series>>;
  list(db: Database): Promise<Series[]>;
  replace(db: Database, series: Series[]): Promise<void>;
  route(series: Series): string;
}

const fareRoute = ({ airportA, airportB }: FareSeries): string => `${airportA}-${airportB}`;

const FARES: Importer<FareSeries> = {
  dataset: "fares",
  read: readBitreFares,
  list: listBitreFares,
  replace: replaceBitreFares,
  route: fareRoute,
  identify: fareRoute,
};

const ON_TIME: Importer<OnTimeSeries> = {
  dataset: "on-time",
  read: readBitreOnTime,
  list: listBitreOnTime,
  replace: replaceBitreOnTime,
  route: ({ origin, destination }) => [origin, destination].sort().join("-"),
  identify: ({ origin, destination, airline }) => `${origin}-${destination} ${nameKey(airline)}`,
  keepFrom: startOfYearTo,
};

async function runImport<Series extends MonthlySeries>(
  { db, calendar, now }: ImportDependencies,
  importer: Importer<Series>,
  bytes: Uint8Array,
): Promise<ImportReport> {
  // The whole file is read and checked before the database is touched.
  const release = await importer.read(bytes, monthContaining(calendar.today()));
  if (release.series.length === 0) {
    throw new CsvError("No row has figures for a route between two ports that we know.");
  }

  return inBitreImport(db, async (tx) => {
    const { dataset } = importer;
    const { series, ...changes } = mergeRelease(await importer.list(tx), release.series, importer);
    const report = { ...changes, unknownPorts: release.unknownPorts };
    const before = (await listBitreHoldings(tx)).find((holding) => holding.dataset === dataset);
    if (before && changes.added + changes.restated === 0) return { ...report, held: before };

    const routes = new Set(series.map(importer.route)).size;
    const held = { dataset, routes, ...monthSpan(series), importedAt: now() };
    await importer.replace(tx, series);
    await saveBitreHolding(tx, held);
    return { ...report, held };
  });
}

export async function importFile(
  dependencies: ImportDependencies,
  dataset: BitreDataset,
  bytes: Uint8Array,
): Promise<ImportReport> {
  try {
    return await (dataset === "fares"
      ? runImport(dependencies, FARES, bytes)
      : runImport(dependencies, ON_TIME, bytes));
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const actual = recogniseDataset(bytes) ?? dataset;
    const hint = actual === dataset ? "" : ` This is BITRE's ${actual} file.`;
    const message = `${error.message}${hint} Nothing was imported.`;
    throw new RefusalError("BAD_REQUEST", message, { field: "file" });
  }
}
