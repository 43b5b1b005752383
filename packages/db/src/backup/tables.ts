import { type SQL, sql } from "drizzle-orm";
import type { MigrationMeta } from "drizzle-orm/migrator";
import type { Database } from "../database";

export type Column = {
  name: string;
  type: string;
  sequence: string | null;
};

export interface Table {
  name: string;
  /** Without the generated ones, which are worked out again. */
  columns: Column[];
}

/**
 * For a backup's or a restore's transaction, however the server is set up: a value's text means
 * the same everywhere, and a row that a policy would hide is an error.
 */
export const BACKUP_SETTINGS: SQL = sql`
  select set_config('datestyle', 'ISO, YMD', true), set_config('timezone', 'UTC', true),
    set_config('intervalstyle', 'postgres', true), set_config('extra_float_digits', '3', true),
    set_config('row_security', 'off', true)`;

const TABLE_NAMED = /(?:create table(?: if not exists)?|rename to)\s+(?:"?public"?\.)?"?(\w+)/gi;

/** The tables that these migrations made. Any others in the database are the operator's. */
export async function findTables(db: Database, migrations: MigrationMeta[]): Promise<Table[]> {
  const statements = migrations.flatMap((migration) => migration.sql).join("\n");
  const ours = new Set([...statements.matchAll(TABLE_NAMED)].map(([, name]) => name));
  const columns = await db.execute<Column & { table: string }>(sql`
    select relname as table, attname as name, format_type(atttypid, atttypmod) as type,
      pg_get_serial_sequence(attrelid::regclass::text, attname) as sequence
    from pg_class join pg_attribute on attrelid = pg_class.oid
    where relnamespace = 'public'::regnamespace and relkind in ('r', 'p') and not relispartition
      and attnum > 0 and not attisdropped and attgenerated = ''
    order by relname, attnum`);
  return [...Map.groupBy(columns, ({ table }) => table)]
    .filter(([name]) => ours.has(name))
    .map(([name, columns]) => ({ name, columns }));
}

export function identifiers(named: { name: string }[]): SQL {
  const quoted = named.map(({ name }) => sql.identifier(name));
  return sql.join(quoted, sql`, `);
}
