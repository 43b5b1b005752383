import { type SQL, sql } from "drizzle-orm";
import type { Database } from "../database";
import { bitreFares } from "../schema/bitre";
import { fareMonths, recordedFares } from "../schema/recorded-fares";

/** Steps through an index from one destination to the next, where `distinct` would read every fare. */
function destinationsIn(table: typeof recordedFares | typeof fareMonths, origin: string): SQL {
  const firstAfter = (code: SQL): SQL => sql`(
    select ${table.destination} from ${table}
    where ${table.origin} = ${origin} and ${table.destination} > ${code} order by 1 limit 1)`;
  return sql`(
    with recursive found(code) as (
      select ${firstAfter(sql`''`)}
      union all select ${firstAfter(sql`found.code`)} from found where code is not null
    ) select code from found where code is not null)`;
}

/** Everywhere that has a recorded or surveyed fare from `origin`, in any cabin and of any age. */
export async function findPricedDestinations(db: Database, origin: string): Promise<string[]> {
  const { airportA, airportB } = bitreFares;
  const [row] = await db.execute<{ codes: string[] | null }>(sql`
    select json_agg(code) as codes from (
      ${destinationsIn(recordedFares, origin)}
      union ${destinationsIn(fareMonths, origin)}
      union select ${airportB} from ${bitreFares} where ${airportA} = ${origin}
      union select ${airportA} from ${bitreFares} where ${airportB} = ${origin}
    ) as priced`);
  return row?.codes ?? [];
}
