import { type SQL, sql } from "drizzle-orm";
import { type MigrationMeta, readMigrationFiles } from "drizzle-orm/migrator";
import type { Database } from "./database";
import { DatabaseOpenError } from "./errors";
import { MIGRATIONS_FOLDER } from "./resources";
import { NO_TIME_LIMITS } from "./time-limits";

const LEDGER_NAME = "drizzle.__drizzle_migrations";

/** The table that lists the migrations applied. */
export const LEDGER: SQL = sql.raw(LEDGER_NAME);

export const hasLedger = (db: Database): Promise<boolean> => hasTable(db, LEDGER_NAME);

/** This release's migrations, oldest first. Each is known by the moment that it was written. */
export function knownMigrations(): MigrationMeta[] {
  return readMigrationFiles({ migrationsFolder: MIGRATIONS_FOLDER });
}

/** The migrations with these ids, unless they are not how this release's own begin. */
export function matchMigrations(ids: number[]): MigrationMeta[] | undefined {
  const known = knownMigrations();
  const match = ids.every((id, index) => id === known[index]?.folderMillis);
  return match ? known.slice(0, ids.length) : undefined;
}

/** Refuses a database that has had migrations which this release does not know. */
export async function appliedMigrations(db: Database): Promise<MigrationMeta[]> {
  if (!(await hasLedger(db))) return [];
  const rows = await db.execute(sql`select created_at from ${LEDGER} order by id`);
  const applied = matchMigrations(rows.map((row) => Number(row.created_at)));
  if (applied) return applied;
  throw new DatabaseOpenError(
    "The database was written by a newer release of Flights. Nothing was changed. Run that release, or restore an earlier backup into an empty data folder or database.",
  );
}

export async function countDueMigrations(db: Database): Promise<number> {
  return knownMigrations().length - (await appliedMigrations(db)).length;
}

/** Drizzle's own migrator keeps the same ledger, but cannot stop partway, as a restore must. */
export async function applyMigrations(tx: Database, migrations: MigrationMeta[]): Promise<void> {
  await tx.execute(NO_TIME_LIMITS);
  await tx.execute(sql`create schema if not exists drizzle`);
  await tx.execute(sql`
    create table if not exists ${LEDGER}
    (id serial primary key, hash text not null, created_at bigint)`);
  // Waits for any backup under way, in any process.
  await tx.execute(sql`lock table ${LEDGER}`);
  for (const { sql: statements, hash, folderMillis } of migrations) {
    for (const statement of statements) await tx.execute(sql.raw(statement));
    await tx.execute(
      sql`insert into ${LEDGER} (hash, created_at) values (${hash}, ${folderMillis})`,
    );
  }
}

export async function hasTable(db: Database, name: string): Promise<boolean> {
  const [row] = await db.execute(sql`select to_regclass(${name}) is not null as found`);
  return row?.found === true;
}
