import { afterAll, beforeAll, describe, expect, setDefaultTimeout, test } from "bun:test";
import { startWebhookReceiver } from "@flights/testkit/webhook-receiver";
import { newEmail, PASSWORD } from "../auth/test-site";
import { appRouter } from "../router";
import { describeOnDatabases } from "../test-suite";
import { MAX_STREAMS_PER_VISITOR } from "./changes";
import { COOKIE_NAME } from "./owners";
import { addAlert, idsOf, linkToken, startAlertSite } from "./test-alerts";

setDefaultTimeout(60_000);

describeOnDatabases("an alert's owner", (database) => {
  const receiver = startWebhookReceiver();
  const hook = `${receiver.url}/secret-path`;
  let site;
  let sql;
  const start = (options) => startAlertSite(database, options);
  const tokenFor = (id) => linkToken(database, site, id);
  const guestWith = (rest, browser = site.browser()) => addAlert(browser, rest);

  beforeAll(async () => {
    sql = database.client;
    site = start();
    await site.services.jobs.start();
  });
  afterAll(() => Promise.all([site[Symbol.asyncDispose](), receiver.stop()]));

  describe("owning", () => {
    const WITHOUT_ID = ["options", "list", "create", "managed", "changes"];
    const BY_ID = Object.entries(appRouter.alerts)
      .filter(([name]) => !WITHOUT_ID.includes(name))
      .map(([name, { _def }]) => [name, _def.type === "query" ? "query" : "mutate"]);

    test("nobody else can call any procedure on an alert", async () => {
      const { id, read } = await guestWith({ webhookUrl: hook });
      const other = await guestWith();
      const [{ owner_id: ownerId }] = await sql`select owner_id from alerts where id = ${id}`;
      const forger = site.browser();
      const signature = other.browser.cookies.get(COOKIE_NAME).value.split(".")[1];
      forger.cookies.set(COOKIE_NAME, new Bun.Cookie(COOKIE_NAME, `${ownerId}.${signature}`));
      await sql`update alerts set email = 'holder@example.com' where id = ${id}`;
      const othersToken = await tokenFor(other.id);
      const before = await read();

      for (const [browser, token] of [
        [site.browser(), id],
        [other.browser, othersToken],
        [forger, `${id}.${othersToken.split(".")[1]}`],
        [(await site.signUp()).browser, undefined],
      ]) {
        for (const [name, verb] of BY_ID) {
          const input = { id, token, channel: "email", frequency: "weekly" };
          const { error } = await browser[verb](`alerts.${name}`, input);
          expect([name, error?.code]).toEqual([name, "NOT_FOUND"]);
        }
        expect(await idsOf(browser)).not.toContain(id);
      }
      expect(await read()).toEqual(before);
    });

    test("a link manages its alert, and reveals and grants nothing else", async () => {
      const owner = await guestWith({ email: "traveller@example.com", webhookUrl: hook });
      const { id } = owner;
      const token = await tokenFor(id);
      const holder = site.browser();
      const seen = JSON.stringify(await holder.query("alerts.managed", { token }));
      expect(seen).toContain(id);
      expect(seen).not.toMatch(/traveller@|secret-path/);
      expect((await holder.mutate("alerts.pause", { id, token })).status).toBe("paused");

      const codeOf = async (verb, name, rest) =>
        (await holder[verb](`alerts.${name}`, { id, token, ...rest })).error.code;
      expect(await codeOf("mutate", "update", { webhookUrl: `${hook}/2` })).toBe("FORBIDDEN");
      expect(await codeOf("mutate", "sendTest")).toBe("NOT_FOUND");
      expect(await codeOf("mutate", "resendConfirmation", { channel: "email" })).toBe("NOT_FOUND");
      expect(await codeOf("query", "webhookSecret")).toBe("NOT_FOUND");
      expect(await codeOf("query", "managed", { token: `${token}0` })).toBe("NOT_FOUND");
      expect(await codeOf("query", "managed", { token: "no-id.0" })).toBe("NOT_FOUND");
      expect(holder.cookies.size).toBe(0);
      expect((await owner.browser.query("alerts.webhookSecret", { id })).secret).toStartWith(
        "whsec_",
      );

      await holder.mutate("alerts.delete", { id, token });
      expect(await codeOf("query", "managed")).toBe("NOT_FOUND");
    });

    const signUp = (browser, email) => browser.mutate("auth.signUp", { email, password: PASSWORD });
    async function sentTo(email, procedure) {
      await signUp(site.browser(), email);
      await site.browser().mutate(procedure, { email });
      return site.latest(email);
    }
    const WAYS_IN = {
      "signing up": signUp,
      async "a password"(browser, email) {
        await signUp(site.browser(), email);
        await browser.mutate("auth.signIn", { email, password: PASSWORD });
      },
      async "a link"(browser, email) {
        const { token } = await sentTo(email, "auth.requestCode");
        await browser.mutate("auth.redeemLink", { token });
      },
      async "a password reset"(browser, email) {
        const { token } = await sentTo(email, "auth.requestRecovery");
        await browser.mutate("auth.resetPassword", { token, password: `${PASSWORD}!` });
      },
    };

    test.each(Object.keys(WAYS_IN))("a guest's alerts join the account by %s", async (way) => {
      const { browser, id } = await guestWith();
      const oldCookie = browser.cookies.get(COOKIE_NAME);
      const email = newEmail();
      await WAYS_IN[way](browser, email);
      const [owner] =
        await sql`select users.email from alerts join alert_owners on alert_owners.id = owner_id
        join users on users.id = user_id where alerts.id = ${id}`;
      expect(owner?.email).toBe(email);
      expect(await idsOf(browser)).toEqual([id]);

      await browser.mutate("auth.signOut", {});
      browser.cookies.set(COOKIE_NAME, oldCookie);
      expect(await idsOf(browser)).toEqual([]);
    });

    test("alerts are in the account's export, and go with the account", async () => {
      const { browser, id: userId } = await site.signUp();
      const email = newEmail();
      const { id } = await guestWith({ email, webhookUrl: hook }, browser);
      const { tables } = await browser.mutate("account.export");
      expect(tables.alerts).toMatchObject([{ id, email, webhookOrigin: receiver.url }]);
      const [contact] = await sql`select id from contacts where value = ${email}`;

      expect(await browser.mutate("account.delete", { confirmation: "DELETE" })).toEqual({
        status: "deleted",
      });
      const left = await sql`select 1 from alerts where id = ${id}
        union all select 1 from contacts where value = ${email}
        union all select 1 from alert_owners where user_id = ${userId}
        union all select 1 from deliveries where subject_id = ${contact.id}`;
      expect(left).toHaveLength(0);
    });
  });

  describe("following", () => {
    test("a page hears of its own alerts' changes, from any process, and of nobody else's", async () => {
      await using elsewhere = start();
      const writer = database.embedded ? site : elsewhere;
      const { browser, id } = await guestWith({ to: "ADL" });
      const bystander = await (await guestWith()).browser.subscribe("alerts.changes");
      const own = await browser.subscribe("alerts.changes");
      const token = await tokenFor(id);
      const linked = await site.browser().subscribe("alerts.changes", { token });
      const heardBefore = bystander.events.length;

      await writer.browser().mutate("alerts.pause", { id, token });
      while (own.events.length < 2 || linked.events.length < 2) await Bun.sleep(10);
      expect(bystander.events).toHaveLength(heardBefore);
      for (const stream of [bystander, own, linked]) stream.close();
    });

    test("a stranger has nothing to follow, and a visitor's streams are bounded", async () => {
      await using limited = start({ rateLimit: true });
      expect((await limited.browser().subscribe("alerts.changes")).error.code).toBe("UNAUTHORIZED");
      const { browser } = await guestWith({}, limited.browser("many tabs"));
      const follow = () => browser.subscribe("alerts.changes");
      const streams = await Promise.all(Array.from({ length: MAX_STREAMS_PER_VISITOR }, follow));
      expect((await follow()).error.code).toBe("TOO_MANY_REQUESTS");
      streams[0].close();
      while ((await follow()).error) await Bun.sleep(10);
    });
  });
});
