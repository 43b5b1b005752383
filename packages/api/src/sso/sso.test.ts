import { afterAll, afterEach, beforeEach, expect, test } from "bun:test";
import { createOidcProvider } from "@flights/providers/oidc/oidc-provider";
import { startLocalOidc } from "@flights/testkit/local-oidc";
import { describeOnDatabases } from "../test-suite";
import { startTestApi, TEST_NOW, type TestApi } from "../testing";
import { testSso } from "./test-sso";

const oidc = await startLocalOidc();
afterAll(() => oidc.stop());

const EMAIL = "sso@example.com";
const DONE = "/auth?sso=done&next=%2F";
const providerAt = (issuer) =>
  createOidcProvider({ issuer, clientId: "flights", name: "Example ID" });

describeOnDatabases("single sign-on", (database) => {
  let api: TestApi;
  let now: Date;
  const start = (options = {}) =>
    startTestApi({
      db: database.db,
      now: () => now,
      identityProvider: providerAt(oidc.url),
      ...options,
    });
  const wait = (minutes) => {
    now = new Date(now.getTime() + minutes * 60_000);
  };

  function guest(site = api) {
    const browser = site.browser();
    return { ...browser, ...testSso(site.services, browser), me: () => browser.query("auth.me") };
  }
  async function member(email = "member@example.com") {
    const browser = guest();
    await browser.mutate("auth.signUp", { email, password: "wombat ladder violin" });
    return browser;
  }

  beforeEach(async () => {
    now = TEST_NOW;
    oidc.reset();
    await database.client`delete from users`;
    api = start();
  });
  afterEach(() => api[Symbol.asyncDispose]());

  test("makes an account once, and knows it by its subject when the address changes", async () => {
    const [first, second] = [guest(), guest()];
    expect(await first.roundTrip("next=/wallet")).toBe("/auth?sso=done&next=%2Fwallet");
    expect(await first.me()).toMatchObject({ email: EMAIL, emailConfirmed: true, role: "user" });
    oidc.setClaims({ sub: "sso-traveller", email: "new@example.com", email_verified: true });
    await second.roundTrip();
    expect(await second.me()).toEqual(await first.me());
  });

  test.each([false, true])(
    "two first sign-ins at once share an account (verified: %p)",
    async (verified) => {
      oidc.setClaims({ sub: "1", email: EMAIL, email_verified: verified });
      const browsers = [guest(), guest(), guest()];
      const callbacks = await Promise.all(browsers.map((each) => each.leave()));
      const ends = await Promise.all(browsers.map((each, at) => each.visit(callbacks[at])));
      expect(ends).toEqual([DONE, DONE, DONE]);
      expect(await database.client`select from users`).toHaveLength(1);
    },
  );

  test("the same subject at another issuer is someone else", async () => {
    oidc.setClaims({ sub: "1" });
    const [first, second] = [guest(), guest()];
    await first.roundTrip();
    await database.client`update identities set issuer = 'https://old.example.com'`;
    await second.roundTrip();
    expect((await second.me()).id).not.toBe((await first.me()).id);
  });

  test("sends PKCE, state and nonce, under a short-lived cookie that scripts cannot read", async () => {
    await using site = start({ siteUrl: "https://flights.test" });
    const browser = guest(site);
    const { searchParams } = new URL(await browser.visit("/auth/sso/start"));
    expect(Object.fromEntries(searchParams)).toMatchObject({
      redirect_uri: "https://flights.test/auth/sso/callback",
      code_challenge_method: "S256",
      state: expect.any(String),
      nonce: expect.any(String),
    });
    expect(browser.cookies.get("flights_sso")?.toJSON()).toMatchObject({
      httpOnly: true,
      secure: true,
      maxAge: 600,
    });
  });

  test("moves a browser to the public address first, and only once", async () => {
    const moved = "/auth/sso/start?next=%2Fwallet&moved";
    expect(await guest().visit("http://localhost/auth/sso/start?next=/wallet")).toBe(
      `http://flights.test${moved}`,
    );
    expect(await guest().visit(`http://localhost${moved}`)).toStartWith(oidc.url);
  });

  test.each(["https://example.com", "//example.com", "/\\example.com"])(
    "never returns to %s",
    async (next) => {
      expect(await guest().roundTrip(`next=${encodeURIComponent(next)}`)).toBe(DONE);
    },
  );

  test("a callback works once, in the browser that began it, within ten minutes", async () => {
    const expired = "/auth?error=sso_expired";
    const [owner, other] = [guest(), guest()];
    const callback = await owner.leave();
    const cookie = owner.cookies.get("flights_sso") ?? expect.unreachable();
    expect(await other.visit(callback)).toBe(expired);
    await other.leave();
    expect(await other.visit(callback)).toBe(expired);
    expect(await owner.visit(callback)).toBe(DONE);
    other.cookies.set(cookie.name, cookie);
    expect(await other.visit(callback)).toBe(expired);

    const late = await other.leave();
    wait(11);
    expect(await other.visit(late)).toBe(expired);
    expect(await other.me()).toBeNull();
  });

  test.each([
    [true, true, DONE],
    [true, false, "/auth?error=sso_link_first"],
    [false, true, "/auth?error=sso_link_first"],
    [false, false, "/auth?error=sso_link_first"],
  ])(
    "an address verified by the provider (%p) and by us (%p) leads to %s",
    async (theirs, ours, end) => {
      const { id } = await (await member(EMAIL)).me();
      if (ours) await database.client`update users set email_verified_at = now()`;
      oidc.setClaims({ sub: "a", email: EMAIL.toUpperCase(), email_verified: theirs });
      const browser = guest();
      expect(await browser.roundTrip()).toBe(end);
      expect((await browser.me())?.id).toBe(end === DONE ? id : undefined);
    },
  );

  test.each([
    { email: EMAIL, email_verified: false },
    { email: "\u212Aim@example.com", email_verified: true },
  ])("%j is left off a new account", async (claims) => {
    oidc.setClaims({ sub: "a", ...claims });
    const browser = guest();
    await browser.roundTrip();
    expect(await browser.me()).toMatchObject({ email: null });
  });

  test.each(["invite", "closed"])("SIGNUP=%s admits members but no newcomers", async (signUp) => {
    await using site = start({ signUp });
    expect(await guest(site).roundTrip()).toBe("/auth?error=sso_signup_closed");
    await guest().roundTrip();
    expect(await guest(site).roundTrip()).toBe(DONE);
  });

  test("says why it did not finish", async () => {
    await guest().roundTrip();
    await database.client`update users set disabled_at = now()`;
    expect(await guest().roundTrip()).toBe("/auth?error=sso_disabled");
    oidc.setClaims({ sub: "a", aud: "another-client" });
    expect(await guest().roundTrip()).toBe("/auth?error=sso_failed");
    oidc.deny();
    expect(await guest().roundTrip("next=/wallet")).toBe(
      "/auth?error=sso_cancelled&next=%2Fwallet",
    );

    const gone = await startLocalOidc();
    await gone.stop();
    await using down = start({ identityProvider: providerAt(gone.url) });
    expect(await guest(down).visit("/auth/sso/start")).toBe("/auth?error=sso_unavailable");
    await using off = start({ identityProvider: null });
    expect(await guest(off).visit("/auth/sso/start")).toBe("/auth?error=sso_off");
  });

  test("links an identity to one account, which alone can unlink it", async () => {
    const [owner, other, later] = [await member(), await member("other@example.com"), guest()];
    expect(await owner.roundTrip("link=1")).toBe("/account?linked=1");
    expect(await other.roundTrip("link=1")).toBe("/account?error=sso_taken");
    await later.roundTrip();
    expect(await later.me()).toEqual(await owner.me());

    const [{ id, ...identity }] = await owner.query("sso.list");
    expect(identity).toMatchObject({ provider: "Example ID", email: EMAIL, canUnlink: true });
    expect(await other.mutate("sso.unlink", { id })).toMatchObject({
      error: { code: "NOT_FOUND" },
    });
    await owner.mutate("sso.unlink", { id });
    expect(await owner.query("sso.list")).toEqual([]);
  });

  test("the owner hears of a new link and its removal, but not of a repeat or of signing up", async () => {
    const sent = [];
    await using site = start({ mailer: { send: async (message) => void sent.push(message) } });
    const browser = guest(site);
    await browser.roundTrip();
    oidc.setClaims({ sub: "second", email: "other@example.com" });
    await browser.roundTrip("link=1");
    await browser.roundTrip("link=1");
    const [{ id }] = await browser.query("sso.list");
    await browser.mutate("sso.unlink", { id });
    await site.services.authKit.notify.settled();
    expect(sent).toMatchObject([
      { to: EMAIL, subject: expect.stringContaining("was linked") },
      { to: EMAIL, subject: expect.stringContaining("was unlinked") },
    ]);
  });

  test("linking needs a recent session, the same at both ends, and a start on this site", async () => {
    const [link, expired] = ["/auth/sso/start?link=1", "/account?error=sso_expired"];
    expect(await guest().visit(link)).toBe(expired);
    const browser = await member();
    expect(await browser.visit(link, { "sec-fetch-site": "cross-site" })).toBe(expired);

    const callback = await browser.leave("link=1");
    await browser.mutate("auth.signUp", {
      email: "other@example.com",
      password: "wombat ladder violin",
    });
    expect(await browser.visit(callback)).toBe(expired);
    wait(11);
    expect(await browser.visit(link)).toBe("/account?error=sso_reauthenticate");
    expect(await database.client`select from identities`).toHaveLength(0);
  });

  test("keeps the last way in, even when two are unlinked at once", async () => {
    const browser = guest();
    await browser.roundTrip();
    oidc.setClaims({ sub: "second" });
    await browser.roundTrip("link=1");
    const both = await browser.query("sso.list");
    const answers = await Promise.all(both.map(({ id }) => browser.mutate("sso.unlink", { id })));
    expect(answers.filter(Boolean)).toMatchObject([{ error: { reason: "last_way_in" } }]);
    expect(await browser.query("sso.list")).toMatchObject([{ canUnlink: false }]);
  });

  test("a password is no way in without an address to go with it", async () => {
    oidc.setClaims({ sub: "a" });
    const browser = guest();
    await browser.roundTrip();
    await database.client`update users set password_hash = 'a hash'`;
    expect(await browser.query("sso.list")).toMatchObject([{ canUnlink: false }]);
  });

  test("someone with no password confirms it's them through their own identity", async () => {
    const browser = guest();
    await browser.roundTrip();
    wait(11);
    expect(await browser.visit("/auth/sso/start?reauth=1")).toContain("prompt=login");
    oidc.setClaims({ sub: "someone-else" });
    expect(await browser.roundTrip("reauth=1")).toBe("/account?error=sso_wrong_account");
    expect(await browser.mutate("factors.beginTotp")).toMatchObject({
      error: { reason: "reauthenticate" },
    });
    oidc.reset();
    expect(await browser.roundTrip("reauth=1&next=/account")).toBe("/account");
    expect(await browser.mutate("factors.beginTotp")).toHaveProperty("secret");
  });
});
