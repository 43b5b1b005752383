import { afterAll, beforeAll, describe, expect, setDefaultTimeout, test } from "bun:test";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { openTestBrowser } from "@flights/api/test-browser";
import { addDays } from "@flights/core/time/plain-date";
import { openDatabase } from "@flights/db/database";
import { applyMigrations, knownMigrations } from "@flights/db/migrations";
import { scratchServerDatabase } from "@flights/db/testing";
import { startFakeKiwi } from "@flights/testkit/fake-kiwi";
import { inventReply } from "@flights/testkit/kiwi/invent-itineraries";
import { startWebhookReceiver } from "@flights/testkit/webhook-receiver";
import { FROM_SOURCE, launch, temporaryFolder } from "./flights-process";
import { TARGETS } from "./seed-alerts";

const PATIENCE_MS = 90_000;
const BUDGET = 1000;
const PASSWORD = "correct horse battery staple";
const serverUrl = process.env.TEST_DATABASE_URL;

setDefaultTimeout(2 * PATIENCE_MS);
if (!serverUrl) console.warn("The tests of several nodes are skipped: set TEST_DATABASE_URL.");

async function until(isDone) {
  const deadline = performance.now() + PATIENCE_MS;
  while (!(await isDone())) {
    if (performance.now() > deadline) throw new Error(`Still waiting for ${isDone}`);
    await Bun.sleep(25);
  }
}

let [trips, visitors] = [0, 0];
const today = new Date().toISOString().slice(0, 10);
const newTrip = () => ({ from: "SYD", to: "MEL", departDate: addDays(today, 30 + trips++) });

describe.skipIf(!serverUrl)("two processes on one PostgreSQL server", () => {
  const parts = new AsyncDisposableStack();
  // Each has a fare source of its own, which shows who made a call.
  const [a, b] = [{}, {}];
  let folder;
  let receiver;
  let env;
  let sql;
  let admin;

  async function start(node) {
    const options = { cwd: folder.path, env: { ...env, KIWI_URL: node.kiwi.url } };
    node.process = parts.use(launch(FROM_SOURCE, options));
    node.url = await node.process.ready();
  }

  /** One browser behind a proxy, which may send each call to either process. */
  function newVisitor() {
    const headers = { "x-forwarded-for": `192.0.2.${++visitors}` };
    const cookies = new Map();
    return (node) => openTestBrowser(new URL("/api/trpc/", node.url), headers, cookies);
  }

  const calls = () => [a, b].flatMap(({ kiwi }) => kiwi.calls);
  function setSources(mode) {
    for (const { kiwi } of [a, b]) {
      kiwi.calls.length = 0;
      kiwi.setMode(mode);
    }
  }

  beforeAll(async () => {
    folder = parts.use(temporaryFolder());
    receiver = parts.adopt(startWebhookReceiver(), (it) => it.stop());
    for (const node of [a, b]) node.kiwi = parts.adopt(startFakeKiwi(), (it) => it.stop());
    const { options, remove } = await scratchServerDatabase(serverUrl);
    parts.defer(remove);
    const { db, client, close } = await openDatabase({ ...options, migrate: false });
    parts.defer(close);
    sql = client;
    await db.transaction((tx) => applyMigrations(tx, knownMigrations().slice(0, 2)));
    env = {
      PORT: "0",
      DATABASE_URL: `${options.url}?application_name=nodes`,
      TRUST_PROXY: "true",
      KIWI_DAILY_BUDGET: String(BUDGET),
      WEBHOOK_ALLOW_HOSTS: "127.0.0.1",
    };

    // Neither can read the ledger until both are waiting, so that they really do start together.
    let started;
    await sql.begin(async (tx) => {
      await tx`lock table drizzle.__drizzle_migrations`;
      started = Promise.all([start(a), start(b)]);
      const waiting = () => sql`
        select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
      await Promise.race([started, until(async () => (await waiting()).length === 2)]);
    });
    await started;
  });
  afterAll(() => parts.disposeAsync());

  test("starting together backs up once and migrates once", async () => {
    const ledger = await sql`select from drizzle.__drizzle_migrations`;
    expect(ledger).toHaveLength(knownMigrations().length);
    expect(readdirSync(join(folder.path, "data/backups"))).toEqual([
      expect.stringContaining("before-migration"),
    ]);
  });

  test("either's link makes the first admin, on either", async () => {
    const tokens = [];
    for (const node of [a, b]) {
      const { hash } = new URL(await node.process.firstAdminLink());
      tokens.push(new URLSearchParams(hash.slice(1)).get("token"));
    }
    admin = newVisitor();
    const redeem = (token, email, password) =>
      admin(b).mutate("auth.redeemLink", { token, email, password });
    for (const token of tokens) {
      expect((await redeem(token, "boss@example.com", "weak")).error.reason).toBe("weak_password");
    }
    await redeem(tokens[0], "boss@example.com", PASSWORD);
    expect(await admin(a).query("roles.hasRole", { role: "admin" })).toBe(true);
    expect((await redeem(tokens[1], "late@example.com", PASSWORD)).error.reason).toBe("dead_link");
  });

  test("a session, a role and the end of each hold on both at once", async () => {
    const kim = newVisitor();
    await kim(a).mutate("auth.signUp", { email: "kim@example.com", password: PASSWORD });
    const { id, email } = await kim(b).query("auth.me");
    expect(email).toBe("kim@example.com");
    for (const role of ["admin", "user"]) {
      await admin(a).mutate("admin.updateUser", { id, role });
      expect(await kim(b).query("roles.hasRole", { role: "admin" })).toBe(role === "admin");
    }
    await admin(a).mutate("admin.disableUser", { id });
    expect(await kim(b).query("auth.me")).toBeNull();
  });

  test("a search on one is answered from the cache on the other", async () => {
    setSources("up");
    const [visitor, trip] = [newVisitor(), newTrip()];
    const first = await visitor(a).query("search.flights", trip);
    expect(first.status).toBe("live");
    expect(await visitor(b).query("search.flights", trip)).toEqual(first);
    expect(calls()).toHaveLength(1);
  });

  /** Searches for different trips, two at a time, one on each. */
  async function searchOnBoth(times) {
    const visitor = newVisitor();
    const replies = [];
    while (replies.length < times) {
      const pair = [a, b].map((node) => visitor(node).query("search.flights", newTrip()));
      replies.push(...(await Promise.all(pair)));
    }
    return replies;
  }

  test("a visitor has one limit on searches, and one on passwords", async () => {
    setSources("empty");
    const refused = (await searchOnBoth(64)).filter(({ error }) => error);
    expect(refused.map(({ error }) => error.code)).toEqual(Array(4).fill("TOO_MANY_REQUESTS"));

    const guesser = newVisitor();
    const guess = (node) =>
      guesser(node).mutate("auth.signIn", { email: "nobody@example.com", password: PASSWORD });
    for (let pair = 0; pair < 5; pair++) {
      for (const node of [a, b])
        expect((await guess(node)).error.code).not.toBe("TOO_MANY_REQUESTS");
    }
    for (const node of [a, b]) expect((await guess(node)).error.code).toBe("TOO_MANY_REQUESTS");
  });

  test("a provider's budget is spent once", async () => {
    setSources("up");
    await sql`update provider_usage set calls = ${BUDGET - 3}`;
    const replies = await searchOnBoth(8);
    await sql`delete from provider_usage`;
    expect(calls()).toHaveLength(3);
    expect(replies.filter(({ failure }) => failure?.reason === "budget_spent")).toHaveLength(5);
  });

  test("a page that follows one hears of a change on the other, even after a dropped line", async () => {
    const owner = newVisitor();
    const { id } = await owner(b).mutate("alerts.create", { ...newTrip(), target: TARGETS.unmet });
    // No longer due, so that no sweep brings news of its own.
    await owner(b).mutate("alerts.checkNow", { id });
    const { events, close } = await owner(a).subscribe("alerts.changes");
    async function expectNews(cause) {
      const heard = events.length;
      await cause();
      await until(() => events.length > heard);
    }
    await expectNews(() => owner(b).mutate("alerts.pause", { id }));
    await expectNews(
      () => sql`
        select pg_terminate_backend(pid) from pg_stat_activity
        where datname = current_database() and query like 'listen %'`,
    );
    await expectNews(() => owner(b).mutate("alerts.delete", { id }));
    close();
  });

  test("an audit or a backup that one is asked for shows on the other", async () => {
    const { pages } = await admin(a).mutate("admin.seo.runAudit");
    await until(() => admin(b).query("admin.seo.lastAudit"));
    expect((await admin(b).query("admin.seo.lastAudit")).pages).toEqual(pages);

    const status = () => admin(b).query("admin.backups.status");
    await sql.begin(async (tx) => {
      // Holds the backup up, part of the way through.
      await tx`lock table shop_items`;
      await admin(a).mutate("admin.backups.take");
      await until(async () => (await status()).running);
    });
    await until(async () => !(await status()).running);
    expect((await status()).last).toMatchObject({ error: null });
  });

  /**
   * Makes alerts that are met, then restarts `b`, whose start sweeps for them. It resolves when
   * each process is in the middle of a check, and the sources answer once `release` is called.
   */
  async function beginChecks(name, count) {
    const { promise: released, resolve: release } = Promise.withResolvers();
    await b.process.stop();
    setSources({
      reply: (search) => released.then(() => inventReply(search)),
    });
    const owner = newVisitor();
    const paths = Array.from({ length: count }, (_, index) => `/${name}/${index}`);
    let trip;
    for (const path of paths) {
      trip = newTrip();
      const alert = { ...trip, target: TARGETS.met, webhookUrl: receiver.url + path };
      await owner(a).mutate("alerts.create", alert);
    }
    await start(b);
    await until(() => a.kiwi.calls.length > 0 && b.kiwi.calls.length > 0);
    return { owner, paths, trip, release };
  }

  const idsSentTo = (path) =>
    receiver.unread.filter(({ to }) => to === path).map(({ headers }) => headers["webhook-id"]);

  async function untilAllWorkIsDone() {
    const unfinished = () => sql`
      select from pgboss.job where name in ('check-watch', 'deliver-webhook')
      union all select from watches join alerts on watch_id = watches.id where next_check_at <= now()`;
    await until(async () => (await unfinished()).length === 0);
  }

  test("they share the alerts, and each is checked once and sent once", async () => {
    const { paths, release } = await beginChecks("once", 12);
    release();
    await untilAllWorkIsDone();
    expect(calls()).toHaveLength(paths.length);
    expect(paths.map((path) => idsSentTo(path).length)).toEqual(paths.map(() => 1));
  });

  test("killing one in the middle of a check and a delivery loses nothing", async () => {
    const { owner, paths, trip, release } = await beginChecks("killed", 6);
    const webhookUrl = `${receiver.url}/cut-off`;
    const alert = { ...trip, target: TARGETS.unmet, webhookUrl };
    const { id } = await owner(a).mutate("alerts.create", alert);
    receiver.answerNext("/cut-off", "hang");
    // Suspended, so that it is `a` that takes the message.
    process.kill(b.process.pid, "SIGSTOP");
    try {
      await owner(a).mutate("alerts.sendTest", { id });
      await until(() => idsSentTo("/cut-off").length > 0);
      await a.process.stop("SIGKILL");
    } finally {
      process.kill(b.process.pid, "SIGCONT");
    }
    release();
    await untilAllWorkIsDone();

    expect(b.kiwi.calls).toHaveLength(paths.length);
    expect(paths.map((path) => idsSentTo(path).length)).toEqual(paths.map(() => 1));
    const [sentFirst] = idsSentTo("/cut-off");
    expect(idsSentTo("/cut-off")).toEqual([sentFirst, sentFirst]);
    const alerts = await owner(b).query("alerts.list");
    expect(alerts.map(({ lastDelivery }) => lastDelivery.status)).toEqual(Array(7).fill("sent"));
  });

  test("a restore is refused while either runs", async () => {
    // The test's own connections go by the default name, which would be refusal enough.
    await sql.end();
    const [backup] = readdirSync(join(folder.path, "data/backups"));
    const restore = [...FROM_SOURCE, "restore", `data/backups/${backup}`];
    const { code, stderr } = await launch(restore, { cwd: folder.path, env }).ended;
    expect([code, stderr]).toEqual([1, expect.stringContaining("Stop it, then restore")]);
  });
});
