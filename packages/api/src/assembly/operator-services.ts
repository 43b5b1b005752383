import type { Jobs } from "@flights/db/jobs/jobs";
import { type BackupsService, createBackupsService } from "../backups/service";
import { type Pruned, pruneExpired } from "../maintenance/prune";
import type { Counters } from "../monitoring/counters";
import { createMonitoringService, type MonitoringService } from "../monitoring/service";
import { createSeoService, type SeoService } from "../seo/service";
import { createTablesService, type TablesService } from "../tables/service";
import { createTelemetryService, type TelemetryService } from "../telemetry/service";
import type { Foundation } from "./foundation";
import type { PageServices } from "./page-services";
import type { TripServices } from "./trip-services";

/** Keeping the install running, and seeing that it does. */
export interface OperatorServices {
  jobs: Jobs;
  counters: Counters;
  backups: BackupsService;
  monitoring: MonitoringService;
  tables: TablesService;
  seo: SeoService;
  telemetry: TelemetryService;
  /** Deletes expired rows. For a scheduled job. */
  prune(): Promise<Pruned>;
}

export function assembleOperatorServices(
  base: Foundation,
  watched: TripServices & PageServices,
): OperatorServices {
  const { jobs, counters, now } = base;
  const backups = createBackupsService(base);
  return {
    jobs,
    counters,
    backups,
    monitoring: createMonitoringService({ ...base, ...watched, backups }),
    tables: createTablesService(base),
    seo: createSeoService(base),
    telemetry: createTelemetryService(base),
    prune: () => pruneExpired(base.db, now()),
  };
}
