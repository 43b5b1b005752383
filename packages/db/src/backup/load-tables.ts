import { sql } from "drizzle-orm";
import type { Database } from "../database";
import type { TableSection } from "./format";
import { identifiers, type Table } from "./tables";

/**
 * Without foreign keys, tables load in any order, and an index is built faster at the end than
 * row by row. The function returned puts them all back, which checks the rows.
 */
export async function suspendKeysAndIndexes(
  tx: Database,
  tables: Table[],
): Promise<() => Promise<void>> {
  const ours = sql`(select oid from pg_class where relnamespace = 'public'::regnamespace
    and relname in ${tables.map(({ name }) => name)})`;
  // Foreign keys rest on the others, so they go first and come back last.
  const suspended = await tx.execute<{ remove: string; rebuild: string }>(sql`
    select contype = 'f' as is_foreign,
      format('alter table %s drop constraint %I', conrelid::regclass, conname) as remove,
      format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) as rebuild
    from pg_constraint where contype in ('f', 'p', 'u') and conrelid in ${ours}
    union all
    select false, format('drop index %s', indexrelid::regclass), pg_get_indexdef(indexrelid)
    from pg_index
    where indrelid in ${ours}
      and not exists (select from pg_constraint where conindid = indexrelid and contype <> 'f')
    order by is_foreign desc`);
  for (const { remove } of suspended) await tx.execute(sql.raw(remove));
  return async () => {
    for (const { rebuild } of suspended.toReversed()) await tx.execute(sql.raw(rebuild));
  };
}

/** Names and types come from the catalogue. The file supplies only values. */
export async function loadRows(
  tx: Database,
  tables: Table[],
  section: TableSection,
  rows: string[],
): Promise<void> {
  const table = tables.find(({ name }) => name === section.table);
  if (
    !table ||
    !Bun.deepEquals(table.columns.map(({ name }) => name).sort(), section.columns.toSorted())
  ) {
    throw new Error(`its table "${section.table}" is not one that its migrations make`);
  }
  if (rows.length > 0) {
    const values = table.columns.map(({ name, type }) =>
      sql.raw(`(value ->> ${section.columns.indexOf(name)})::${type}`),
    );
    await tx.execute(sql`
      insert into ${sql.identifier(table.name)} (${identifiers(table.columns)}) overriding system value
      select ${sql.join(values, sql`, `)} from jsonb_array_elements(${`[${rows.join(",")}]`}::text::jsonb)`);
  }
  for (const { name, sequence } of table.columns) {
    const next = section.sequences[name];
    if (sequence && next) await tx.execute(sql`select setval(${sequence}, ${next}::bigint, false)`);
  }
}
