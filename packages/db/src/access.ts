import type { Sql } from "postgres";
import { z } from "zod";

export const accessSchema = z.object({
  /** As on a standby. */
  isReadOnly: z.boolean(),
  mayCreateSchemas: z.boolean(),
  mayCreateTables: z.boolean(),
  /** Tables in our schemas that this user may not alter, as a migration must. */
  tablesOfOthers: z.number(),
});

export type Access = z.output<typeof accessSchema>;

/** What the connected user may do, read from the catalogue so that nothing need be tried. */
export async function readAccess(client: Sql): Promise<Access> {
  const [row] = await client`
    select current_setting('transaction_read_only')::boolean as "isReadOnly",
      has_database_privilege(current_database(), 'create') as "mayCreateSchemas",
      coalesce(has_schema_privilege(to_regnamespace('public')::oid, 'create'), false)
        as "mayCreateTables",
      (select count(*)::int from pg_tables
        where schemaname in ('public', 'drizzle', 'pgboss') and not pg_has_role(tableowner, 'usage')
          and to_regnamespace('drizzle') is not null) as "tablesOfOthers"`;
  return accessSchema.parse(row);
}
