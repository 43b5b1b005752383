import type { Gauges, MonitoringService } from "@flights/api/monitoring/service";
import type { Logger } from "pino";
import { Gauge, Registry } from "prom-client";
import { giveUpAfter } from "../http/health";

/** Within the ten seconds for which Prometheus waits. */
const DATABASE_PATIENCE_MS = 5000;

/** A null is left out, since unknown is not zero. */
type Reading = [name: string, help: string, value: number | null, labels?: Record<string, string>];

function epochSeconds(instant: string | undefined): number | null {
  return instant ? Date.parse(instant) / 1000 : null;
}

function installReadings(gauges: Gauges): Reading[] {
  const { databaseBytes, backups, tokens, providers, jobs, tables } = gauges;
  return [
    ["database_bytes", "The database's size.", databaseBytes],
    [
      "last_backup_timestamp_seconds",
      "When the last good backup began.",
      epochSeconds(backups.lastGood?.startedAt),
    ],
    ["assistant_tokens_today", "Tokens used this UTC day.", tokens?.used ?? null],
    ["assistant_daily_budget", "Tokens allowed a day.", tokens?.limit ?? null],
    ...providers.flatMap(({ id: provider, budget }): Reading[] => [
      ["provider_calls_today", "Calls made this UTC day.", budget.used, { provider }],
      ["provider_daily_budget", "Calls allowed a day.", budget.limit, { provider }],
    ]),
    // Prometheus keeps the label "job" for itself.
    ...jobs.flatMap(({ name, backlog, lastRun }): Reading[] => [
      ["job_backlog", "Runs that are due and have not started.", backlog, { name }],
      [
        "job_last_run_timestamp_seconds",
        "When the job last ran.",
        epochSeconds(lastRun?.at),
        { name },
      ],
      [
        "job_last_run_failed",
        "1 if the job's last run failed.",
        lastRun && Number(!lastRun.succeeded),
        { name },
      ],
    ]),
    ["old_reference_tables", "Tables past their age.", tables.filter(({ isOld }) => isOld).length],
  ];
}

/** Read afresh for each scrape. A database that is away is reported, and spoils nothing else. */
export async function readGauges(monitoring: MonitoringService, logger: Logger): Promise<Registry> {
  const gauges = await Promise.race([monitoring.gauges(), giveUpAfter(DATABASE_PATIENCE_MS)]).catch(
    (err) => logger.warn({ err }, "the database gave no metrics"),
  );
  const readings: Reading[] = [
    ["resident_memory_bytes", "This process's memory.", process.memoryUsage.rss()],
    ["uptime_seconds", "How long this process has run.", process.uptime()],
    ["database_up", "1 if the database answered.", gauges ? 1 : 0],
    ...(gauges ? installReadings(gauges) : []),
  ];
  const registry = new Registry();
  const made = new Map<string, Gauge>();
  for (const [name, help, value, labels = {}] of readings) {
    if (value === null) continue;
    const options = { name: `flights_${name}`, help, labelNames: Object.keys(labels) };
    const gauge = made.get(name) ?? new Gauge({ ...options, registers: [registry] });
    made.set(name, gauge);
    gauge.set(labels, value);
  }
  return registry;
}
