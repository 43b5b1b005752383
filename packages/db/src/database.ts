import { resolve } from "node:path";
import { drizzle, type PostgresJsDatabase } from "drizzle-orm/postgres-js";
import type { Sql } from "postgres";
import type { BackupPolicy } from "./backup/folder";
import { upgrade } from "./backup/upgrade";
import { connectEmbedded, type EmbeddedOptions } from "./embedded/connect-embedded";
import { DatabaseOpenError, rootMessage } from "./errors";
import { connectServer } from "./server/connect-server";
import { withLock } from "./server/locks";

export type Database = PostgresJsDatabase;

export type DatabaseOptions = ({ url: string } | EmbeddedOptions) & {
  /** False opens the database as it is. */
  migrate?: boolean;
  /** With none, no backup is taken before a migration. */
  backups?: BackupPolicy;
};

export interface OpenDatabase {
  db: Database;
  client: Sql;
  /** An embedded database has one connection: inside a transaction, never await the outer `db`. */
  embedded: boolean;
  /** Where an embedded database is. */
  dataDir: string | null;
  close(): Promise<void>;
}

/** Connects to a PostgreSQL server, or starts the embedded one, and brings it up to date. */
export async function openDatabase(options: DatabaseOptions): Promise<OpenDatabase> {
  const embedded = !("url" in options);
  const { client, close } = await (embedded
    ? connectEmbedded(options)
    : connectServer(options.url));
  const db = drizzle(client);
  const database = {
    db,
    client,
    embedded,
    dataDir: embedded ? resolve(options.dataDir) : null,
    close,
  };
  if (options.migrate === false) return database;

  const runMigrations = (): Promise<void> => upgrade(database, options.backups);
  try {
    await (embedded ? runMigrations() : withLock(client, "flights.migrations", runMigrations));
  } catch (cause) {
    await close();
    if (cause instanceof DatabaseOpenError) throw cause;
    throw new DatabaseOpenError(`Cannot migrate the database: ${rootMessage(cause)}`, { cause });
  }
  return database;
}
