import { describe, expect, setDefaultTimeout, test } from "bun:test";
import { describeOnDatabases } from "../test-suite";
import { MAX_SESSIONS } from "./sessions";
import { newEmail, PASSWORD, startTestSite } from "./test-site";

const SIGNED_IN = { status: "signed_in" };
const NO_CHANNELS = { mailer: null, smsSender: null };
const WRONG = "not the password";

setDefaultTimeout(60_000);

describeOnDatabases("passwords and sessions", (database) => {
  describe("a password", () => {
    test("signs up and in with no mail server, however the address is typed", async () => {
      await using site = startTestSite(database.db, NO_CHANNELS);
      const { email, id } = await site.signUp();
      const browser = site.browser();
      expect(await browser.query("auth.me")).toBeNull();
      const typed = { email: ` ${email.toUpperCase()} `, password: PASSWORD };
      expect(await browser.mutate("auth.signIn", typed)).toEqual(SIGNED_IN);
      expect(await browser.query("auth.me")).toEqual({
        id,
        email,
        emailConfirmed: false,
        phone: null,
        phoneConfirmed: false,
        role: "user",
        hasPassword: true,
      });
      expect((await site.kit.users.find(id)).passwordHash).toStartWith("$argon2id$");
      expect((await site.browser().mutate("auth.signUp", typed)).error.code).toBe("CONFLICT");
    });

    test("goes with a phone number only where texts can be sent", async () => {
      const input = { email: "", phone: "0491 570 006", password: PASSWORD };
      await using without = startTestSite(database.db, NO_CHANNELS);
      expect((await without.browser().mutate("auth.signUp", input)).error.reason).toBe(
        "no_channel",
      );
      await using site = startTestSite(database.db);
      const browser = site.browser();
      await browser.mutate("auth.signUp", input);
      const { code } = await site.latest("+61491570006");
      await browser.mutate("auth.verifyCode", { phone: "+61491570006", code, type: "confirm" });
      expect(await browser.query("auth.me")).toMatchObject({ phoneConfirmed: true });
      expect(await site.browser().mutate("auth.signIn", input)).toEqual(SIGNED_IN);
    });

    test.each([
      [{ password: PASSWORD }, "You must provide either an email or phone number and a password"],
      [{ email: "kim@example.com" }, "either an email or phone number and a password"],
      [{ email: "kim", password: PASSWORD }, "Enter an e-mail address"],
      [{ email: "kim@example.com", password: "short" }, "at least 8"],
      [{ email: "kim@example.com", password: "Password1!" }, "too common"],
      [{ email: "kim@example.com", password: "kim@example.com" }, "too much like"],
    ])("sign-up refuses %j", async (input, message) => {
      await using site = startTestSite(database.db);
      const { error } = await site.browser().mutate("auth.signUp", input);
      expect(error).toMatchObject({
        code: "BAD_REQUEST",
        message: expect.stringContaining(message),
      });
    });

    test.each(["invite", "closed"])("sign-up is refused when SIGNUP is %s", async (signUp) => {
      await using site = startTestSite(database.db, { signUp });
      const input = { email: newEmail(), password: PASSWORD };
      expect((await site.browser().mutate("auth.signUp", input)).error.code).toBe("FORBIDDEN");
      await site.browser().mutate("auth.requestCode", input);
      expect(await site.inbox(input.email)).toEqual([]);
    });

    test("that is wrong gets the same answer as an unknown address or a disabled account", async () => {
      await using site = startTestSite(database.db);
      const [known, disabled] = [await site.signUp(), await site.signUp()];
      await database.client`update users set disabled_at = now() where id = ${disabled.id}`;
      const signIn = (email, password = WRONG) =>
        site.browser().mutate("auth.signIn", { email, password });
      const refusal = await signIn(known.email);
      expect(refusal.error.code).toBe("UNAUTHORIZED");
      expect(await signIn(newEmail())).toEqual(refusal);
      expect(await signIn(disabled.email)).toEqual(refusal);
      expect((await signIn(disabled.email, PASSWORD)).error.reason).toBe("disabled");
      expect(await disabled.browser.query("auth.me")).toBeNull();
    });

    test("checked just before it changed starts no session", async () => {
      await using site = startTestSite(database.db);
      const stale = await site.kit.users.find((await site.signUp()).id);
      await site.kit.users.setPassword(stale.id, "another hash");
      await expect(site.kit.signIn.begin(stale, { userAgent: null })).rejects.toThrow(
        "start again",
      );
      expect(await database.client`select from sessions where user_id = ${stale.id}`).toHaveLength(
        0,
      );
    });
  });

  describe.each([false, true])("guessing, with shared %p,", (shared) => {
    async function guess(site, visitor, email, times) {
      const browser = site.browser(visitor);
      const attempt = () =>
        browser.mutate("auth.signIn", { email: email ?? newEmail(), password: WRONG });
      const replies = await Promise.all(Array.from({ length: times }, attempt));
      return replies.filter(({ error }) => error.code === "UNAUTHORIZED").length;
    }

    test("stops one stranger without locking the owner out", async () => {
      await using site = startTestSite(database.db, { shared });
      const { email } = await site.signUp();
      expect(await guess(site, "stranger", email, 25)).toBe(10);
      const owner = site.browser("owner");
      expect(await owner.mutate("auth.signIn", { email, password: PASSWORD })).toEqual(SIGNED_IN);
    });

    test("from many addresses is stopped by account", async () => {
      await using site = startTestSite(database.db, { shared });
      const email = newEmail();
      for (const visitor of ["a", "b", "c"]) expect(await guess(site, visitor, email, 10)).toBe(10);
      expect(await guess(site, "d", email, 1)).toBe(0);
      await using otherProcess = startTestSite(database.db, { shared });
      expect(await guess(otherProcess, "d", email, 1)).toBe(shared ? 0 : 1);
    });

    test.each([
      [true, 10],
      [false, 20],
    ])(
      "at many accounts, with rateLimit %p, gets %i of a second 20",
      async (rateLimit, allowed) => {
        await using site = startTestSite(database.db, { shared, rateLimit });
        const visitor = crypto.randomUUID();
        await guess(site, visitor, undefined, 20);
        expect(await guess(site, visitor, undefined, 20)).toBe(allowed);
      },
    );
  });

  test("a lock names its wait, and ends by itself", async () => {
    await using site = startTestSite(database.db);
    const { email, browser } = await site.signUp();
    const signIn = (password) => browser.mutate("auth.signIn", { email, password });
    for (let count = 0; count < 10; count++) await signIn(WRONG);
    expect((await signIn(PASSWORD)).error).toMatchObject({
      httpStatus: 429,
      retryAfterSeconds: 900,
    });
    site.passMinutes(15);
    expect(await signIn(PASSWORD)).toEqual(SIGNED_IN);
  });

  describe("a session", () => {
    const cookieOf = (browser) => browser.cookies.get("flights_session");
    const expireIn = (id, span) =>
      database.client`update sessions set expires_at = now() + ${span}::interval where user_id = ${id}`;

    test("is stored as a hash, which is no use as a cookie", async () => {
      await using site = startTestSite(database.db);
      const { browser, id } = await site.signUp();
      const [row] = await database.client`select * from sessions where user_id = ${id}`;
      expect(JSON.stringify(row)).not.toContain(cookieOf(browser).value);
      cookieOf(browser).value = row.id;
      expect(await browser.query("auth.me")).toBeNull();
    });

    test("is renewed with its cookie past half its life, but not by a search", async () => {
      await using site = startTestSite(database.db);
      const { browser, id } = await site.signUp();
      const first = cookieOf(browser);
      await browser.query("auth.me");
      await expireIn(id, "1 day");
      await browser.query("search.airports", { query: "syd" });
      expect(cookieOf(browser)).toBe(first);

      await browser.query("auth.me");
      expect(cookieOf(browser)).not.toBe(first);
      expect(cookieOf(browser)).toMatchObject({ value: first.value, maxAge: 30 * 86_400 });
      expect(
        await database.client`select from sessions where user_id = ${id} and expires_at > now() + interval '29 days'`,
      ).toHaveLength(1);

      await expireIn(id, "-1 second");
      expect(await browser.query("auth.me")).toBeNull();
    });

    test.each([
      ["local", [false, true]],
      ["others", [true, false]],
      ["global", [false, false]],
    ])("signed out with scope %s leaves this and another as %j", async (scope, alive) => {
      await using site = startTestSite(database.db);
      const { browser, email } = await site.signUp();
      const [copy, other] = [site.browser(), site.browser()];
      copy.cookies.set("flights_session", cookieOf(browser));
      await other.mutate("auth.signIn", { email, password: PASSWORD });
      await browser.mutate("auth.signOut", { scope });
      const hasRole = (it) => it.query("roles.hasRole", { role: "user" });
      expect([await hasRole(copy), await hasRole(other)]).toEqual(alive);
      expect(browser.cookies.has("flights_session")).toBe(alive[0]);
    });

    test("that is least used gives way past the cap", async () => {
      await using site = startTestSite(database.db);
      const { browser, email, id } = await site.signUp();
      for (let count = 0; count < MAX_SESSIONS; count++) {
        site.passMinutes(1);
        await site.browser().mutate("auth.signIn", { email, password: PASSWORD });
      }
      expect(await browser.query("auth.me")).toBeNull();
      expect(await database.client`select from sessions where user_id = ${id}`).toHaveLength(
        MAX_SESSIONS,
      );
    });

    test("and a code are pruned once expired", async () => {
      await using site = startTestSite(database.db, { now: () => new Date() });
      await site.services.prune();
      const [{ id }, kept] = [await site.signUp(), await site.signUp()];
      await expireIn(id, "-1 hour");
      await database.client`update one_time_codes set expires_at = now() - interval '1 hour' where user_id = ${id}`;
      await site.services.prune();
      const left =
        await database.client`select user_id from sessions union all select user_id from one_time_codes`;
      const countFor = (userId) => left.filter((row) => row.user_id === userId).length;
      expect([countFor(id), countFor(kept.id)]).toEqual([0, 2]);
    });
  });

  test.each([true, false])("one-click sign-in follows demo mode being %p", async (demo) => {
    await using site = startTestSite(database.db, { demo });
    const browser = site.browser();
    const { error } = await browser.mutate("auth.demoSignIn", { role: "admin" });
    expect(error?.code).toBe(demo ? undefined : "NOT_FOUND");
    expect(await browser.query("roles.hasRole", { role: "admin" })).toBe(demo);
    expect((await browser.query("auth.methods")).demo).toBe(demo);
  });
});
