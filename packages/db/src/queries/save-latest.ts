import { lt, sql } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import type { Database } from "../database";
import type { partyFares } from "../schema/party-fares";
import type { recordedFares } from "../schema/recorded-fares";

type FareTable = typeof recordedFares | typeof partyFares;
type Columns = Record<string, PgColumn>;

/** One statement may touch a row only once, and processes that lock in one order cannot deadlock. */
function latestInLockOrder<Row extends { seenAt: Date }>(rows: Row[], fields: string[]): Row[] {
  const keyOf = (row: Row): string => fields.map((field) => Reflect.get(row, field)).join();
  const oldestFirst = rows.toSorted((a, b) => a.seenAt.getTime() - b.seenAt.getTime());
  const latest = new Map(oldestFirst.map((row) => [keyOf(row), row]));
  return [...latest].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, row]) => row);
}

/** Writes one batch. Where a row has the same `key`, a later sighting replaces its `values`. */
export async function saveLatest<Table extends FareTable>(
  db: Database,
  table: Table,
  { key, values }: { key: Columns; values: Columns },
  rows: Table["$inferInsert"][],
): Promise<void> {
  if (rows.length === 0) return;
  const replacements = Object.entries(values).map(([field, { name }]) => [
    field,
    sql`excluded.${sql.identifier(name)}`,
  ]);
  await db
    .insert<FareTable>(table)
    .values(latestInLockOrder(rows, Object.keys(key)))
    .onConflictDoUpdate({
      target: Object.values(key),
      set: Object.fromEntries(replacements),
      setWhere: lt(table.seenAt, sql`excluded.seen_at`),
    });
}
