import { describe, expect, setDefaultTimeout, test } from "bun:test";
import { describeOnDatabases } from "../test-suite";
import { issueLink } from "./by-link";
import { clientOf } from "./client";
import { MAX_ATTEMPTS } from "./codes";
import { createSecrets } from "./secrets";
import { newEmail, PASSWORD, startTestSite } from "./test-site";

const SIGNED_IN = { status: "signed_in" };
const NEW_PASSWORD = "aisle seat to Broome";

const otherThan = (code) => (code === "000000" ? "000001" : "000000");

async function ask(site, procedure, email) {
  await site.browser().mutate(procedure, { email });
  return site.latest(email);
}

const signIn = (site, email, password) => site.browser().mutate("auth.signIn", { email, password });

setDefaultTimeout(60_000);

describeOnDatabases("codes and links", (database) => {
  const addFactor = (id) =>
    database.client`insert into factors (user_id, type, name, verified_at) values (${id}, 'totp', 'App', now())`;

  describe("a sign-in code", () => {
    test("makes a confirmed account, and spends its link too", async () => {
      await using site = startTestSite(database.db);
      const [email, browser] = [newEmail(), site.browser()];
      const { code, token } = await ask(site, "auth.requestCode", email);
      const stored = JSON.stringify(
        await database.client`select * from one_time_codes where subject = ${email}`,
      );
      expect(stored).not.toMatch(new RegExp(`"${code}"|${token}`));
      const spaced = `${code.slice(0, 3)} ${code.slice(3)}`;
      expect(await browser.mutate("auth.verifyCode", { email, code: spaced })).toEqual(SIGNED_IN);
      expect(await browser.query("auth.me")).toMatchObject({
        emailConfirmed: true,
        hasPassword: false,
      });
      expect((await browser.mutate("auth.redeemLink", { token })).error.reason).toBe("dead_link");
    });

    test("works once when redeemed many times at once", async () => {
      await using site = startTestSite(database.db);
      const email = newEmail();
      const { code, token } = await ask(site, "auth.requestCode", email);
      const replies = await Promise.all(
        [1, 2, 3, 4].flatMap(() => [
          site.browser().mutate("auth.verifyCode", { email, code }),
          site.browser().mutate("auth.redeemLink", { token }),
        ]),
      );
      expect(replies.filter(({ error }) => !error)).toEqual([SIGNED_IN]);
    });

    test("dies of wrong guesses, which leave its link alone", async () => {
      await using site = startTestSite(database.db);
      const [email, browser] = [newEmail(), site.browser()];
      const { code, token } = await ask(site, "auth.requestCode", email);
      const verify = (guess) => browser.mutate("auth.verifyCode", { email, code: guess });
      await Promise.all(Array.from({ length: MAX_ATTEMPTS }, () => verify(otherThan(code))));
      expect((await verify(code)).error.reason).toBe("wrong_code");
      expect(await browser.mutate("auth.redeemLink", { token })).toEqual(SIGNED_IN);
    });

    test("ends when replaced, and after 15 minutes", async () => {
      await using site = startTestSite(database.db);
      const email = newEmail();
      const redeem = ({ token }) => site.browser().mutate("auth.redeemLink", { token });
      const [first, second] = [
        await ask(site, "auth.requestCode", email),
        await ask(site, "auth.requestCode", email),
      ];
      expect((await redeem(first)).error.reason).toBe("dead_link");
      site.passMinutes(15);
      expect((await redeem(second)).error.reason).toBe("dead_link");
    });

    test("is sent to one recipient five times at most, whoever asks", async () => {
      await using site = startTestSite(database.db);
      const email = newEmail();
      for (const visitor of "abcde")
        await site.browser(visitor).mutate("auth.requestCode", { email });
      expect((await site.browser("f").mutate("auth.requestCode", { email })).error.httpStatus).toBe(
        429,
      );
      expect(await site.inbox(email)).toHaveLength(5);
      const tagged = { email: email.replace("@", "+again@") };
      expect(await site.browser("g").mutate("auth.requestCode", tagged)).toMatchObject({
        error: { httpStatus: 429 },
      });
    });

    test("is refused aloud for a country that the site does not text", async () => {
      await using site = startTestSite(database.db, { smsSender: { countries: ["+61"] } });
      const { error } = await site.browser().mutate("auth.requestCode", { phone: "+12025550123" });
      expect(error).toMatchObject({ reason: "no_channel", field: "phone" });
    });

    test("needs an address", async () => {
      await using site = startTestSite(database.db);
      const { error } = await site.browser().mutate("auth.requestCode", {});
      expect(error.message).toBe("You must provide either an email or phone number.");
    });

    test("re-authenticates only someone with no password", async () => {
      await using site = startTestSite(database.db);
      const [email, browser] = [newEmail(), site.browser()];
      await browser.mutate("auth.redeemLink", await ask(site, "auth.requestCode", email));
      await browser.mutate("auth.requestReauthentication");
      const { code } = await site.latest(email);
      expect(
        (await browser.mutate("auth.reauthenticate", { code: otherThan(code) })).error.reason,
      ).toBe("wrong_code");
      expect(await browser.mutate("auth.reauthenticate", { code })).toBeUndefined();
      const withPassword = (await site.signUp()).browser;
      expect((await withPassword.mutate("auth.requestReauthentication")).error.code).toBe(
        "BAD_REQUEST",
      );
    });
  });

  describe("recovery", () => {
    test("answers alike for anyone, without waiting for the mail server", async () => {
      const { promise: delivery, resolve: deliver } = Promise.withResolvers();
      await using site = startTestSite(database.db, { mailer: { send: () => delivery } });
      const address = { kind: "email", value: newEmail() };
      await site.kit.users.create({ via: "admin", address });
      for (const email of [address.value, newEmail()]) {
        expect(await site.browser().mutate("auth.requestRecovery", { email })).toBeUndefined();
      }
      deliver();
    });

    test.each(["token", "code"])("by %s ends the old password, sessions and links", async (way) => {
      await using site = startTestSite(database.db);
      const { browser: old, email } = await site.signUp();
      await old.mutate("auth.redeemLink", await site.latest(email));
      const outstanding = await ask(site, "auth.requestCode", email);
      const proof = { email, [way]: (await ask(site, "auth.requestRecovery", email))[way] };
      const reset = (password) =>
        site.browser().mutate("auth.resetPassword", { ...proof, password });

      expect((await reset("password123")).error.reason).toBe("weak_password");
      expect(await reset(NEW_PASSWORD)).toEqual(SIGNED_IN);
      expect((await reset(NEW_PASSWORD)).error.code).toBe("BAD_REQUEST");
      expect(await old.query("auth.me")).toBeNull();
      expect((await old.mutate("auth.redeemLink", outstanding)).error.reason).toBe("dead_link");
      expect((await signIn(site, email, PASSWORD)).error.code).toBe("UNAUTHORIZED");
      expect(await signIn(site, email, NEW_PASSWORD)).toEqual(SIGNED_IN);
      expect((await site.latest(email)).text).toContain("was reset");
    });

    test("changes nothing until the second factor is passed", async () => {
      await using site = startTestSite(database.db);
      const { browser: owner, email, id } = await site.signUp();
      await addFactor(id);
      const { token } = await ask(site, "auth.requestRecovery", email);
      const browser = site.browser();
      const { status, challenge } = await browser.mutate("auth.resetPassword", {
        token,
        password: NEW_PASSWORD,
      });
      const client = clientOf("owner", new Headers(), new Headers());
      const finish = (passes) => site.kit.signIn.finish(challenge, client, async () => passes);

      expect([status, browser.cookies.size]).toEqual(["second_factor", 0]);
      await expect(finish(false)).rejects.toThrow("wrong");
      expect(await owner.query("auth.me")).toMatchObject({ id, emailConfirmed: false });
      expect((await signIn(site, email, NEW_PASSWORD)).error.code).toBe("UNAUTHORIZED");

      expect(await finish(true)).toEqual(SIGNED_IN);
      await expect(finish(true)).rejects.toThrow("start again");
      expect((await signIn(site, email, NEW_PASSWORD)).status).toBe("second_factor");
    });
  });

  describe("an account made with someone else's address", () => {
    test.each([
      ["auth.requestCode", "auth.redeemLink"],
      ["auth.requestRecovery", "auth.resetPassword"],
    ])("shuts its maker out when the owner uses %s", async (request, redeem) => {
      await using site = startTestSite(database.db);
      const { browser: squatter, email, id } = await site.signUp();
      await database.client`insert into identities (user_id, issuer, subject) values (${id}, 'idp', ${id})`;
      await database.client`update users set phone = '+61491570156', phone_verified_at = now() where id = ${id}`;
      const { token } = await ask(site, request, email);
      const owner = site.browser();

      expect(await owner.mutate(redeem, { token, password: NEW_PASSWORD })).toEqual(SIGNED_IN);
      expect(await owner.query("auth.me")).toMatchObject({ emailConfirmed: true, phone: null });
      expect(await squatter.query("auth.me")).toBeNull();
      expect((await signIn(site, email, PASSWORD)).error.code).toBe("UNAUTHORIZED");
      expect(await database.client`select from identities where user_id = ${id}`).toHaveLength(0);
    });

    test("is not confirmed by the owner opening its confirmation link", async () => {
      await using site = startTestSite(database.db);
      const { browser: maker, email } = await site.signUp();
      const { token } = await site.latest(email);
      for (const browser of [site.browser(), (await site.signUp()).browser]) {
        expect((await browser.mutate("auth.redeemLink", { token })).error.reason).toBe(
          "sign_in_first",
        );
      }
      expect((await maker.query("auth.me")).emailConfirmed).toBe(false);
    });
  });

  test("a resent confirmation keeps the password, through later codes too", async () => {
    await using site = startTestSite(database.db);
    const { browser, email } = await site.signUp();
    await browser.mutate("auth.resendConfirmation");
    expect(await site.inbox(email)).toHaveLength(2);
    await browser.mutate("auth.redeemLink", await site.latest(email));
    await site.browser().mutate("auth.redeemLink", await ask(site, "auth.requestCode", email));
    expect(await browser.query("auth.me")).toMatchObject({
      emailConfirmed: true,
      hasPassword: true,
    });
  });

  describe("a link from an admin or the operator", () => {
    async function linkFor(site, grant) {
      const token = (await issueLink(site.kit, grant, 60)).url.split("token=")[1];
      return (input, browser = site.browser()) =>
        browser.mutate("auth.redeemLink", { token, ...input });
    }

    test("makes the first admin, and no second", async () => {
      await using site = startTestSite(database.db, { signUp: "closed" });
      const browser = site.browser();
      const redeem = await linkFor(site, { type: "first-admin" });
      expect((await redeem({ email: newEmail(), password: "weak" })).error.reason).toBe(
        "weak_password",
      );
      const email = newEmail();
      await redeem({ email, password: PASSWORD }, browser);
      expect(await browser.query("roles.hasRole", { role: "admin" })).toBe(true);
      expect((await browser.query("admin.log", {})).entries).toMatchObject([
        { summary: expect.stringContaining("first admin"), actor: email, target: email },
      ]);
      const again = await linkFor(site, { type: "first-admin" });
      expect((await again({ email: newEmail(), password: PASSWORD })).error.reason).toBe(
        "dead_link",
      );
    });

    test.each([
      ["invite", true],
      ["closed", false],
    ])("invites when SIGNUP is %s: %p", async (signUp, joins) => {
      await using site = startTestSite(database.db, { signUp });
      const [email, browser] = [newEmail(), site.browser()];
      const redeem = await linkFor(site, { type: "invitation", email, role: "user" });
      await redeem({ email: newEmail(), password: PASSWORD }, browser);
      expect((await browser.query("auth.me"))?.email).toBe(joins ? email : undefined);
    });

    test("still asks for the second factor", async () => {
      await using site = startTestSite(database.db);
      const { id } = await site.signUp();
      await addFactor(id);
      const redeem = await linkFor(site, { type: "admin-sign-in", userId: id });
      expect((await redeem()).status).toBe("second_factor");
    });
  });

  test("processes that start together agree on one key, and refuse what it did not seal", async () => {
    await database.client`delete from secrets`;
    const [one, other] = [createSecrets(database.db), createSecrets(database.db)];
    const [sealed] = await Promise.all([one.seal("a secret"), other.load()]);
    expect(await other.unseal(sealed)).toBe("a secret");
    expect(await other.unseal(sealed.slice(0, -2))).toBeUndefined();
    expect(await other.unseal("")).toBeUndefined();
  });
});
