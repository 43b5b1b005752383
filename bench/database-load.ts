import type { OpenDatabase } from "@flights/db/database";
import { processorMs } from "./process-usage";

type Sql = OpenDatabase["client"];

/** An idle connection reports its transactions within ten seconds. */
const STATISTICS_DELAY_MS = 11_000;

export interface Stored {
  transactions: number;
  cacheBytes: number;
  recordBytes: number;
  logBytes: number;
}

export async function isOnThisMachine(sql: Sql): Promise<boolean> {
  const [row] = await sql`select pg_backend_pid() as pid`;
  const name = await Bun.file(`/proc/${row?.pid}/comm`).text().catch(String);
  return name === "postgres\n";
}

/** Gives a way to ask how much processor time PostgreSQL has used since, less any autovacuum's. */
export async function timeDatabase(sql: Sql): Promise<() => Promise<number>> {
  async function read(): Promise<Map<number, number>> {
    const rows = await sql<{ pid: number }[]>`
      select pid from pg_stat_activity
      where (datname is null or datname = current_database()) and backend_type <> 'autovacuum worker'`;
    const used = new Map<number, number>();
    // One may have ended since it was listed.
    for (const { pid } of rows) await processorMs(pid).then((ms) => used.set(pid, ms), String);
    return used;
  }
  const before = await read();
  return async () =>
    [...(await read())].reduce((sum, [pid, ms]) => sum + ms - (before.get(pid) ?? 0), 0);
}

/** Running totals, once those of the work so far have come in. Sizes include indexes. */
export async function readStored(sql: Sql): Promise<Stored> {
  await Bun.sleep(STATISTICS_DELAY_MS);
  const [row] = await sql<Stored[]>`
    select xact_commit::float8 as transactions,
      pg_total_relation_size('fare_cache')::float8 as "cacheBytes",
      (pg_total_relation_size('recorded_fares') + pg_total_relation_size('party_fares'))::float8
        as "recordBytes",
      (pg_current_wal_lsn() - '0/0')::float8 as "logBytes"
    from pg_stat_database where datname = current_database()`;
  if (!row) throw new Error("PostgreSQL has no statistics for the database");
  return row;
}

export async function countConnections(sql: Sql, applicationName: string): Promise<number> {
  const rows = await sql`
    select from pg_stat_activity
    where datname = current_database() and application_name = ${applicationName}`;
  return rows.length;
}
