import { type SQL, sql } from "drizzle-orm";
import type { Database } from "../database";
import { BackupError } from "../errors";
import { appliedMigrations, hasLedger, LEDGER } from "../migrations";
import { NO_TIME_LIMITS } from "../time-limits";
import { BATCH_BYTES, FORMAT, FORMAT_VERSION, type Header, type Section } from "./format";
import { BACKUP_SETTINGS, findTables, type Table } from "./tables";
import { findQueues, selectWaitingJobs } from "./waiting-jobs";

const BATCH_ROWS = { first: 10, most: 2000 };

/** Hands `write` the lines of one snapshot. Nothing is read ahead of what it has taken. */
export async function dump(
  db: Database,
  release: string,
  write: (text: AsyncIterable<string>) => Promise<void>,
): Promise<void> {
  if (!(await hasLedger(db))) throw new BackupError("The database holds nothing to back up yet.");
  await db.transaction((tx) => write(snapshot(tx, release)), {
    isolationLevel: "repeatable read",
    accessMode: "read only",
  });
}

async function* snapshot(tx: Database, release: string): AsyncGenerator<string> {
  // A table that a migration rewrites looks empty to an older snapshot. So migrations are shut
  // out before the first query, which is what takes the snapshot.
  await tx.execute(sql`lock table ${LEDGER} in access share mode`);
  await tx.execute(NO_TIME_LIMITS);
  await tx.execute(BACKUP_SETTINGS);
  const applied = await appliedMigrations(tx);
  yield line({
    format: FORMAT,
    version: FORMAT_VERSION,
    release,
    createdAt: new Date().toISOString(),
    migrations: applied.map(({ folderMillis }) => folderMillis),
  });
  for (const table of await findTables(tx, applied)) {
    const columns = table.columns.map(({ name }) => name);
    yield line({ table: table.name, columns, sequences: await nextValues(tx, table) });
    yield* fetchLines(tx, selectRows(table));
  }
  for (const queue of await findQueues(tx)) {
    yield line({ queue });
    yield* fetchLines(tx, selectWaitingJobs(queue));
  }
}

const line = (value: Header | Section): string => `${JSON.stringify(value)}\n`;

/** Values stay in PostgreSQL's own text, so that no number or time is rounded on the way. */
function selectRows({ name, columns }: Table): SQL {
  const values = columns.map((column) => sql`${sql.identifier(column.name)}::text`);
  return sql`
    select to_json(array[${sql.join(values, sql`, `)}])::text as line from ${sql.identifier(name)}`;
}

async function nextValues(tx: Database, { columns }: Table): Promise<Record<string, string>> {
  const values: Record<string, string> = {};
  for (const { name, sequence } of columns) {
    if (!sequence) continue;
    const [row] = await tx.execute(
      sql`select last_value + is_called::int as next from ${sql.raw(sequence)}`,
    );
    values[name] = String(row?.next);
  }
  return values;
}

/** Each batch is sized by the last, since a row may be a few bytes or a whole search's results. */
async function* fetchLines(tx: Database, query: SQL): AsyncGenerator<string> {
  await tx.execute(sql`declare backup no scroll cursor for ${query}`);
  let count = BATCH_ROWS.first;
  while (true) {
    const rows = await tx.execute(sql.raw(`fetch ${count} from backup`));
    const text = rows.map((row) => `${row.line}\n`).join("");
    if (text) yield text;
    if (rows.length < count) break;
    count = Math.min(Math.ceil((count * BATCH_BYTES) / text.length), count * 4, BATCH_ROWS.most);
  }
  await tx.execute(sql`close backup`);
}
