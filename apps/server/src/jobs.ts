import { rollUpFares } from "@flights/api/records/roll-up";
import type { Services } from "@flights/api/services";
import { BUILT_IN_RATES } from "@flights/core/money/built-in-rates";
import { DAY_MS } from "@flights/core/time/milliseconds";
import type { OpenDatabase } from "@flights/db/database";
import { vacuum } from "@flights/db/embedded/vacuum";
import type { ScheduledJob } from "@flights/db/jobs/schedule";
import { BITRE_URL } from "@flights/providers/bitre/bitre-source";
import { FRANKFURTER_URL } from "@flights/providers/frankfurter/frankfurter-source";
import { type Settings, serviceUrl } from "./settings";

/** All the scheduled work. A job that has nothing to do under these settings is left out. */
export function scheduledJobs(
  settings: Settings,
  database: OpenDatabase,
  services: Services,
): ScheduledJob[] {
  const atEveryStart = async (): Promise<boolean> => true;
  const jobs: ScheduledJob[] = [
    { name: "prune", cron: "7 * * * *", run: services.prune },
    { name: "prune-deliveries", cron: "27 * * * *", run: services.delivery.log.prune },
    { name: "prune-counters", cron: "42 15 * * *", run: services.counters.prune },
    { name: "prune-browser-errors", cron: "43 15 * * *", run: services.telemetry.prune },
    { name: "roll-up-fares", cron: "12 * * * *", run: () => rollUpFares(database.db, new Date()) },
    {
      name: "sweep-alerts",
      cron: "* * * * *",
      isOverdue: atEveryStart,
      run: services.alertChecks.sweep,
    },
    // Only while it is daytime across Australia.
    { name: "newsletter", cron: "32 0-7 * * *", run: services.newsletter.run },
  ];

  if (settings.AUTO_BACKUP) {
    // In the small hours across Australia.
    jobs.push({ name: "backup", cron: "42 16 * * *", run: services.backups.nightly });
  }
  if (database.embedded) {
    jobs.push({ name: "vacuum", cron: "17 * * * *", run: () => vacuum(database.client) });
  }
  if (serviceUrl(settings, "RATES_URL", FRANKFURTER_URL)) {
    jobs.push({
      name: "exchange-rates",
      // After Europe's afternoon rates are out, and before Australia wakes.
      cron: "37 17 * * *",
      async isOverdue(): Promise<boolean> {
        const held = await services.rates.latest();
        return held === BUILT_IN_RATES || Date.now() - Date.parse(held.asOf) > DAY_MS;
      },
      run: services.rates.refresh,
    });
  }
  if (serviceUrl(settings, "BITRE_URL", BITRE_URL)) {
    const { isIncomplete: isOverdue, refresh: run } = services.bitre;
    jobs.push({ name: "bitre", cron: "47 16 * * 6", isOverdue, run });
  }
  if (services.advisories.hasSource) {
    const { isOverdue, refresh: run } = services.advisories;
    jobs.push({ name: "travel-advice", cron: "52 19 * * *", isOverdue, run });
  }
  return jobs;
}
