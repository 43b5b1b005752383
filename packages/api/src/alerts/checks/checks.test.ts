import { afterAll, beforeAll, beforeEach, expect, setDefaultTimeout, test } from "bun:test";
import { aud } from "@flights/core/money/money";
import { createKiwiProvider } from "@flights/providers/kiwi/kiwi-provider";
import { createSmtpMailer } from "@flights/providers/mail/smtp-mailer";
import { createSeatsAeroProvider } from "@flights/providers/seats-aero/seats-aero-provider";
import { createTwilioSender } from "@flights/providers/sms/twilio-sender";
import { createWebhookSender } from "@flights/providers/webhook/webhook-sender";
import { startFakeKiwi } from "@flights/testkit/fake-kiwi";
import { FAKE_SEATS_AERO_KEY, startFakeSeatsAero } from "@flights/testkit/fake-seats-aero";
import { FAKE_TWILIO_ACCOUNT, startFakeTwilio } from "@flights/testkit/fake-twilio";
import { selling } from "@flights/testkit/kiwi/selling";
import { kiwiPayload, toolReply } from "@flights/testkit/kiwi/wire";
import { startLocalSmtp } from "@flights/testkit/local-smtp";
import { startWebhookReceiver } from "@flights/testkit/webhook-receiver";
import { describeOnDatabases } from "../../test-suite";
import { startTestApi, TEST_NOW } from "../../testing";
import { jobsDone } from "../test-alerts";

setDefaultTimeout(60_000);

const TRIP = { from: "SYD", to: "MEL", departDate: "2027-03-03" };
const HOUR = 3_600_000;
const DAY = 24 * HOUR;

describeOnDatabases("alert checks", (database) => {
  let smtp;
  let api;
  let options;
  let clock;
  const receiver = startWebhookReceiver();
  const kiwi = startFakeKiwi();
  const seats = startFakeSeatsAero();
  const twilio = startFakeTwilio();
  const errors = [];
  const now = () => clock;

  beforeAll(async () => {
    smtp = await startLocalSmtp();
    const source = { now, timing: { retryDelaysMs: [] } };
    options = {
      db: database.db,
      shared: !database.embedded,
      now,
      logger: { info() {}, warn() {}, error: (details) => errors.push(details) },
      fareCacheSeconds: 0,
      pollSeconds: 0.5,
      fareProviders: [createKiwiProvider({ ...source, url: kiwi.url })],
      seatProvider: createSeatsAeroProvider({
        ...source,
        url: seats.url,
        key: FAKE_SEATS_AERO_KEY,
      }),
      seatAudience: "everyone",
      mailer: createSmtpMailer({ url: smtp.url, from: "Flights <hello@flights.test>" }),
      smsSender: {
        ...createTwilioSender({ url: twilio.url, ...FAKE_TWILIO_ACCOUNT }),
        countries: ["+61"],
      },
      webhookSender: createWebhookSender({
        allowHosts: [{ hostname: "127.0.0.1" }],
        offline: true,
      }),
    };
    clock = TEST_NOW;
    api = startTestApi(options);
    await api.services.jobs.start();
  });
  beforeEach(async () => {
    expect(errors).toEqual([]);
    clock = TEST_NOW;
    await api.services.records.flush();
    await database.client`truncate watches, provider_usage, recorded_fares cascade`;
    kiwi.calls.length = 0;
    seats.calls.length = 0;
  });
  afterAll(async () => {
    await api[Symbol.asyncDispose]();
    await Promise.all([smtp, receiver, kiwi, seats, twilio].map((it) => it.stop()));
  });

  const wait = (ms) => {
    clock = new Date(clock.getTime() + ms);
  };

  const sell = (price) => kiwi.setMode(selling(price));

  async function sweep() {
    const due = await api.services.alertChecks.sweep();
    await jobsDone(database);
    return due;
  }

  async function create(input, browser = api.browser()) {
    const hook = `/${crypto.randomUUID()}`;
    const alert = { ...TRIP, target: aud(900), webhookUrl: receiver.url + hook, ...input };
    const { id, error } = await browser.mutate("alerts.create", alert);
    expect(error).toBeUndefined();
    return {
      id,
      browser,
      check: () => browser.mutate("alerts.checkNow", { id }),
      read: async () => (await browser.query("alerts.list")).find((it) => it.id === id),
      async hooks() {
        await jobsDone(database);
        return receiver.unread.filter(({ to }) => to === hook).map(({ body }) => body);
      },
    };
  }
  async function confirm(inbox, to) {
    const token = new URLSearchParams(new URL((await inbox.next(to)).link).hash.slice(1)).get(
      "token",
    );
    expect((await api.browser().mutate("contacts.confirm", { token })).error).toBeUndefined();
  }
  const dollars = (hooks) => hooks.map(({ data }) => data.finding.total.minor / 100);
  const mailTo = (address) => smtp.unread.filter(({ to }) => to === address);

  test("at $900, checks of 880, 880, a failure, 905 and 880 send one message", async () => {
    const alert = await create({ email: "once@example.com" });
    await confirm(smtp, "once@example.com");
    const seen = [];
    for (const price of [880, 880, null, 905, 880]) {
      if (price) sell(price);
      else kiwi.setMode("down");
      const { triggered, current, lastCheck } = await alert.check();
      seen.push([current.total.minor / 100, triggered, lastCheck.status]);
    }
    expect(seen).toEqual([
      [880, true, "found"],
      [880, true, "found"],
      [880, true, "failed"],
      [905, false, "found"],
      [880, true, "found"],
    ]);
    expect(dollars(await alert.hooks())).toEqual([880]);
    expect(mailTo("once@example.com")).toHaveLength(1);
  });

  test("at $900, daily checks of 950, 880 and 760 send two", async () => {
    const alert = await create({ email: "twice@example.com" });
    await confirm(smtp, "twice@example.com");
    for (const price of [950, 880, 760]) {
      sell(price);
      expect([await sweep(), await sweep()]).toEqual([1, 0]);
      wait(DAY);
    }
    expect(dollars(await alert.hooks())).toEqual([880, 760]);
    expect(mailTo("twice@example.com")[1].text).toContain("fallen again, from $880 to $760");
    expect((await alert.read()).history.map(({ total }) => total)).toEqual(
      [950, 880, 760].map(aud),
    );
  });

  test("$796 for four meets $200 each, and addresses confirmed afterwards still hear of it", async () => {
    const [email, phone] = ["four@example.com", "+61491570156"];
    const alert = await create({ adults: 2, children: 2, target: aud(200), email, phone });
    sell(796);
    await alert.check();
    await confirm(smtp, email);
    await confirm(twilio, phone);

    const mail = await smtp.next(email);
    expect(mail.subject).toBe("Sydney to Melbourne is $199 each, $796 for 4");
    for (const words of [
      "Your target: $200 each",
      "Wed 3 Mar 2027",
      "2 adults, 2 children",
      "live on Kiwi.com",
      "11:00 am on 25 Dec 2026, Sydney time",
      "http://flights.test/?from=SYD&to=MEL&date=2027-03-03&adults=2&children=2",
      `http://flights.test/alerts/manage#token=${alert.id}`,
    ]) {
      expect(mail.text).toContain(words);
    }
    expect((await twilio.next(phone)).text).toStartWith("SYD-MEL 3 Mar is $199 each, $796 for 4");
    expect(await alert.hooks()).toHaveLength(1);
  });

  test("an address confirmed after the fare has gone hears of its return, and nobody else does", async () => {
    const alert = await create({ email: "late@example.com" });
    for (const price of [880, 950, "confirm", 950, 880, 880, 800]) {
      if (price === "confirm") await confirm(smtp, "late@example.com");
      else sell(price);
      await alert.check();
    }
    expect(dollars(await alert.hooks()).toSorted()).toEqual([800, 880]);
    const subjects = mailTo("late@example.com").map(({ subject }) => subject.match(/\$\d+/)[0]);
    expect(subjects.toSorted()).toEqual(["$800", "$880"]);
  });

  test("a vanished fare says so, and the alert ends after its date", async () => {
    const alert = await create({ frequency: "weekly", departDate: "2026-12-26" });
    sell(950);
    await alert.check();
    kiwi.setMode("empty");
    const vanished = await alert.check();
    expect(vanished).toMatchObject({ current: null, triggered: false, status: "active" });
    expect(vanished.lastCheck.message).toStartWith("No fare was on sale");

    sell(100);
    clock = new Date("2026-12-26T13:00:00Z");
    await sweep();
    const ended = await alert.read();
    expect(ended).toMatchObject({ status: "ended", nextCheckAt: null });
    expect(ended.lastCheck.message).toContain("its date has passed");
    expect([await alert.hooks(), kiwi.calls.length]).toEqual([[], 2]);
  });

  test("one alert covers the July holidays, eight calls at a time", async () => {
    const alert = await create({ departDate: "2027-07-03", lastDepartDate: "2027-07-18" });
    sell((day) => (day === "2027-07-16" ? 700 : 950));
    for (const calls of [8, 16, 24]) {
      await sweep();
      expect(kiwi.calls).toHaveLength(calls);
      wait(DAY);
    }
    expect(new Set(kiwi.calls.map((call) => call.departureDate)).size).toBe(16);
    const found = (await alert.hooks()).map(({ data }) => data.finding);
    expect(found).toMatchObject([{ departDate: "2027-07-16", total: aud(700) }]);
  });

  test("a traveller's search picks a window's day to check, but triggers nothing itself", async () => {
    sell(200);
    await api.query("search.flights", { ...TRIP, departDate: "2027-07-17" });
    await api.services.records.flush();
    const alert = await create({ departDate: "2027-07-03", lastDepartDate: "2027-07-18" });
    sell(950);
    await alert.check();
    expect(kiwi.calls[1].departureDate).toBe("17/07/2027");
    expect(await alert.hooks()).toEqual([]);
  });

  test("alerts on one trip share a call whatever their frequencies, and a paused one is silent", async () => {
    const all = [];
    for (const frequency of ["weekly", "daily", "instant", "instant"]) {
      all.push(await create({ frequency }));
    }
    await all[3].browser.mutate("alerts.pause", { id: all[3].id });
    sell(880);
    expect([await sweep(), kiwi.calls.length]).toEqual([1, 1]);
    const counts = await Promise.all(all.map(async (it) => (await it.hooks()).length));
    expect(counts).toEqual([1, 1, 1, 0]);
    expect(Date.parse((await all[0].read()).nextCheckAt) - clock).toBeLessThanOrEqual(HOUR);
  });

  test("a sweep, another process and Check now, all at once, make one message", async () => {
    const alert = await create();
    sell(880);
    await using other = startTestApi(options);
    await other.services.jobs.start();
    const elsewhere = other.browser();
    for (const [name, cookie] of alert.browser.cookies) elsewhere.cookies.set(name, cookie);
    const [there] = await Promise.all([
      elsewhere.mutate("alerts.checkNow", { id: alert.id }),
      alert.check(),
      alert.check(),
      other.services.alertChecks.sweep(),
      sweep(),
    ]);
    expect(there.triggered).toBe(true);
    expect(await alert.hooks()).toHaveLength(1);
  });

  test("a decision whose message cannot be queued is not kept", async () => {
    const alert = await create();
    sell(880);
    await database.client`alter table deliveries add constraint refuse check (false) not valid`;
    expect((await alert.check()).error).toBeDefined();
    await database.client`alter table deliveries drop constraint refuse`;
    errors.length = 0;
    expect((await alert.read()).triggered).toBe(false);
    await sweep();
    expect(await alert.hooks()).toHaveLength(1);
  });

  test("an alert added during a check is not left until the next period", async () => {
    await create();
    const answer = Promise.withResolvers();
    kiwi.setMode({
      reply: (search) => answer.promise.then(() => toolReply(kiwiPayload(search, []))),
    });
    const sweeping = sweep();
    while (kiwi.calls.length === 0) await Bun.sleep(10);
    wait(1000);
    await create({ frequency: "instant" });
    answer.resolve();
    await sweeping;
    expect(await sweep()).toBe(1);
  });

  test("a failed weekly check is shown, and tried again within a quarter of an hour", async () => {
    const alert = await create({ frequency: "weekly" });
    kiwi.setMode("down");
    await sweep();
    expect((await alert.read()).lastCheck.message).toContain("Kiwi.com");
    sell(880);
    wait(HOUR / 4);
    await sweep();
    expect(await alert.hooks()).toHaveLength(1);
  });

  test("reward seats are news when they seat everyone, and again only after they have gone", async () => {
    const alert = await create({ kind: "seats", target: undefined, adults: 4 });
    const sent = [];
    // The source writes an unknown count as 0.
    for (const count of [0, 3, 4, 6, 0, 4, 2, 4]) {
      const reward = { cabin: "economy", points: 9200, taxes: 0, airlines: ["QF"], nonstop: true };
      const row = { ...TRIP, source: "qantas", date: TRIP.departDate, updatedAt: clock.toJSON() };
      seats.setMode({ rows: [{ ...row, rewards: [{ ...reward, seats: count }] }] });
      await alert.check();
      sent.push((await alert.hooks()).length);
      wait(HOUR);
    }
    expect(sent).toEqual([0, 0, 1, 1, 1, 1, 1, 2]);
    const [first] = await alert.hooks();
    expect(JSON.stringify(first)).toMatch(/9,200 Qantas points each.*36,800 for 4, plus taxes/);
  });

  test("a booking window is announced once, as its day starts, with no provider call", async () => {
    const opening = { kind: "opening", target: undefined, programmes: ["VELOCITY"] };
    const alert = await create({ ...opening, departDate: "2027-12-18", frequency: "weekly" });
    const sent = [];
    for (const time of ["2027-01-21T12:59Z", "2027-01-21T13:00Z", "2027-01-23T00:00Z"]) {
      clock = new Date(time);
      expect(await sweep()).toBe(1);
      sent.push((await alert.hooks()).length);
    }
    expect([sent, kiwi.calls, seats.calls]).toEqual([[0, 1, 1], [], []]);
  });

  test("a test message says that it is one, and changes nothing", async () => {
    const alert = await create();
    expect((await alert.browser.mutate("alerts.sendTest", { id: alert.id })).triggered).toBe(false);
    expect(await alert.hooks()).toMatchObject([{ type: "alert.test", data: { finding: null } }]);
  });
});
