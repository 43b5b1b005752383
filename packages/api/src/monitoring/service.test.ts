import { afterAll, beforeAll, describe, expect, setDefaultTimeout, test } from "bun:test";
import { timelineOf } from "@flights/core/monitoring/periods";
import { totalOf } from "@flights/core/monitoring/tallies";
import { sum } from "@flights/core/sum";
import { HOUR_MS } from "@flights/core/time/milliseconds";
import { testDatabases } from "@flights/db/testing";
import { createKiwiProvider } from "@flights/providers/kiwi/kiwi-provider";
import { createSmtpMailer } from "@flights/providers/mail/smtp-mailer";
import { createChatModel } from "@flights/providers/openai/chat-model";
import { startFakeKiwi } from "@flights/testkit/fake-kiwi";
import { startFakeOpenAi } from "@flights/testkit/fake-openai";
import { startLocalSmtp } from "@flights/testkit/local-smtp";
import { z } from "zod";
import { startTestSite } from "../auth/test-site";
import { InputError } from "../errors";
import { TEST_NOW } from "../testing";
import { createCounters } from "./counters";

setDefaultTimeout(60_000);

const TRIP = { from: "SYD", to: "MEL", departDate: "2027-01-15" };
const NOW_MS = TEST_NOW.getTime();

describe.each(testDatabases())("monitoring on the $name database", ({ open }) => {
  let database;
  beforeAll(async () => {
    database = await open();
  });
  afterAll(() => database.close());

  async function start(options) {
    const site = startTestSite(database.db, options);
    const { browser: admin, id, email } = await site.signUp();
    await database.client`update users set role = 'admin' where id = ${id}`;
    const read = (name, input) => admin.query(`admin.monitoring.${name}`, input);
    return { ...site, admin, id, email, read };
  }

  const countersAt = (ms, db = database.db) =>
    createCounters({ db, now: () => new Date(ms), logger: { warn() {} } });
  const total = async (name, period = "day") =>
    totalOf(await countersAt(NOW_MS).read(name, timelineOf(period, NOW_MS)));

  test("counts wait in memory, add up across processes, and lose none made during a flush", async () => {
    const processes = [countersAt(NOW_MS), countersAt(NOW_MS)];
    for (let label = 0; label < 450; label++) {
      processes[0].count("shared", String(label));
      processes[1].count("shared", String(449 - label));
    }
    expect(await total("shared")).toBe(0);
    const flushing = Promise.all(processes.map((each) => each.flush()));
    await Bun.sleep(0);
    processes[0].count("shared", "0");
    await flushing;
    await processes[0].flush();
    expect(await total("shared")).toBe(901);
  });

  test("counts outlast a database that refuses them", async () => {
    const counters = countersAt(NOW_MS);
    counters.count("kept", "");
    await database.client`alter table counters rename to away`;
    await counters.flush();
    await database.client`alter table away rename to counters`;
    await counters.flush();
    expect(await total("kept")).toBe(1);
  });

  test("each period holds its own hours, and older ones are pruned", async () => {
    for (const hours of [0, 23, 24, 167, 168, 719, 720, 36 * 24]) {
      const counters = countersAt(NOW_MS - hours * HOUR_MS);
      counters.count("aged", "");
      await counters.flush();
    }
    expect(await countersAt(NOW_MS).prune()).toBe(1);
    expect(await Promise.all(["day", "week", "month"].map((it) => total("aged", it)))).toEqual([
      2, 4, 6,
    ]);
  });

  test("searches, the cache and a provider's failures and budget are as they happened", async () => {
    const kiwi = startFakeKiwi();
    await using _stop = { [Symbol.asyncDispose]: kiwi.stop };
    const timing = { retryDelaysMs: [] };
    await using site = await start({
      fareProviders: [createKiwiProvider({ url: kiwi.url, dailyBudget: 2, timing })],
    });
    expect((await site.read("activity")).latency).toMatchObject({ p50: null, p95: null });

    const search = (changes) => site.query("search.flights", { ...TRIP, ...changes });
    await Promise.all([search(), search()]);
    await search();
    await search({ to: "ZZZ" });
    await search({ departDate: "2028-06-01" });
    const trip = {
      ...TRIP,
      to: "BNE",
      adults: 1,
      children: 0,
      infants: 0,
      cabin: "economy",
      bags: 0,
    };
    // Past its share of the budget, so the provider is not asked.
    await site.services.search.flights(trip, null, "background");
    kiwi.setMode({ reply: () => new Response("", { status: 500 }) });
    await search({ to: "PER" });

    const { searches, cache, latency, providers } = await site.read("activity", { period: "week" });
    const latest = (series) => Object.values(series).map((counts) => counts.at(-1));
    expect(latest(searches)).toEqual([3, 1, 0, 1]);
    expect(latest(cache)).toEqual([2, 2]);
    expect(latency.p50).toBeGreaterThan(0);
    expect(latency.steps[0]).toEqual({ p50: null, p95: null });
    expect(providers).toMatchObject([
      { failures: [{ label: "provider_error", count: 1 }], budget: { used: 2, limit: 2 } },
    ]);
    expect(sum(providers[0].answered)).toBe(1);
    expect((await site.read("health")).concerns[0].text).toEndWith("has spent today's budget.");
    expect((await site.read("activity", { period: "year" })).error.field).toBe("period");
  });

  test("jobs show their outcome and next run, and deliveries where they stand", async () => {
    await using site = await start();
    const { jobs, delivery } = site.services;
    const job = (name, run) => ({ name, run, cron: "0 0 29 2 *", isOverdue: async () => true });
    await jobs.start();
    await jobs.schedule([
      job("works", async () => {}),
      job("breaks", () => Promise.reject(new Error("hush"))),
    ]);
    const to = { channel: "email", address: site.email };
    await delivery.enqueue(database.db, [
      { to, subjectId: "a", kind: "test", content: { title: "Hello", paragraphs: [] } },
    ]);

    let health;
    do health = await Bun.sleep(50).then(() => site.read("health"));
    while (health.jobs.filter(({ lastRun }) => lastRun).length < 2);
    while ((await delivery.log.history("a", 1))[0].status === "queued") await Bun.sleep(25);
    const named = Object.fromEntries(health.jobs.map((each) => [each.name, each]));
    expect(named.works).toMatchObject({ lastRun: { succeeded: true }, backlog: 0 });
    expect(named.works.nextRunAt).toEndWith("-02-29T00:00:00.000Z");
    expect(named.breaks.lastRun.succeeded).toBe(false);
    expect(named["check-watch"]).toMatchObject({ lastRun: null, nextRunAt: null });
    expect(JSON.stringify(health)).not.toContain("hush");
    expect(sum((await site.read("activity")).deliveries.sent)).toBe(1);
  });

  test("a table is old, current or not held", async () => {
    await using site = await start();
    const { tables, databaseBytes } = await site.read("health");
    const table = (name) => tables.find((each) => each.name === name);
    expect(table("Exchange rates")).toMatchObject({ isOld: true, renewedBy: "download" });
    expect(table("Reward taxes")).toMatchObject({ isOld: false, renewedBy: "release" });
    // Velocity's tables have been confirmed since they began, but its KrisFlyer ratio has not.
    expect(table("Velocity rewards").asOf).toBe("2026-09-28");
    expect(table("Transfer ratios")).toMatchObject({
      asOf: "2019-01-01",
      isOld: true,
    });
    expect(table("BITRE fares")).toMatchObject({ asOf: null, ageDays: null });
    expect(databaseBytes).toBeGreaterThan(1e6);
  });

  test("the assistant's report has its tokens, tools and failures, and none of its words", async () => {
    const model = startFakeOpenAi();
    await using _stop = { [Symbol.asyncDispose]: model.stop };
    const execute = ({ to }) =>
      to === "NRT" ? { summary: {}, cards: [] } : Promise.reject(new InputError("to", "Unknown"));
    await using site = await start({
      chatModel: createChatModel({ url: model.url, name: "scripted" }),
      installDailyTokens: 100_000,
      assistantTools: () => ({ find: { inputSchema: z.object({ to: z.string() }), execute } }),
    });
    const toolCalls = ["NRT", "Honeymoon"].map((to) => ({ name: "find", input: { to } }));
    model.script({ toolCalls }, { text: "Honeymoon" }, { status: 401 });
    await site.admin.mutate("assistant.ask", { message: "Honeymoon" });
    await site.admin.mutate("assistant.ask", { message: "Honeymoon" });

    const report = await site.read("assistant");
    expect(report).toMatchObject({
      model: "scripted",
      budget: { used: 240, limit: 100_000 },
      tools: [{ name: "find", calls: 2, failures: 1 }],
      failures: [{ label: "bad_key", count: 1 }],
      firstToken: { p50: expect.any(Number) },
    });
    const { tokens, messages } = report;
    expect([tokens.input, tokens.output, messages.answered, messages.failed].map(sum)).toEqual([
      200, 40, 1, 1,
    ]);
    expect(JSON.stringify(report)).not.toContain("Honeymoon");
  });

  test("a test e-mail reports what the mail server did", async () => {
    const smtp = await startLocalSmtp();
    await using site = await start({
      mailer: createSmtpMailer({ url: smtp.url, from: "a@example.com" }),
    });
    const send = () => site.admin.mutate("admin.monitoring.sendTestMail");
    expect(await send()).toEqual({ to: site.email });
    await database.client`update users set email = 'refuse-550@example.com' where id = ${site.id}`;
    expect((await send()).error.message).toMatch(/550.*refused it/);
    await smtp.stop();
    expect((await send()).error.message).toContain("could not be reached");

    await using silent = await start({ mailer: null });
    expect((await silent.admin.mutate("admin.monitoring.sendTestMail")).error.message).toContain(
      "SMTP_URL",
    );
  });
});
