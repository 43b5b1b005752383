import { describeHolding } from "@flights/api/bitre/describe-import";
import { BITRE_DATASETS, type BitreDataset } from "@flights/core/bitre/figures";
import type { BackupRun, LastRuns } from "@flights/db/backup/runs";
import type { DatabaseReport } from "@flights/db/report";
import type { Status } from "./read-status";

/** Wide enough for the longest job's name, indented. */
const LABEL_WIDTH = 22;

export function describeStatus({ dataDir, server, database, bitre, backups }: Status): string {
  const place = dataDir ? `embedded in ${dataDir}` : "on the server in DATABASE_URL";
  const holder = server
    ? `running at ${server.url} (version ${server.version}, process ${server.pid})`
    : "not running";
  const schedules = database.schedules.map((job) => row(`  ${job.name}`, describeJob(job)));

  return [
    ...(dataDir ? [row("Server", holder)] : []),
    row("Database", `PostgreSQL ${database.version}, ${place}`),
    row("Size", toMegabytes(database.bytes)),
    row("Migrations", `${database.migrations} applied`),
    ...describeBackups(backups),
    ...BITRE_DATASETS.map((dataset) => row(`BITRE ${dataset}`, describeBitre(bitre, dataset))),
    row("Schedules", schedules.length > 0 ? "in UTC" : "none until a server has run"),
    ...schedules,
  ].join("\n");
}

function describeBackups({ last, lastGood }: LastRuns): string[] {
  const when = ({ startedAt, reason }: BackupRun): string =>
    `${toMinute(new Date(startedAt))} UTC (${reason})`;
  const good =
    lastGood && `${when(lastGood)}, ${toMegabytes(lastGood.bytes ?? 0)}, ${lastGood.file}`;
  return [
    row("Last backup", good ?? "none"),
    ...(last?.error ? [row("Backup failed", `${when(last)}: ${last.error}`)] : []),
  ];
}

function describeBitre(holdings: Status["bitre"], dataset: BitreDataset): string {
  const held = holdings.find((holding) => holding.dataset === dataset);
  return held ? `${describeHolding(held)}, imported ${toMinute(held.importedAt)} UTC` : "none";
}

function describeJob(job: DatabaseReport["schedules"][number]): string {
  const runs = [
    job.lastSuccess && `last succeeded ${toMinute(job.lastSuccess)}`,
    job.lastFailure && `last failed ${toMinute(job.lastFailure)}`,
  ].filter(Boolean);
  return `${job.cron.padEnd(12)}  ${runs.join(", ") || "no recent run"}`;
}

const row = (label: string, text: string): string => `${label.padEnd(LABEL_WIDTH)}  ${text}`;

export const toMegabytes = (bytes: number): string =>
  `${Math.max(bytes / 1_000_000, 0.1).toFixed(1)} MB`;

export const toMinute = (instant: Date): string =>
  instant.toISOString().slice(0, 16).replace("T", " ");
