import { afterAll, afterEach, beforeEach, expect, test } from "bun:test";
import { resetFactors } from "@flights/db/queries/factors";
import { createSmtpMailer } from "@flights/providers/mail/smtp-mailer";
import { createOidcProvider } from "@flights/providers/oidc/oidc-provider";
import { createTwilioSender } from "@flights/providers/sms/twilio-sender";
import { FAKE_TWILIO_ACCOUNT, startFakeTwilio } from "@flights/testkit/fake-twilio";
import { startLocalOidc } from "@flights/testkit/local-oidc";
import { startLocalSmtp } from "@flights/testkit/local-smtp";
import { TOTP } from "otpauth";
import { issueLink } from "../auth/by-link";
import { testSso } from "../sso/test-sso";
import type { TestBrowser } from "../test-browser";
import { describeOnDatabases } from "../test-suite";
import { startTestApi, TEST_NOW, type TestApi } from "../testing";

const [smtp, oidc, twilio] = [await startLocalSmtp(), await startLocalOidc(), startFakeTwilio()];
afterAll(() => Promise.all([smtp.stop(), oidc.stop(), twilio.stop()]));

const channels = {
  mailer: createSmtpMailer({ url: smtp.url, from: "flights@example.com" }),
  smsSender: {
    ...createTwilioSender({ url: twilio.url, ...FAKE_TWILIO_ACCOUNT }),
    countries: ["+61"],
  },
  identityProvider: createOidcProvider({ issuer: oidc.url, clientId: "flights", name: "ID" }),
};
const [email, password] = ["sso@example.com", "wombat ladder violin"];
const [phone, otherPhone] = ["+61491570006", "+61491570156"];
const WRONG = { error: { reason: "wrong_code" } };
const SIGNED_IN = { status: "signed_in" };
const inFragment = (url, name) => new URLSearchParams(url.split("#")[1]).get(name);

describeOnDatabases("the second factor", (database) => {
  let api: TestApi;
  let now: Date;
  let owner: TestBrowser;
  let userId: string;
  const wait = (seconds) => {
    now = new Date(now.getTime() + seconds * 1000);
  };

  async function addTotp() {
    const { id, secret } = await owner.mutate("factors.beginTotp");
    const code = () => new TOTP({ secret }).generate({ timestamp: now.getTime() });
    const { recoveryCodes } = await owner.mutate("factors.confirm", { id, code: code() });
    expect((await smtp.next(email)).text).toContain("A second factor was added");
    wait(30);
    return { id, secret, code, recoveryCodes };
  }
  async function halfSignIn() {
    const browser = api.browser();
    const result = await browser.mutate("auth.signIn", { email, password });
    const { challenge } = result;
    const answer = (code) => browser.mutate("factors.verifyChallenge", { challenge, code });
    return { ...browser, ...result, answer };
  }

  beforeEach(async () => {
    now = TEST_NOW;
    twilio.setMode("up");
    await database.client`delete from users`;
    api = startTestApi({ db: database.db, now: () => now, ...channels });
    const { users, passwords } = api.services.authKit;
    const passwordHash = await passwords.hash(password);
    const address = { kind: "email", value: email } as const;
    userId = (await users.create({ via: "admin", address, confirmed: true, passwordHash })).id;
    await database.client`update users set phone = ${phone}, phone_verified_at = now()`;
    owner = await halfSignIn();
  });
  afterEach(async () => {
    await api[Symbol.asyncDispose]();
    smtp.unread.length = 0;
    twilio.unread.length = 0;
  });

  async function sent(browser, procedure, to) {
    await browser.mutate(procedure, to);
    return to.email ? smtp.next(to.email) : twilio.next(to.phone);
  }
  const renewed = { password: "emu kettle harbour" };
  const WAYS: Record<string, (browser: TestBrowser) => Promise<{ challenge: string | null }>> = {
    "a password": (it) => it.mutate("auth.signIn", { email, password }),
    "a mailed code": async (it) =>
      it.mutate("auth.verifyCode", {
        email,
        code: (await sent(it, "auth.requestCode", { email })).code,
      }),
    "a texted code": async (it) =>
      it.mutate("auth.verifyCode", {
        phone,
        code: (await sent(it, "auth.requestCode", { phone })).code,
      }),
    async "a mailed link"(it) {
      const { link } = await sent(it, "auth.requestCode", { email });
      return it.mutate("auth.redeemLink", { token: inFragment(link, "token") });
    },
    async "a recovery link"(it) {
      const { link } = await sent(it, "auth.requestRecovery", { email });
      return it.mutate("auth.resetPassword", { token: inFragment(link, "token"), ...renewed });
    },
    async "recovery by text"(it) {
      const { code } = await sent(it, "auth.requestRecovery", { phone });
      return it.mutate("auth.resetPassword", { phone, code, ...renewed });
    },
    async "an admin's link"(it) {
      const { url } = await issueLink(api.services.authKit, { type: "admin-sign-in", userId }, 60);
      return it.mutate("auth.redeemLink", { token: inFragment(url, "token") });
    },
    async "single sign-on"(it) {
      const end = await testSso(api.services, it).roundTrip("next=/wallet");
      expect(end).toStartWith("/auth?sso=second_factor&next=%2Fwallet#");
      return { challenge: inFragment(end, "challenge") };
    },
  };

  test.each(Object.entries(WAYS))("is asked for after %s", async (_way, signIn) => {
    const { id, code } = await addTotp();
    const browser = api.browser();
    const { challenge } = await signIn(browser);
    expect(await browser.query("auth.me")).toBeNull();
    expect(await browser.mutate("factors.pending", { challenge })).toMatchObject({
      factors: [{ id }],
    });
    await browser.mutate("factors.verifyChallenge", { challenge, code: code() });
    expect(await browser.query("auth.me")).toMatchObject({ id: userId });
  });

  test("counts only once confirmed, and then signs out other devices", async () => {
    const { id } = await owner.mutate("factors.beginTotp");
    expect(await owner.mutate("factors.confirm", { id, code: "000000" })).toMatchObject(WRONG);
    const other = await halfSignIn();
    expect(other.status).toBe("signed_in");
    await addTotp();
    expect(await other.query("auth.me")).toBeNull();
    expect(await owner.query("factors.list")).toMatchObject({
      factors: [{ type: "totp" }],
      recoveryCodesLeft: 10,
    });
  });

  test("stores neither the secret nor a recovery code as it is", async () => {
    const { secret, recoveryCodes } = await addTotp();
    const rows = await database.client`select * from factors join recovery_codes using (user_id)`;
    expect(rows).toHaveLength(10);
    for (const kept of [secret, recoveryCodes[0], recoveryCodes[0].replaceAll("-", "")]) {
      expect(JSON.stringify(rows)).not.toContain(kept);
    }
  });

  test("accepts an app's code once, even when it is sent twice at once", async () => {
    const code = (await addTotp()).code();
    const first = await halfSignIn();
    const answers = await Promise.all([first.answer(code), first.answer(code)]);
    expect(answers.filter(({ error }) => !error)).toEqual([SIGNED_IN]);
    expect(await (await halfSignIn()).answer(code)).toMatchObject(WRONG);
  });

  test("accepts a recovery code once, however it is typed, until new ones are made", async () => {
    const [first, second] = (await addTotp()).recoveryCodes;
    const answer = async (code) => (await halfSignIn()).answer(code);
    expect(await answer(` ${first.toUpperCase().replaceAll("-", " ")} `)).toEqual(SIGNED_IN);
    expect(await answer(first)).toMatchObject(WRONG);
    const { recoveryCodes } = await owner.mutate("factors.newRecoveryCodes");
    expect(await answer(second)).toMatchObject(WRONG);
    expect(await answer(recoveryCodes[0])).toEqual(SIGNED_IN);
  });

  test("allows five guesses a sign-in, and ten an account in a quarter of an hour", async () => {
    const { code } = await addTotp();
    for (const _round of [1, 2]) {
      const { answer } = await halfSignIn();
      for (const digit of "12345") expect(await answer(digit.repeat(12))).toMatchObject(WRONG);
      expect(await answer(code())).toMatchObject({ error: { reason: "challenge_expired" } });
    }
    expect(await (await halfSignIn()).answer(code())).toMatchObject({
      error: { code: "TOO_MANY_REQUESTS" },
    });
    wait(15 * 60);
    expect(await (await halfSignIn()).answer(code())).toEqual(SIGNED_IN);
  });

  test("can be a text, with recovery codes for when none can be sent", async () => {
    const { id } = await owner.mutate("factors.beginSms", { phone: "0491 570 156" });
    const { recoveryCodes } = await owner.mutate("factors.confirm", {
      id,
      code: (await twilio.next(otherPhone)).code,
    });
    const first = await halfSignIn();
    await first.mutate("factors.sendChallenge", { challenge: first.challenge, factorId: id });
    const { code } = await twilio.next(otherPhone);
    expect(await first.answer(code)).toEqual(SIGNED_IN);

    const { challenge, mutate, answer } = await halfSignIn();
    expect(await answer(code)).toMatchObject(WRONG);
    twilio.setMode("down");
    expect(await mutate("factors.sendChallenge", { challenge, factorId: id })).toMatchObject({
      error: { reason: "text_not_sent" },
    });
    expect(await answer(recoveryCodes[0])).toEqual(SIGNED_IN);
  });

  test.each([
    [phone, "can already sign you in"],
    ["+447700900123", "starting with +61"],
  ])("cannot be a text to %s", async (number, reason) => {
    const { error } = await owner.mutate("factors.beginSms", { phone: number });
    expect(error).toMatchObject({ field: "phone", message: expect.stringContaining(reason) });
  });

  test("is removed by its owner alone, and the recovery codes go with the last", async () => {
    const [first, second] = [await addTotp(), await addTotp()];
    expect(second.recoveryCodes).toBeNull();
    const stranger = api.browser();
    await stranger.mutate("auth.signUp", { email: "other@example.com", password });
    expect(await stranger.mutate("factors.remove", { id: first.id })).toMatchObject({
      error: { code: "NOT_FOUND" },
    });
    await owner.mutate("factors.remove", { id: first.id });
    expect(await owner.query("factors.list")).toMatchObject({ recoveryCodesLeft: 10 });
    await owner.mutate("factors.remove", { id: second.id });
    expect(await owner.query("factors.list")).toEqual({ factors: [], recoveryCodesLeft: 0 });
  });

  test("is no longer asked for after a reset", async () => {
    await addTotp();
    await resetFactors(database.db, userId);
    expect((await halfSignIn()).status).toBe("signed_in");
    expect(await owner.query("factors.list")).toEqual({ factors: [], recoveryCodesLeft: 0 });
  });

  test("one number cannot be both factors, whichever is confirmed last", async () => {
    const lastCode = async () => (await twilio.next(otherPhone)).code;
    await owner.mutate("account.changePhone", { phone: otherPhone });
    const asAddress = { phone: otherPhone, type: "confirm", code: await lastCode() };
    const { id } = await owner.mutate("factors.beginSms", { phone: otherPhone });
    const asFactor = { id, code: await lastCode() };

    await database.client`update users set phone = ${otherPhone}`;
    expect(await owner.mutate("factors.confirm", asFactor)).toMatchObject({
      error: { field: "phone" },
    });
    await database.client`update users set phone = ${phone}`;
    await owner.mutate("factors.confirm", asFactor);
    expect(await owner.mutate("auth.verifyCode", asAddress)).toMatchObject({
      error: { field: "phone" },
    });
  });

  test("a new identity joins the account only once the factor is passed", async () => {
    const { code } = await addTotp();
    const browser = api.browser();
    const challenge = inFragment(await testSso(api.services, browser).roundTrip(), "challenge");
    expect(await owner.query("sso.list")).toEqual([]);
    await browser.mutate("factors.verifyChallenge", { challenge, code: code() });
    expect(await owner.query("sso.list")).toMatchObject([{ email }]);
    expect((await smtp.next(email)).text).toContain("Single sign-on was linked");
  });

  test("the owner hears when a factor is removed", async () => {
    const { id } = await addTotp();
    await owner.mutate("factors.remove", { id });
    expect((await smtp.next(email)).text).toContain("A second factor was removed");
  });

  test("signing out everywhere ends unused links too", async () => {
    const { url } = await issueLink(api.services.authKit, { type: "admin-sign-in", userId }, 3600);
    await owner.mutate("auth.signOut", { scope: "global" });
    const answer = await api
      .browser()
      .mutate("auth.redeemLink", { token: inFragment(url, "token") });
    expect(answer).toMatchObject({ error: { reason: "dead_link" } });
  });
});
