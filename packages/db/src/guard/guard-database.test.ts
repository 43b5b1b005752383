import { afterAll, describe, expect, test } from "bun:test";
import { sql } from "drizzle-orm";
import { z } from "zod";
import { troubleIn } from "../errors";
import { createJobs } from "../jobs/jobs";
import { createPubSub } from "../pub-sub";
import { testDatabases } from "../testing";
import { diagnose } from "./diagnose";
import { guardDatabase } from "./guard-database";
import { startWatchdog } from "./watchdog";

const coded = (code) => Object.assign(new Error(code), { code });

test.each([
  ["53100", "disk_full", "disk_full"],
  ["25006", "disk_full", "database_unavailable"],
  ...[
    "57P01",
    "57P03",
    "08006",
    "53300",
    "ECONNREFUSED",
    "CONNECTION_CLOSED",
    "CONNECT_TIMEOUT",
  ].map((code) => [code, "database_unavailable", "database_unavailable"]),
  ...["23505", "42P01", "22021", "ENOENT"].map((code) => [code, undefined, undefined]),
])("%s is %s when embedded, and %s on a server", (code, embedded, server) => {
  const wrapped = new Error("Failed query", { cause: new AggregateError([coded(code)]) });
  expect([diagnose(wrapped, true), diagnose(wrapped, false)]).toEqual([embedded, server]);
});

describe("the watchdog", () => {
  const never = () => new Promise(() => {});
  const start = (probe, bounds) =>
    startWatchdog({
      probe,
      patienceTicks: 5,
      tickMs: 1,
      mostWaiting: 2,
      mostOverdue: 2,
      ...bounds,
    });

  test("lets a query take any time while probes are answered, but bounds the queue", async () => {
    let probes = 0;
    const slow = Promise.withResolvers();
    const probe = async () => ++probes === 20 && slow.resolve("done");
    using watchdog = start(probe, { mostOverdue: 3 });
    const waiting = [1, 2].map(() => watchdog.run(() => slow.promise));
    expect(await watchdog.run(never).catch(troubleIn)).toBe("busy");
    expect(await Promise.all(waiting)).toEqual(["done", "done"]);
  });

  test("refuses new work while several pieces are overdue, but not for one long job", async () => {
    let probed = Promise.withResolvers();
    using watchdog = start(async () => probed.resolve(), { mostWaiting: 100 });
    async function letTicksPass() {
      for (let probes = 0; probes < 3; probes++) {
        probed = Promise.withResolvers();
        await probed.promise;
      }
    }
    const quick = () => watchdog.run(async () => "done").catch(troubleIn);
    void watchdog.run(never);
    await letTicksPass();
    expect(await quick()).toBe("done");

    const slow = Promise.withResolvers();
    const second = watchdog.run(() => slow.promise);
    await letTicksPass();
    expect(await quick()).toBe("busy");
    slow.resolve();
    await second;
    expect(await quick()).toBe("done");
  });

  test("gives up on a backlog that never moves, though probes are answered", async () => {
    using watchdog = start(async () => {});
    const stuck = [1, 2].map(() => watchdog.run(never).catch(troubleIn));
    expect(await Promise.all(stuck)).toEqual(["database_unavailable", "database_unavailable"]);
    expect(await watchdog.run(async () => "done")).toBe("done");
  });

  test("gives up on silence, starts nothing more, and resumes when a probe is answered", async () => {
    const thaw = Promise.withResolvers();
    using watchdog = start(() => thaw.promise);
    const seen = [];
    const givenUp = watchdog.run(never, () => seen.push("cancelled"));
    expect(await givenUp.catch(troubleIn)).toBe("database_unavailable");
    const refused = watchdog.run(async () => seen.push("started"));
    expect(await refused.catch(troubleIn)).toBe("database_unavailable");
    expect(seen).toEqual(["cancelled"]);

    thaw.resolve();
    await Bun.sleep(0);
    expect(await watchdog.run(async () => "back")).toBe("back");
  });
});

describe.each(testDatabases())("on the $name database", ({ name, open }) => {
  const advice = [];
  const opening = open().then((database) =>
    guardDatabase(database, { onTrouble: (_, message) => advice.push(message) }),
  );
  afterAll(async () => (await opening).close());

  test("a full disk is named once in the log, and a query's own fault is left as it is", async () => {
    const { db } = await opening;
    const full = sql`do $$ begin raise 'No space left on device' using errcode = 'disk_full'; end $$`;
    expect(await db.execute(full).catch(troubleIn)).toBe("disk_full");
    expect(await db.transaction((tx) => tx.execute(full)).catch(troubleIn)).toBe("disk_full");
    expect(advice).toEqual([expect.stringMatching(/is full.*Free some space.*No space left/)]);
    expect((await db.execute(sql`select 1 / 0`).catch((error) => error.cause)).code).toBe("22012");
  });

  test.if(name === "server")(
    "jobs and notices carry on after every connection is cut",
    async () => {
      const { db, client } = await opening;
      const ran = Promise.withResolvers();
      const jobs = createJobs({ db, shared: true, onError() {}, pollSeconds: 0.05 });
      const queue = jobs.define({
        name: "work",
        payload: z.object({}),
        concurrency: 1,
        run: ran.resolve,
      });
      await jobs.start();
      const pubSub = createPubSub(db);
      let notices = 0;
      await pubSub.subscribe("topic", () => notices++);

      await client`
      select pg_terminate_backend(pid, 5000) from pg_stat_activity
      where datname = current_database() and pid <> pg_backend_pid()`;
      // Listeners are woken on reconnecting, since they may have missed something.
      while (notices < 1) await Bun.sleep(10);
      await pubSub.publish("topic");
      while (notices < 2) await Bun.sleep(10);
      await queue.enqueue(db, { payload: {} });
      expect(await ran.promise).toEqual({});
      await jobs.stop();
    },
  );
});
