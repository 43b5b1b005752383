import { afterAll, beforeAll, describe, expect, setDefaultTimeout, test } from "bun:test";
import { aud } from "@flights/core/money/money";
import { testDatabases } from "@flights/db/testing";
import { createKiwiProvider } from "@flights/providers/kiwi/kiwi-provider";
import { createSmtpMailer } from "@flights/providers/mail/smtp-mailer";
import { createTwilioSender } from "@flights/providers/sms/twilio-sender";
import { startFakeKiwi } from "@flights/testkit/fake-kiwi";
import { FAKE_TWILIO_ACCOUNT, startFakeTwilio } from "@flights/testkit/fake-twilio";
import { startLocalSmtp } from "@flights/testkit/local-smtp";
import { ALERT_LIMITS } from "../alerts/limits";
import { newEmail, PASSWORD } from "../auth/test-site";
import { startTestApi, TEST_NOW } from "../testing";

setDefaultTimeout(60_000);

/** Any fare meets this target. */
const ALERT = { from: "SYD", to: "MEL", departDate: "2027-07-05", target: aud(9000) };
const SITE = "https://flights.example.com";

const tokenIn = ({ link }) => new URLSearchParams(new URL(link).hash.slice(1)).get("token");

describe.each(testDatabases())("alert addresses on the $name database", ({ open }) => {
  let database;
  let smtp;
  let kiwi;
  let twilio;
  let api;
  let clock = TEST_NOW;

  beforeAll(async () => {
    [database, smtp] = [await open(), await startLocalSmtp()];
    [kiwi, twilio] = [startFakeKiwi(), startFakeTwilio()];
    const now = () => clock;
    const sms = createTwilioSender({ url: twilio.url, ...FAKE_TWILIO_ACCOUNT });
    api = startTestApi({
      db: database.db,
      shared: !database.embedded,
      now,
      siteUrl: SITE,
      rateLimit: true,
      fareProviders: [createKiwiProvider({ url: kiwi.url, dailyBudget: 1000, now })],
      mailer: createSmtpMailer({ url: smtp.url, from: "Flights <hello@flights.test>" }),
      smsSender: { ...sms, countries: ["+61"] },
    });
    await api.services.jobs.start();
  });
  afterAll(async () => {
    await api[Symbol.asyncDispose]();
    await Promise.all([smtp, kiwi, twilio].map((it) => it.stop()));
    await database.close();
  });

  const newVisitor = () => api.browser(crypto.randomUUID());
  const confirm = (message) => newVisitor().mutate("contacts.confirm", { token: tokenIn(message) });
  const queuedFor = async (id) =>
    (await database.client`select 1 from deliveries where subject_id = ${id}`).length;

  async function alertTo(addresses, browser = newVisitor()) {
    const { id, error } = await browser.mutate("alerts.create", { ...ALERT, ...addresses });
    const read = async () => (await browser.query("alerts.list")).find((it) => it.id === id);
    return {
      id,
      error,
      browser,
      read,
      call: (name, rest) => browser.mutate(`alerts.${name}`, { id, ...rest }),
      state: async () => (await read()).channels[0].state,
    };
  }
  async function confirmedAlert() {
    const email = newEmail();
    const alert = await alertTo({ email });
    const confirmation = await smtp.next(email);
    await confirm(confirmation);
    return { ...alert, email, confirmation };
  }

  test("a target met before the address is confirmed is sent once it is, and only once", async () => {
    const email = newEmail();
    const alert = await alertTo({ email: ` ${email.toUpperCase()}` });
    const confirmation = await smtp.next(email);
    expect(confirmation.link).toStartWith(`${SITE}/alerts/confirm#token=`);
    expect(confirmation.text).not.toMatch(/SYD|Sydney|9,?000/);
    expect(await alert.call("checkNow")).toMatchObject({
      triggered: true,
      channels: [{ channel: "email", to: email, state: "unconfirmed" }],
    });
    expect((await alert.call("sendTest")).error.reason).toBe("no_channel");
    expect(await queuedFor(alert.id)).toBe(0);

    const [reply] = await Promise.all([confirm(confirmation), confirm(confirmation)]);
    expect(reply).toEqual({ kind: "email", to: `${email[0]}•••@example.com` });
    expect((await smtp.next(email)).text).toContain(`${SITE}/alerts/manage#token=`);
    await alert.call("checkNow");
    expect(await queuedFor(alert.id)).toBe(1);
    expect((await alert.read()).lastDelivery).toMatchObject({ channel: "email" });
  });

  test("a message owed to an alert that was paused meanwhile comes when it resumes", async () => {
    const email = newEmail();
    const alert = await alertTo({ email });
    await alert.call("checkNow");
    await alert.call("pause");
    await confirm(await smtp.next(email));
    expect(await queuedFor(alert.id)).toBe(0);
    await alert.call("resume");
    await alert.call("checkNow");
    expect(await queuedFor(alert.id)).toBe(1);
  });

  test("a check and a confirmation that race send one message", async () => {
    const email = newEmail();
    const alert = await alertTo({ email });
    await Promise.all([confirm(await smtp.next(email)), alert.call("checkNow")]);
    expect(await queuedFor(alert.id)).toBe(1);
  });

  test("one confirmation covers an owner's alerts, and nobody else's", async () => {
    const email = newEmail();
    const first = await alertTo({ email });
    const confirmation = await smtp.next(email);
    const second = await alertTo({ email }, first.browser);
    const [contact] = await database.client`select id from contacts where value = ${email}`;
    expect(await queuedFor(contact.id)).toBe(1);
    const another = await alertTo({ email });

    await confirm(confirmation);
    const third = await alertTo({ email }, first.browser);
    const states = await Promise.all([first, second, third, another].map((it) => it.state()));
    expect(states).toEqual(["ready", "ready", "ready", "unconfirmed"]);
    const { confirmed } = await first.browser.query("alerts.options");
    expect(confirmed).toEqual([{ kind: "email", value: email }]);
  });

  test("an account's address needs no second confirmation, once it has had its first", async () => {
    const [browser, email] = [newVisitor(), newEmail()];
    await browser.mutate("auth.signUp", { email, password: PASSWORD });
    const accountLink = await smtp.next(email);
    const early = await alertTo({ email }, browser);
    expect(await early.state()).toBe("unconfirmed");
    await browser.mutate("auth.redeemLink", { token: tokenIn(accountLink) });
    expect(await early.state()).toBe("ready");
    expect(await (await alertTo({ email }, browser)).state()).toBe("ready");
  });

  test("a number is confirmed by a link and then texted, in the countries that the site texts", async () => {
    const alert = await alertTo({ phone: "0491 570 156" });
    await confirm(await twilio.next("+61491570156"));
    expect(await alert.state()).toBe("ready");

    await alert.call("checkNow");
    const news = await twilio.next("+61491570156");
    expect(news.text).toMatch(/\$\d+/);
    const managed = () => newVisitor().query("alerts.managed", { token: tokenIn(news) });
    while ((await managed()).lastDelivery.status === "queued") await Bun.sleep(10);
    expect((await managed()).lastDelivery).toMatchObject({ channel: "sms", status: "sent" });
    expect((await alertTo({ phone: "+1 202 555 0100" })).error.field).toBe("phone");
  });

  test("a changed address must be confirmed, and the old one's link does not do it", async () => {
    const alert = await confirmedAlert();
    await alert.call("update", { email: newEmail() });
    await confirm(alert.confirmation);
    expect(await alert.state()).toBe("unconfirmed");
  });

  test("an old address's mail no longer manages or unsubscribes the alert", async () => {
    const alert = await confirmedAlert();
    await alert.call("sendTest");
    const { text, headers } = await smtp.next(alert.email);
    const token = /manage#token=(\S+)/.exec(text)[1];
    const open = () => newVisitor().query("alerts.managed", { token });
    await alert.call("update", { phone: "0491 570 157" });
    expect((await open()).id).toBe(alert.id);

    await alert.call("update", { email: newEmail() });
    expect((await open()).error.code).toBe("NOT_FOUND");
    const url = headers["list-unsubscribe"].slice(1, -1);
    await api.services.delivery.answerUnsubscribe(new Request(url, { method: "POST" }));
    expect(await alert.state()).toBe("unconfirmed");
  });

  test("one click unsubscribes, opening the link does not, and only the recipient can undo it", async () => {
    const alert = await confirmedAlert();
    await alert.call("sendTest");
    const url = (await smtp.next(alert.email)).headers["list-unsubscribe"].match(/<(.*)>/)[1];
    const { answerUnsubscribe } = api.services.delivery;
    await answerUnsubscribe(new Request(url));
    expect(await alert.state()).toBe("ready");
    await answerUnsubscribe(new Request(url, { method: "POST" }));
    expect(await alert.state()).toBe("unsubscribed");

    await alert.call("update", { email: alert.email });
    await alert.call("resendConfirmation", { channel: "email" });
    expect((await confirm(alert.confirmation)).error.reason).toBe("dead_link");
    expect(await alert.state()).toBe("unconfirmed");
    await confirm(await smtp.next(alert.email));
    expect(await alert.state()).toBe("ready");
  });

  test("confirmations are limited for each inbox and each visitor, and tests for each owner", async () => {
    const codes = async (times, attempt) => {
      const seen = [];
      for (let turn = 0; turn < times; turn++) seen.push((await attempt(turn)).error?.code);
      return seen;
    };
    const refusedAfter = (allowed) => [...Array(allowed).fill(undefined), "TOO_MANY_REQUESTS"];
    const inbox = newEmail();
    const tagged = (turn) => alertTo({ email: inbox.replace("@", `+${turn}@`) });
    expect(await codes(6, tagged)).toEqual(refusedAfter(5));
    const browser = newVisitor();
    expect(await codes(11, () => alertTo({ email: newEmail() }, browser))).toEqual(
      refusedAfter(10),
    );

    const alert = await confirmedAlert();
    const { limit } = ALERT_LIMITS.testsByOwner;
    expect(await codes(limit + 1, () => alert.call("sendTest"))).toEqual(refusedAfter(limit));
  });

  test("a link that is altered or a week old confirms nothing", async () => {
    const email = newEmail();
    const alert = await alertTo({ email });
    const { link } = await smtp.next(email);
    expect((await confirm({ link: link.slice(0, -1) })).error.reason).toBe("dead_link");
    clock = new Date(TEST_NOW.getTime() + 7 * 86_400_000);
    expect((await confirm({ link })).error.reason).toBe("dead_link");
    expect(await alert.state()).toBe("unconfirmed");
  });
});
