import { afterAll, beforeAll, describe, expect, setDefaultTimeout, test } from "bun:test";
import { startWebhookReceiver } from "@flights/testkit/webhook-receiver";
import { PASSWORD } from "../auth/test-site";
import { describeOnDatabases } from "../test-suite";
import { COOKIE_NAME } from "./owners";
import { ALERT, addAlert, idsOf, linkToken, startAlertSite } from "./test-alerts";

setDefaultTimeout(60_000);

const dollars = (amount, currency = "AUD") => ({ minor: amount * 100, currency });
const DAY_MINUTES = 24 * 60;
const UNASKED_SEATS = { id: "seats", name: "Seats", dailyBudget: 0 };

describeOnDatabases("alerts", (database) => {
  let site;
  let sql;
  let receiver;
  let hook;
  const start = (options) => startAlertSite(database, options);

  beforeAll(async () => {
    sql = database.client;
    receiver = startWebhookReceiver();
    hook = `${receiver.url}/secret-path`;
    site = start();
    await site.services.jobs.start();
  });
  afterAll(async () => {
    await site[Symbol.asyncDispose]();
    await receiver.stop();
  });

  const create = (browser, rest) => browser.mutate("alerts.create", { ...ALERT, ...rest });
  const tokenFor = (id) => linkToken(database, site, id);
  const guestWith = (rest, browser = site.browser()) => addAlert(browser, rest);

  describe("creating", () => {
    test("a stranger has no alerts, and gets a cookie only by making one", async () => {
      const browser = site.browser();
      expect(await browser.query("alerts.list")).toEqual([]);
      expect(browser.cookies.size).toBe(0);
      const made = await create(browser, { from: " syd", adults: 2, children: 2, email: " " });
      expect(Object.keys(made)).toEqual(["id"]);
      expect(browser.cookies.get(COOKIE_NAME)).toMatchObject({ httpOnly: true, secure: false });
      expect(await browser.query("alerts.list")).toMatchObject([
        {
          id: made.id,
          kind: "fare",
          trip: { from: "SYD", adults: 2, children: 2, cabin: "economy" },
          target: dollars(200),
          targetScope: "each",
          status: "active",
          triggered: false,
          current: null,
          channels: [],
          lastDelivery: null,
          nextCheckAt: expect.any(String),
        },
      ]);
    });

    test("behind HTTPS the cookie is Secure", async () => {
      await using secure = start({ siteUrl: "https://flights.test" });
      const { browser } = await guestWith({}, secure.browser());
      expect(browser.cookies.get(COOKIE_NAME).secure).toBe(true);
    });

    test.each([
      ["target", { target: undefined }],
      ["target", { target: dollars(0) }],
      ["target.minor", { target: { minor: 199.5, currency: "AUD" } }],
      ["target.currency", { target: dollars(200, "XXX") }],
      ["frequency", { frequency: "hourly" }],
      ["to", { to: "ZZZ" }],
      ["to", { to: "syd" }],
      ["departDate", { departDate: "2026-12-24" }],
      ["lastDepartDate", { lastDepartDate: "2027-07-04" }],
      ["lastDepartDate", { lastDepartDate: "2027-09-05" }],
      ["lastDepartDate", { departDate: "2026-12-01", lastDepartDate: "2026-12-20" }],
      ["lastDepartDate", { departDate: "2028-12-01", lastDepartDate: "2029-01-20" }],
      ["email", { email: "a@example.com\r\nBcc: b@example.com" }],
      ["phone", { phone: "12" }],
      ["webhookUrl", { webhookUrl: "ftp://example.com/x" }],
      ["kind", { kind: "seats" }],
      ["programmes", { kind: "opening", departDate: "2028-07-05", programmes: ["QATAR"] }],
      ["departDate", { kind: "opening", departDate: "2027-01-05" }],
    ])("a bad %s is named: %j", async (field, rest) => {
      const browser = site.browser();
      expect((await create(browser, rest)).error).toMatchObject({ code: "BAD_REQUEST", field });
      expect(await idsOf(browser)).toEqual([]);
    });

    test("one alert watches the July holidays, and a window under way starts today", async () => {
      const july = await guestWith({ lastDepartDate: "2027-07-18", returnDate: "2027-07-12" });
      expect((await july.read()).trip.lastDepartDate).toBe("2027-07-18");
      const summer = await guestWith({
        departDate: "2026-12-18",
        returnDate: "2026-12-21",
        lastDepartDate: "2027-01-27",
      });
      expect((await summer.read()).trip).toMatchObject({
        departDate: "2026-12-25",
        returnDate: "2026-12-28",
      });
    });

    test("alerts on one trip share a watch, whatever their targets", async () => {
      const trip = { to: "HBA" };
      await guestWith(trip);
      await guestWith({ to: "hba", target: dollars(90, "USD"), lastDepartDate: ALERT.departDate });
      await guestWith({ ...trip, adults: 2 });
      const counts =
        await sql`select count(*)::int as n from alerts join watches on watches.id = watch_id
        where trip ->> 'to' = 'HBA' group by watch_id order by n`;
      expect(counts.map(({ n }) => n)).toEqual([1, 2]);
    });

    test("a booking-window alert shows when each programme opens", async () => {
      const { read } = await guestWith({ kind: "opening", departDate: "2027-12-18" });
      const { current, target } = await read();
      expect(target).toBeNull();
      expect(current.openings.slice(0, 2)).toMatchObject([
        { programme: "QFF", opensOn: "2026-12-30" },
        { programme: "VELOCITY", opensOn: "2027-01-22" },
      ]);
    });

    test("seat alerts, and what they find, are for the seat source's audience", async () => {
      await using seats = start({ seatProvider: UNASKED_SEATS, seatAudience: "users" });
      expect((await create(seats.browser(), { kind: "seats" })).error.code).toBe("FORBIDDEN");
      const { browser } = await seats.signUp();
      const { id, read } = await guestWith({ kind: "seats", programmes: ["qff"] }, browser);
      const matches = [{ programme: "QFF" }, { programme: "BA" }];
      await sql`update watches set current = ${JSON.stringify({ kind: "seats", matches })}::text::jsonb where kind = 'seats'`;
      expect((await read()).current.matches).toEqual([matches[0]]);
      const token = await tokenFor(id);
      expect((await seats.browser().query("alerts.managed", { token })).current).toBeNull();
      const check = await seats.browser().mutate("alerts.checkNow", { id, token });
      expect(check.error.code).toBe("FORBIDDEN");
    });

    test("an owner has at most 50, however many requests race", async () => {
      const { browser, id } = await guestWith();
      await sql`insert into alerts (owner_id, watch_id, target, frequency, created_at)
        select owner_id, watch_id, target, frequency, created_at
        from alerts, generate_series(1, 46) where id = ${id}`;
      const replies = await Promise.all(Array.from({ length: 8 }, () => create(browser)));
      const refusals = replies.filter(({ error }) => error);
      expect(refusals).toHaveLength(5);
      expect(refusals[0].error.message).toContain("50 alerts");
      expect(await idsOf(browser)).toHaveLength(50);

      const account = await site.signUp();
      await guestWith({}, account.browser);
      await browser.mutate("auth.signIn", { email: account.email, password: PASSWORD });
      const merged = await browser.query("alerts.list");
      const paused = merged.filter(({ status }) => status === "paused");
      expect([merged.length, paused.length]).toEqual([51, 1]);
      const resumed = await browser.mutate("alerts.resume", { id: paused[0].id });
      expect(resumed.error.reason).toBe("too_many_alerts");
    });
  });

  describe("changing", () => {
    test("an alert is paused, resumed, changed and deleted", async () => {
      const { browser, id } = await guestWith({ webhookUrl: hook });
      const call = (name, rest) => browser.mutate(`alerts.${name}`, { id, ...rest });
      expect(await call("pause")).toMatchObject({ status: "paused", nextCheckAt: null });
      await sql`update watches set next_check_at = null`;
      expect(await call("resume")).toMatchObject({
        status: "active",
        nextCheckAt: expect.any(String),
      });

      await sql`update alerts set triggered_at = now() where id = ${id}`;
      expect(await call("update", { frequency: "weekly", target: ALERT.target })).toMatchObject({
        frequency: "weekly",
        triggered: true,
        channels: [{ channel: "webhook" }],
      });
      const change = { target: dollars(500, "NZD"), targetScope: "total" };
      expect(await call("update", { ...change, webhookUrl: null })).toMatchObject({
        ...change,
        frequency: "weekly",
        triggered: false,
        channels: [],
      });
      await call("delete");
      expect(await idsOf(browser)).toEqual([]);
    });

    test("even a paused alert ends after its date, and cannot be resumed", async () => {
      await using later = start();
      const { browser, id, read } = await guestWith({ departDate: "2026-12-26" }, later.browser());
      await browser.mutate("alerts.pause", { id });
      later.passMinutes(DAY_MINUTES);
      expect((await read()).status).toBe("paused");
      later.passMinutes(DAY_MINUTES);
      expect((await read()).status).toBe("ended");
      expect((await browser.mutate("alerts.resume", { id })).error.reason).toBe("ended");
    });
  });

  test("ended and abandoned alerts are pruned, with what only they used", async () => {
    await using later = start();
    const add = (rest, browser = later.browser()) => guestWith(rest, browser);
    const ended = await add({ to: "DRW", departDate: "2027-01-01", webhookUrl: hook });
    const abandoned = await add();
    const [visiting, reachable] = [await add(), await add({ webhookUrl: hook })];
    const member = await add({}, (await later.signUp()).browser);
    later.passMinutes(60 * DAY_MINUTES);
    await visiting.read();
    later.passMinutes(35 * DAY_MINUTES);
    await later.services.prune();

    const kept = (await sql`select id from alerts`).map(({ id }) => id);
    const stays = [ended, abandoned, visiting, reachable, member].map(({ id }) =>
      kept.includes(id),
    );
    expect(stays).toEqual([false, false, true, true, true]);
    const left = await sql`select 1 from watches where trip ->> 'to' = 'DRW'
      union all select 1 from contacts where confirmed_at is null
      union all select 1 from alert_owners where user_id is null and id not in (select owner_id from alerts)`;
    expect(left).toHaveLength(0);
  });
});
