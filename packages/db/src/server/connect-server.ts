import postgres, { type Sql } from "postgres";
import { CLOSE_TIMEOUT_SECONDS, type Connection } from "../connection";
import { DatabaseOpenError, rootMessage } from "../errors";

const APPLICATION_NAME = "flights";
const POOL_SIZE = 10;
const CONNECT_TIMEOUT_SECONDS = 10;
/** The driver's own wait between attempts grows to 20 seconds, and would prolong an outage by that. */
const RECONNECT_SECONDS = 1;

export async function connectServer(url: string): Promise<Connection> {
  let client: Sql | undefined;
  try {
    client = postgres(url, {
      max: POOL_SIZE,
      connect_timeout: CONNECT_TIMEOUT_SECONDS,
      backoff: () => RECONNECT_SECONDS * (0.5 + Math.random() / 2),
      connection: { application_name: APPLICATION_NAME },
      onnotice: () => {},
    });
    await client`select 1`;
  } catch (cause) {
    await client?.end({ timeout: 0 });
    throw new DatabaseOpenError(
      `Cannot connect to the PostgreSQL server in DATABASE_URL: ${rootMessage(cause)}`,
      { cause },
    );
  }
  const pool = client;
  return { client: pool, close: () => pool.end({ timeout: CLOSE_TIMEOUT_SECONDS }) };
}

/** Ask straight after connecting, while the caller has one connection of its own. */
export async function hasOtherProcesses(client: Sql): Promise<boolean> {
  // DATABASE_URL may give the application another name.
  const others = await client`
    select from pg_stat_activity
    where datname = current_database() and pid <> pg_backend_pid()
      and application_name in (${APPLICATION_NAME}, current_setting('application_name'))`;
  return others.length > 0;
}
