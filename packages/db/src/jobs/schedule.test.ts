import { afterEach, beforeEach, describe, expect, setDefaultTimeout, test } from "bun:test";
import { PgBoss } from "pg-boss";
import { reportOnDatabase } from "../report";
import { testDatabases } from "../testing";
import { adaptClient } from "./adapt-client";
import { createJobs } from "./jobs";

setDefaultTimeout(60_000);

/** A leap day: no test run will see it come round. */
const RARELY = "0 0 29 2 *";

describe.each(testDatabases())("the scheduler on the $name database", ({ name: kind, open }) => {
  let database;
  let errors;
  beforeEach(async () => {
    database = await open();
    errors = [];
  });
  afterEach(() => database.close());

  const onError = (error, job) => errors.push([job, error.message]);
  async function start(...scheduled) {
    const jobs = createJobs({
      db: database.db,
      shared: !database.embedded,
      onError,
      pollSeconds: 1,
    });
    await jobs.start();
    await jobs.schedule(scheduled);
    return jobs;
  }
  const schedules = async () => (await reportOnDatabase(database.client)).schedules;

  function watchedJob(name, { fails = false, ...overrides } = {}) {
    const { promise: ran, resolve } = Promise.withResolvers();
    async function run() {
      resolve();
      if (fails) throw new Error("No answer");
    }
    return { name, cron: RARELY, isOverdue: async () => true, run, ran, ...overrides };
  }

  test("runs overdue jobs at start, and records how each went", async () => {
    const [good, bad] = [watchedJob("good"), watchedJob("bad", { fails: true })];
    const scheduler = await start(good, bad, watchedJob("idle", { isOverdue: undefined }));
    await Promise.all([good.ran, bad.ran]);
    await scheduler.stop();

    expect(errors).toEqual([["bad", "No answer"]]);
    expect(await schedules()).toEqual([
      { name: "bad", cron: RARELY, lastSuccess: null, lastFailure: expect.any(Date) },
      { name: "good", cron: RARELY, lastSuccess: expect.any(Date), lastFailure: null },
      { name: "idle", cron: RARELY, lastSuccess: null, lastFailure: null },
    ]);
  });

  test("makes up an occurrence that fell while no server was running", async () => {
    const job = watchedJob("daily", { cron: "0 0 * * *", isOverdue: undefined });
    await (await start(job)).stop();
    const sql = database.client;
    const daysAgo = sql`now() - interval '3 days'`;
    await sql`update pgboss.schedule set created_on = ${daysAgo}, sent_on = ${daysAgo}`;
    await sql`update pgboss.version set cron_on = ${daysAgo}`;

    const scheduler = await start(job);
    await job.ran;
    await scheduler.stop();
    expect(await schedules()).toMatchObject([{ name: "daily", lastSuccess: expect.any(Date) }]);
    expect(errors).toEqual([]);
  });

  test("drops the schedule of a job that is no longer wanted", async () => {
    expect(await schedules()).toEqual([]);
    await (await start(watchedJob("kept"), watchedJob("dropped"))).stop();
    await (await start(watchedJob("kept", { cron: "5 4 * * *" }))).stop();
    expect(await schedules()).toMatchObject([{ name: "kept", cron: "5 4 * * *" }]);
  });

  test.skipIf(kind === "embedded")("keeps a job that only one of two processes wants", async () => {
    const one = await start(watchedJob("backup"));
    const other = await start();
    while ((await schedules()).length === 0) await Bun.sleep(50);
    await Promise.all([one.stop(), other.stop()]);
    expect(await schedules()).toMatchObject([{ name: "backup" }]);
  });

  test("takes back a run whose process has been silent for two minutes", async () => {
    const job = watchedJob("sweep");
    await (await start(job)).stop();
    const sql = database.client;
    const boss = new PgBoss({
      backend: database.embedded ? "pglite" : "postgres",
      db: adaptClient(sql),
      schedule: false,
    });
    await boss.start();
    await boss.send("sweep");
    const [{ id }] = await boss.fetch("sweep");
    await sql`update pgboss.job set heartbeat_on = now() - interval '2 minutes' where id = ${id}`;
    await boss.supervise("sweep");
    await boss.stop();
    expect([...(await sql`select state from pgboss.job where id = ${id}`)]).toEqual([
      { state: "retry" },
    ]);
  });
});
