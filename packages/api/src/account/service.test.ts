import { afterAll, beforeAll, describe, expect, test } from "bun:test";
import type { OpenDatabase } from "@flights/db/database";
import { auditLog } from "@flights/db/schema/audit-log";
import { factors, recoveryCodes } from "@flights/db/schema/factors";
import { feedback } from "@flights/db/schema/feedback";
import { identities } from "@flights/db/schema/identities";
import type { User } from "@flights/db/schema/users";
import { testDatabases } from "@flights/db/testing";
import { clientOf } from "../auth/client";
import { startTestApi, TEST_NOW, type TestApi } from "../testing";

const PASSWORD = "wattle harbour lantern";
const PHONE_AGENT = "Mozilla/5.0 (iPhone) Version/18.1 Safari/604.1";

async function signIn(api: TestApi, user: User, userAgent = "curl") {
  const browser = api.browser();
  await api.services.authKit.sessions.start(user, {
    ...clientOf("a visitor", new Headers({ "user-agent": userAgent }), new Headers()),
    setCookie: (cookie) => browser.cookies.set(cookie.name, cookie),
  });
  return browser;
}

async function join(api: TestApi, role: User["role"] = "user") {
  const { users, passwords } = api.services.authKit;
  const email = `${crypto.randomUUID()}@example.com`;
  const user = await users.create({
    via: "admin",
    address: { kind: "email", value: email },
    confirmed: true,
    passwordHash: await passwords.hash("an earlier password"),
    role,
  });
  const reload = () => users.find(user.id);
  return { user, email, owner: user.id, reload, browser: await signIn(api, user) };
}

function outbox() {
  const sent: { to: string; text: string }[] = [];
  const textTo = (to: string) => sent.findLast((each) => each.to === to)?.text;
  const codeFor = (to: string) => textTo(to)?.match(/\d{6}/)?.[0];
  return { textTo, codeFor, send: async (message: (typeof sent)[0]) => void sent.push(message) };
}

describe.each(testDatabases())("an account on the $name database", ({ open }) => {
  let database: OpenDatabase;
  let api: TestApi;
  const sent = outbox();
  beforeAll(async () => {
    database = await open();
    api = startTestApi({ db: database.db, mailer: sent, smsSender: sent });
  }, 60_000);
  afterAll(async () => {
    await api[Symbol.asyncDispose]();
    await database.close();
  });

  test("of two saves from one revision of the wallet, one is refused", async () => {
    const { browser, owner } = await join(api);
    for (const revision of [0, 1]) {
      const save = (device: number) =>
        browser.mutate("account.saveWallet", { owner, revision, data: { device } });
      const answers = await Promise.all([save(0), save(1)]);
      expect(answers.filter((answer) => answer.revision === null)).toHaveLength(1);
      expect(await browser.query("account.wallet", { owner })).toEqual({
        revision: revision + 1,
        data: { device: answers.findIndex((answer) => answer.revision) },
      });
    }
  });

  test("a wallet meant for another account is refused", async () => {
    const [{ owner }, next] = [await join(api), await join(api)];
    const save = await next.browser.mutate("account.saveWallet", { owner, revision: 0, data: {} });
    expect(save.error.code).toBe("FORBIDDEN");
    expect((await next.browser.query("account.wallet", { owner })).error.code).toBe("FORBIDDEN");
  });

  test.each([
    ["saveWallet", { data: { note: "x".repeat(20_000) } }, "too big"],
    ["saveWallet", { data: { note: "\0" } }, "unreadable text"],
    ["saveWallet", { data: [] }, "JSON object"],
    ["saveProfile", { homeAirport: "QQQ" }, "QQQ"],
    ["saveProfile", { state: "constructor" }, "state or territory"],
    ["saveProfile", { party: { adults: 1, children: 0, infants: 2 } }, "lap"],
    ["saveProfile", { party: { adults: 5, children: 5, infants: 0 } }, "seated"],
    ["setPassword", { password: "short" }, "at least 8"],
    ["changePhone", { phone: "12" }, "mobile number"],
    ["delete", { confirmation: "yes" }, "Type DELETE"],
  ])("%s says what is wrong with bad input (%#)", async (name, input, cause) => {
    const { browser, owner } = await join(api);
    const { error } = await browser.mutate(`account.${name}`, { owner, revision: 0, ...input });
    expect(error).toMatchObject({ code: "BAD_REQUEST", message: expect.stringContaining(cause) });
  });

  test("searches start from the home airport, or else the state's capital", async () => {
    const { browser } = await join(api);
    expect(await browser.query("account.profile")).toEqual({});
    await browser.mutate("account.saveProfile", { homeAirport: " ool", state: "QLD" });
    expect(await browser.query("account.profile")).toMatchObject({ origin: "OOL" });
    await browser.mutate("account.saveProfile", { state: "QLD" });
    expect(await browser.query("account.profile")).toEqual({ state: "QLD", origin: "BNE" });
  });

  test("a listed session can be ended by its owner alone", async () => {
    const { browser, user } = await join(api);
    const phone = await signIn(api, user, PHONE_AGENT);
    const [current, other] = await browser.query("account.sessions");
    expect(current.isCurrent).toBe(true);
    expect(other).toMatchObject({ device: "Safari on iPhone", isCurrent: false });

    await (await join(api)).browser.mutate("account.endSession", { id: other.id });
    expect(await phone.query("account.sessions")).toHaveLength(2);
    await browser.mutate("account.endSession", { id: other.id });
    expect((await phone.query("account.sessions")).error.code).toBe("UNAUTHORIZED");
  });

  test("a new password ends the other sessions, and is announced", async () => {
    const { browser, user, email, reload } = await join(api);
    const { passwords, notify } = api.services.authKit;
    const phone = await signIn(api, user);
    await browser.mutate("account.setPassword", { password: PASSWORD });
    expect(await passwords.verify(PASSWORD, (await reload())?.passwordHash)).toBe(true);
    expect((await phone.query("account.sessions")).error.code).toBe("UNAUTHORIZED");
    expect(await browser.query("account.sessions")).toHaveLength(1);
    await notify.settled();
    expect(sent.textTo(email)).toContain("password was changed");
  });

  test("an e-mail address changes with the code sent to it, and the old one is told", async () => {
    const { browser, email, owner, reload } = await join(api);
    const { codes, notify } = api.services.authKit;
    const oldLink = await codes.issue({
      purpose: "link",
      subject: email,
      userId: owner,
      ttlSeconds: 60,
    });
    await browser.mutate("account.changeEmail", { email: " New@Example.com" });
    expect((await reload())?.email).toBe(email);

    await notify.settled();
    const input = {
      type: "confirm",
      email: "new@example.com",
      code: sent.codeFor("new@example.com"),
    };
    const stranger = (await join(api)).browser;
    expect((await stranger.mutate("auth.verifyCode", input)).error.field).toBe("code");
    await browser.mutate("auth.verifyCode", input);
    expect(await reload()).toMatchObject({ email: "new@example.com", emailVerifiedAt: TEST_NOW });
    expect((await browser.mutate("auth.verifyCode", input)).error.field).toBe("code");
    expect(await codes.peekToken(oldLink.token, ["link"])).toBeUndefined();
    await notify.settled();
    expect(sent.textTo(email)).toContain("no longer uses this address");
  });

  test("only the holder of a taken address learns that it is taken", async () => {
    const [{ browser }, { email }] = [await join(api), await join(api)];
    expect((await browser.mutate("account.changeEmail", { email })).status).toBe("code_sent");
    await api.services.authKit.notify.settled();
    const input = { type: "confirm", email, code: sent.codeFor(email) };
    expect((await browser.mutate("auth.verifyCode", input)).error.code).toBe("CONFLICT");
  });

  test("a mobile number is added with the code texted to it", async () => {
    const { browser, reload } = await join(api);
    await browser.mutate("account.changePhone", { phone: "0491 570 156" });
    await api.services.authKit.notify.settled();
    await browser.mutate("auth.verifyCode", {
      type: "confirm",
      phone: "0491570156",
      code: sent.codeFor("+61491570156"),
    });
    expect(await reload()).toMatchObject({ phone: "+61491570156", phoneVerifiedAt: TEST_NOW });
  });

  test("a second factor's number cannot also sign in", async () => {
    const { browser, owner: userId } = await join(api);
    const phone = "+61491570158";
    await database.db
      .insert(factors)
      .values({ userId, type: "sms", name: "Text", phone, verifiedAt: TEST_NOW });
    const { error } = await browser.mutate("account.changePhone", { phone });
    expect(error.message).toContain("second factor");
  });

  test("with no mail or texts, an e-mail address changes unconfirmed and a number cannot", async () => {
    await using plain = startTestApi({ db: database.db });
    const { browser, reload } = await join(plain);
    await browser.mutate("account.changeEmail", { email: "plain@example.com" });
    expect(await reload()).toMatchObject({ email: "plain@example.com", emailVerifiedAt: null });
    const taken = await browser.mutate("account.changeEmail", { email: (await join(plain)).email });
    expect(taken.error.code).toBe("CONFLICT");
    const { error } = await browser.mutate("account.changePhone", { phone: "0491 570 157" });
    expect(error.message).toBe("This site can't send texts.");
  });

  test.each(["changeEmail", "changePhone", "setPassword", "export", "delete"])(
    "%s asks an old session to re-authenticate",
    async (name) => {
      let now = TEST_NOW;
      await using aging = startTestApi({ db: database.db, now: () => now });
      const { browser } = await join(aging);
      now = new Date(now.getTime() + 11 * 60_000);
      expect((await browser.mutate(`account.${name}`, {})).error.reason).toBe("reauthenticate");
    },
  );

  test("the last admin cannot leave until there is another", async () => {
    const { browser } = await join(api, "admin");
    const leave = () => browser.mutate("account.delete", { confirmation: "delete" });
    expect((await leave()).error.message).toContain("only admin");
    await join(api, "admin");
    expect(await leave()).toEqual({ status: "deleted" });
  });

  describe("every table that refers to users", () => {
    /** By a foreign key, or by a column's name where the key was forgotten. */
    const references = () =>
      database.db.execute<{ name: string; field: string }>(`
        select attrelid::regclass::text as name, attname::text as field
        from pg_attribute join pg_class on pg_class.oid = attrelid
        where relkind = 'r' and relnamespace = 'public'::regnamespace and (
          attname like '%user\\_id' or exists (
            select from pg_constraint
            where confrelid = 'users'::regclass and conrelid = attrelid and attnum = any(conkey)))`);

    /** A new table needs a row here, and a reader in the export. */
    async function joinWithEverything() {
      const joined = await join(api);
      const { db } = database;
      const { owner: userId, browser } = joined;
      await browser.mutate("account.saveWallet", {
        owner: userId,
        revision: 0,
        data: { held: 240 },
      });
      await browser.mutate("account.changeEmail", { email: `${userId}@example.com` });
      await api.services.authKit.notify.settled();
      await db.insert(feedback).values({ userId, message: "Hi", page: "/", createdAt: new Date() });
      const trip = { from: "SYD", to: "MEL", departDate: "2027-07-05" };
      await browser.mutate("alerts.create", { ...trip, target: { minor: 9900, currency: "AUD" } });
      await db.execute(`insert into contacts (owner_id, kind, value, asked_at)
        select id, 'phone', '+61491570156', now() from alert_owners where user_id = '${userId}'`);
      await browser.mutate("assistant.ask", { message: "hush" });
      await db.insert(identities).values({ userId, issuer: "issuer", subject: userId });
      await db.insert(factors).values({ userId, type: "totp", name: "App", sealedSecret: "hush" });
      await db.insert(recoveryCodes).values({ userId, codeHash: "hush" });
      await db
        .insert(auditLog)
        .values({ actorId: userId, actorLabel: "hush", targetId: userId, action: "update" });
      return joined;
    }

    async function tablesHolding(userId: string) {
      const holding = new Set<string>();
      for (const { name, field } of await references()) {
        const rows = await database.db.execute(
          `select 1 from ${name} where ${field} = '${userId}'`,
        );
        if (rows.length > 0) holding.add(name);
      }
      return holding;
    }

    const tables = async () => new Set((await references()).map(({ name }) => name));

    test("is in the export, with no secret and nothing of anyone else's", async () => {
      const other = await joinWithEverything();
      const { browser, email } = await joinWithEverything();
      const data = await browser.mutate("account.export");
      // A subscription is tied to a confirmed address, which this account lacks.
      const { subscribers, ...byUser } = data.tables;
      expect(subscribers).toEqual([]);
      const byOwner = ["alerts", "contacts"];
      expect(new Set(Object.keys(byUser))).toEqual(
        new Set([...(await tables()), "users", ...byOwner]),
      );
      for (const rows of Object.values(byUser)) expect(rows).toHaveLength(1);
      expect(data.tables).toMatchObject({ users: [{ email }], wallets: [{ data: { held: 240 } }] });
      expect(JSON.stringify(data)).not.toMatch(/hush|argon2|hash|secret|[\w+/]{40}/i);
      expect(JSON.stringify(data)).not.toContain(other.owner);
    });

    test("is exported oldest first, and by id among rows of one moment", async () => {
      const { browser, owner: userId } = await joinWithEverything();
      const alert = {
        from: "SYD",
        departDate: "2027-07-05",
        target: { minor: 9900, currency: "AUD" },
      };
      for (const to of ["BNE", "PER", "ADL"])
        await browser.mutate("alerts.create", { ...alert, to });
      const older = { userId, issuer: "issuer", subject: "older", createdAt: new Date(0) };
      await database.db.insert(identities).values(older);
      const { tables } = await browser.mutate("account.export");
      expect(tables.identities.map(({ subject }) => subject)).toEqual(["older", userId]);
      const ids = tables.alerts.map(({ id }) => id);
      expect(ids).toHaveLength(4);
      expect(ids).toEqual(ids.toSorted());
    });

    test("forgets a deleted user, and no one else", async () => {
      const other = await joinWithEverything();
      const { browser, owner, reload } = await joinWithEverything();
      expect(await tablesHolding(owner)).toEqual(await tables());
      await browser.mutate("account.delete", { confirmation: " Delete " });
      expect(await reload()).toBeUndefined();
      expect(await tablesHolding(owner)).toEqual(new Set());
      expect(await tablesHolding(other.owner)).toEqual(await tables());
      expect(browser.cookies.size).toBe(0);
    });
  });
});
