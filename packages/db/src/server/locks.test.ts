import { afterAll, beforeAll, describe, expect, test } from "bun:test";
import { scratchServerDatabase } from "../testing";
import { connectServer } from "./connect-server";
import { isLocked, withLock } from "./locks";

const serverUrl = process.env.TEST_DATABASE_URL;

describe.if(Boolean(serverUrl))("a lock", () => {
  const cleanUp = new AsyncDisposableStack();
  let client;

  beforeAll(async () => {
    const { options, remove } = await scratchServerDatabase(serverUrl);
    cleanUp.defer(remove);
    const strict = new URL(options.url);
    strict.searchParams.set("idle_in_transaction_session_timeout", "1000");
    ({ client } = cleanUp.adopt(await connectServer(strict.href), (it) => it.close()));
  });
  afterAll(() => cleanUp.disposeAsync());

  test("outlasts the server's limit on idle transactions", async () => {
    const stillHeld = await withLock(client, "flights.backup", async () => {
      await client`select pg_sleep(1.2)`;
      return isLocked(client, "flights.backup");
    });
    expect(stillHeld).toBe(true);
  });

  test("that is lost does not turn finished work into a failure", async () => {
    const outcome = await withLock(client, "flights.migrations", async () => {
      await client`
        select pg_terminate_backend(pid, 30000) from pg_stat_activity
        where datname = current_database() and state = 'idle in transaction'`;
      return "committed";
    });
    expect(outcome).toBe("committed");
    expect(await isLocked(client, "flights.migrations")).toBe(false);
  });
});
