import { sql } from "drizzle-orm";
import type { MigrationMeta } from "drizzle-orm/migrator";
import { z } from "zod";
import { type Database, type DatabaseOptions, type OpenDatabase, openDatabase } from "../database";
import { BackupError, DatabaseLockedError, DatabaseOpenError, rootMessage } from "../errors";
import {
  appliedMigrations,
  applyMigrations,
  knownMigrations,
  LEDGER,
  matchMigrations,
} from "../migrations";
import { hasOtherProcesses } from "../server/connect-server";
import { withLock } from "../server/locks";
import { NO_TIME_LIMITS } from "../time-limits";
import type { BackupPolicy } from "./folder";
import type { Header } from "./format";
import { loadRows, suspendKeysAndIndexes } from "./load-tables";
import { fromNewerRelease, readBatches, readHeader } from "./read-file";
import { runBackup } from "./runs";
import { BACKUP_SETTINGS, findTables, identifiers } from "./tables";
import { type JobLoader, openJobLoader } from "./waiting-jobs";

const STILL_RUNNING = "Flights is running on this database. Stop it, then restore.";

/** PostgreSQL's `dependent_objects_still_exist`. */
const dependantsSchema = z.object({ code: z.literal("2BP01"), detail: z.string() });

interface CheckedBackup {
  file: string;
  header: Header;
  migrations: MigrationMeta[];
  queues: string[];
  rows: number;
  jobs: number;
}

export interface Restored extends Pick<CheckedBackup, "header" | "rows" | "jobs"> {
  /** A backup of what was replaced, unless the database was empty. */
  safetyCopy: string | null;
}

/** Replaces the database's contents with the file's. Any failure leaves them as they were. */
export async function restoreBackup(
  options: DatabaseOptions,
  policy: BackupPolicy,
  file: string,
): Promise<Restored> {
  const backup = await checkBackup(file);
  const database = await openDatabase({ ...options, migrate: false }).catch((error: unknown) => {
    throw error instanceof DatabaseLockedError ? new BackupError(STILL_RUNNING) : error;
  });
  try {
    const { client, embedded } = database;
    if (!embedded && (await hasOtherProcesses(client))) throw new BackupError(STILL_RUNNING);
    const replace = (): Promise<Restored> => keepCopyAndReplace(database, policy, backup);
    // A server that starts meanwhile waits for the lock.
    return await (embedded ? replace() : withLock(client, "flights.migrations", replace));
  } catch (cause) {
    if (cause instanceof BackupError || cause instanceof DatabaseOpenError) throw cause;
    throw new BackupError(`Cannot restore ${file}: ${rootMessage(cause)}.`, { cause });
  } finally {
    await database.close();
  }
}

/** Reads all of the file, before the database is so much as opened. */
async function checkBackup(file: string): Promise<CheckedBackup> {
  const header = await readHeader(file);
  const queues = new Set<string>();
  const counts = { rows: 0, jobs: 0 };
  for await (const { section, rows } of readBatches(file)) {
    if ("queue" in section) queues.add(section.queue);
    counts["queue" in section ? "jobs" : "rows"] += rows.length;
  }
  const migrations = matchMigrations(header.migrations);
  if (!migrations) throw fromNewerRelease(file, header.release);
  return { file, header, migrations, queues: [...queues], ...counts };
}

async function keepCopyAndReplace(
  database: OpenDatabase,
  policy: BackupPolicy,
  backup: CheckedBackup,
): Promise<Restored> {
  const applied = await appliedMigrations(database.db);
  const copy =
    applied.length > 0 ? await runBackup(database, policy, { reason: "before-restore" }) : null;
  if (copy?.error) throw new BackupError(`The present data must be backed up first. ${copy.error}`);

  await using jobLoader = await openJobLoader(database, backup.queues);
  // One transaction, from the first drop to the last migration: a kill leaves the old data.
  await database.db.transaction(async (tx) => {
    await tx.execute(NO_TIME_LIMITS);
    await tx.execute(BACKUP_SETTINGS);
    if (applied.length > 0) await dropTables(tx, applied);
    await jobLoader.clear(tx);
    await applyMigrations(tx, backup.migrations);
    await load(tx, backup, jobLoader);
    await applyMigrations(tx, knownMigrations().slice(backup.migrations.length));
  });
  const { header, rows, jobs } = backup;
  return { header, rows, jobs, safetyCopy: copy?.file ?? null };
}

/** Never with `cascade`: whatever else depends on our tables is the operator's. */
async function dropTables(tx: Database, applied: MigrationMeta[]): Promise<void> {
  const tables = identifiers(await findTables(tx, applied));
  await tx.execute(sql`drop table ${LEDGER}, ${tables}`).catch((error: Error) => {
    const dependants = dependantsSchema.safeParse(error.cause).data?.detail;
    if (!dependants) throw error;
    throw new BackupError(
      `A restore makes the tables afresh, but ${dependants.replaceAll("\n", "; ")}. Drop what depends on them, and make it again afterwards.`,
    );
  });
}

async function load(tx: Database, backup: CheckedBackup, jobLoader: JobLoader): Promise<void> {
  const tables = await findTables(tx, backup.migrations);
  // A migration may have added rows that the backup holds too.
  await tx.execute(sql`truncate ${identifiers(tables)}`);
  const resume = await suspendKeysAndIndexes(tx, tables);
  for await (const { section, rows } of readBatches(backup.file)) {
    if ("table" in section) await loadRows(tx, tables, section, rows);
    else if (rows.length > 0) await jobLoader.load(tx, section.queue, rows);
  }
  await resume();
  await tx.execute(sql`analyze ${identifiers(tables)}`);
}
