import { BITRE_DATASETS, type BitreDataset } from "@flights/core/bitre/figures";
import { mainAirport } from "@flights/core/places/find-place";
import { findBitreOnTime, findBitreOnTimeFrom, listBitreHoldings } from "@flights/db/queries/bitre";
import type { BitreSource } from "@flights/providers/bitre/bitre-source";
import type { Logger } from "../logger";
import { requirePlace } from "../search/resolve-trip";
import { type ImportDependencies, importFile } from "./import-file";
import { type Punctuality, summarisePunctuality } from "./punctuality";
import type { ImportReport } from "./schemas";

export interface BitreService {
  /** All of the file or none of it. A file that cannot be used is a RefusalError. */
  import(dataset: BitreDataset, bytes: Uint8Array): Promise<ImportReport>;
  /** Downloads and imports each data set. One that fails keeps what it had, and stops no other. */
  refresh(): Promise<void>;
  /** Whether a data set has never been imported. */
  isIncomplete(): Promise<boolean>;
  /** One direction's latest twelve months. Null for a route that BITRE does not report. */
  punctuality(route: { from: string; to: string }): Promise<Punctuality | null>;
  /** The same for every reported route out of an airport. */
  punctualityFrom(airport: string): Promise<Punctuality | null>;
}

interface BitreDependencies extends ImportDependencies {
  bitreSource?: BitreSource;
  logger: Logger;
}

export function createBitreService(dependencies: BitreDependencies): BitreService {
  const { db, bitreSource: source, logger } = dependencies;
  return {
    import: (dataset, bytes) => importFile(dependencies, dataset, bytes),

    async refresh(): Promise<void> {
      if (!source) return;
      const failures: Error[] = [];
      for (const dataset of BITRE_DATASETS) {
        try {
          const report = await importFile(dependencies, dataset, await source.download(dataset));
          logger.info(report, "BITRE's figures checked");
        } catch (cause) {
          failures.push(new Error(`BITRE's ${dataset} download failed`, { cause }));
        }
      }
      if (failures.length > 0) throw new AggregateError(failures, "BITRE was not fully refreshed");
    },

    isIncomplete: async () => (await listBitreHoldings(db)).length < BITRE_DATASETS.length,

    async punctuality(route): Promise<Punctuality | null> {
      const from = mainAirport(requirePlace(route.from, "from")).code;
      const to = mainAirport(requirePlace(route.to, "to")).code;
      return summarisePunctuality(await findBitreOnTime(db, { from, to }));
    },

    punctualityFrom: async (airport) =>
      summarisePunctuality(await findBitreOnTimeFrom(db, airport)),
  };
}
