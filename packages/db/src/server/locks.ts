import type { Sql } from "postgres";
import { NO_TIME_LIMITS } from "../time-limits";

/** Work that only one of the processes on a PostgreSQL server may do at a time. */
type LockName = "flights.migrations" | "flights.backup";

/** Waits its turn. The lock ends with its holder's connection, so a kill releases it. */
export async function withLock<Result>(
  client: Sql,
  name: LockName,
  work: () => Promise<Result>,
): Promise<Result> {
  let outcome: Promise<Result> | undefined;
  const holding = client.begin(async (transaction) => {
    await transaction.unsafe(NO_TIME_LIMITS);
    await transaction`select pg_advisory_xact_lock(hashtext(${name}))`;
    outcome = work();
    await outcome;
  });
  // The work has connections of its own, and may commit even if the lock's is lost.
  await holding.catch((error: unknown) => {
    if (!outcome) throw error;
  });
  return outcome as Promise<Result>;
}

export async function isLocked(client: Sql, name: LockName): Promise<boolean> {
  // Shared, so that two who ask at once do not take each other for the holder.
  const [row] = await client`select pg_try_advisory_xact_lock_shared(hashtext(${name})) as free`;
  return row?.free === false;
}
