import {
  afterAll,
  beforeAll,
  beforeEach,
  describe,
  expect,
  setDefaultTimeout,
  test,
} from "bun:test";
import { testDatabases } from "@flights/db/testing";
import { createKiwiProvider } from "@flights/providers/kiwi/kiwi-provider";
import { startFakeKiwi } from "@flights/testkit/fake-kiwi";
import { startTestSite } from "../auth/test-site";
import { startTestApi, TEST_NOW } from "../testing";

setDefaultTimeout(60_000);

const TODAY = "2026-12-25";
const TRIP = { from: "SYD", to: "MEL", departDate: "2027-02-10" };
const SEGMENTS = [{ from: "SYD", to: "MEL", airline: "QF", cabin: "economy" }];
const SOURCE = "qantas.com, as read in a test";

async function pointsIn(api, bookedOn) {
  const { quotes } = await api.query("awards.quote", { segments: SEGMENTS, bookedOn });
  return quotes.find(({ programme }) => programme === "QFF").points;
}

describe.each(testDatabases())("added tables on the $name database", ({ name, open }) => {
  let database;
  let kiwi;
  let site;
  let admin;
  const isShared = name === "server";
  beforeAll(async () => {
    database = await open();
    kiwi = startFakeKiwi();
    const fareProviders = [createKiwiProvider({ url: kiwi.url, now: () => TEST_NOW })];
    site = startTestSite(database.db, { fareProviders, shared: isShared });
    const { browser, id } = await site.signUp();
    await database.client`update users set role = 'admin' where id = ${id}`;
    admin = browser;
  });
  beforeEach(async () => {
    await database.client`delete from table_editions`;
    await database.client`delete from audit_log`;
    await site.services.tables.list();
  });
  afterAll(async () => {
    await site[Symbol.asyncDispose]();
    await kiwi.stop();
    await database.close();
  });

  async function edited(name, from, to, effectiveFrom = TODAY) {
    const { json } = await admin.query("admin.tables.export", { name });
    const text = json
      .replaceAll('"effectiveFrom": ""', `"effectiveFrom": "${effectiveFrom}"`)
      .replaceAll('"source": ""', `"source": "${SOURCE}"`)
      .replace(from, to);
    return { file: Buffer.from(text).toString("base64") };
  }
  const dearer = (points = "4876", day = TODAY) =>
    edited("qff-qantas", /"economy": \d+/, `"economy": ${points}`, day);
  const add = async (file) => admin.mutate("admin.tables.add", await file);
  const remove = () =>
    admin.mutate("admin.tables.remove", { id: "qff-qantas", effectiveFrom: TODAY });

  test("are checked, added, replaced and removed, and each change is logged", async () => {
    const [preview] = await admin.mutate("admin.tables.check", await dearer());
    expect(preview.changes).toEqual([
      { what: "1–600 miles, economy", before: "9,200", after: "4,876" },
    ]);
    expect(await pointsIn(site)).toBe(9_200);

    await add(dearer());
    expect([await pointsIn(site, "2026-12-24"), await pointsIn(site)]).toEqual([9_200, 4_876]);
    const [replaced] = await add(dearer("9900"));
    expect(replaced.cautions).toContain("It replaces the edition already added for that date.");
    await add(dearer("11000", "2027-03-01"));
    expect([await pointsIn(site), await pointsIn(site, "2027-03-01")]).toEqual([9_900, 11_000]);
    const { added } = await admin.query("admin.tables.list");
    expect(added.map(({ standing }) => standing)).toEqual(["in_force", "upcoming"]);

    await remove();
    expect(await pointsIn(site)).toBe(9_200);
    expect((await remove()).error.code).toBe("NOT_FOUND");
    const yearZero = { id: "qff-qantas", effectiveFrom: "0000-01-01" };
    expect((await admin.mutate("admin.tables.remove", yearZero)).error.field).toBe("effectiveFrom");
    const log = await database.client`select action, target_label from audit_log order by id`;
    expect(log.map(({ action }) => action).join()).toBe(
      "table.add,table.add,table.add,table.remove",
    );
    expect(log[0].target_label).toBe("qff-qantas from 2026-12-25");
  });

  test("reach every answer that has a price, however recently it was worked out", async () => {
    const answers = async () => ({
      options: await site.query("search.options", TRIP),
      flights: await site.query("search.flights", TRIP),
      home: await site.query("home.overview"),
      explore: await site.query("explore.from", { from: "CBR" }),
      guide: await site.query("guide.programme", { id: "QFF" }),
      article: await site.query("guide.examples", { rewards: ["QFF QF SYD-MEL economy"] }),
      route: await site.query("places.route", { slug: "sydney-to-melbourne" }),
      airport: await site.query("places.airport", { slug: "syd" }),
      ways: await site.query("places.ways", { ...TRIP, cabin: "economy" }),
      assistant: await admin.mutate("assistant.ask", {
        message: "Points from Sydney to Melbourne?",
      }),
    });
    const stale = async () =>
      Object.entries(await answers())
        .filter(([, answer]) => !/\b4,?876\b/.test(JSON.stringify(answer)))
        .map(([key]) => key);
    expect(await stale()).toHaveLength(10);
    await add(dearer());
    expect(await stale()).toEqual([]);
  });

  test("renew a programme's date only once none of its tables is older", async () => {
    const dated = async () => {
      const { tables } = await admin.query("admin.monitoring.health");
      return tables.find(({ name }) => name === "Qantas rewards");
    };
    const before = await dated();
    await add(dearer());
    expect(await dated()).toEqual(before);
    await add(edited("QFF", "", ""));
    expect(await dated()).toMatchObject({ ageDays: 0 });
  });

  test("date the deals that they price, and end them when the next edition starts", async () => {
    await add(edited("QFF", "", ""));
    await add(edited("QFF", "", "", "2027-03-01"));
    const { deals } = await site.query("fares.list");
    const ours = deals.filter(({ quote }) => quote?.programme === "QFF");
    expect(ours).not.toBeEmpty();
    for (const deal of ours) {
      expect(deal).toMatchObject({ asOf: TODAY, chartEnds: "2027-02-28" });
      expect(deal.source).toContain(SOURCE);
    }
  });

  test("give the assistant and the browser the ratios in force", async () => {
    const context = { wallet: { accounts: { AMEX: { balance: 500_000 }, QFF: { balance: 0 } } } };
    const message = "Flights from Sydney to Tokyo in business on 10 February";
    const verdict = async () => (await admin.mutate("assistant.ask", { message, context })).reply;
    expect(await verdict()).toContain("transfer 164,000 Amex points to Velocity");
    await add(edited("amex-to-velocity", '"ratio": 2', '"ratio": 1.5'));
    expect(await verdict()).toContain("transfer 123,000 Amex points to Velocity");
    const changed = expect.objectContaining({ to: "VELOCITY", ratio: 1.5, source: SOURCE });
    expect((await site.query("awards.transfers")).transfers).toContainEqual(changed);
    expect((await site.query("awards.editions")).transfers).toEqual([changed]);
  });

  test("are not added in part, nor by anyone but an admin", async () => {
    const { error } = await add(edited("QFF", "299300", "0"));
    expect(error).toMatchObject({
      code: "BAD_REQUEST",
      message: expect.stringContaining("1 fault"),
    });
    const { browser } = await site.signUp();
    expect((await browser.mutate("admin.tables.add", await dearer())).error.code).toBe("FORBIDDEN");
    expect((await admin.query("admin.tables.list")).added).toEqual([]);
  });

  test("are loaded at the start, passing over any in a later release's format", async () => {
    await add(dearer());
    await database.client`insert into table_editions values ('qff-new', ${TODAY}, '{"format": 2}')`;
    await using next = startTestApi({ db: database.db });
    const stop = await next.services.tables.follow();
    expect(await pointsIn(next)).toBe(4_876);
    await stop();
  });

  if (!isShared) return;
  test.each([
    ["is told", 45, remove],
    ["is not told", 0.1, () => database.client`delete from table_editions`],
  ])(
    "reach another process that %s",
    async (_, pollSeconds, undo) => {
      await using other = startTestApi({ db: database.db, shared: true, pollSeconds });
      const stop = await other.services.tables.follow();
      await add(dearer());
      while ((await pointsIn(other)) !== 4_876) await Bun.sleep(10);
      await undo();
      while ((await pointsIn(other)) !== 9_200) await Bun.sleep(10);
      expect((await other.query("awards.editions")).tables).toEqual([]);
      await stop();
    },
    30_000,
  );
});
