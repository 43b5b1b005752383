import {
  afterAll,
  beforeAll,
  beforeEach,
  describe,
  expect,
  setDefaultTimeout,
  test,
} from "bun:test";
import { saveRecordedFares } from "@flights/db/queries/recorded-fares";
import { testDatabases } from "@flights/db/testing";
import { createSmtpMailer } from "@flights/providers/mail/smtp-mailer";
import { startLocalSmtp } from "@flights/testkit/local-smtp";
import { sampleFares } from "@flights/testkit/sample-fares";
import { COMMAND_LINE } from "../admin/audit";
import { newEmail, startTestSite } from "../auth/test-site";
import { dayOf } from "../calendar";
import { fareEntrySchema } from "../fares/schemas";
import { startTestApi, TEST_NOW } from "../testing";

setDefaultTimeout(60_000);

const tokenIn = (mail) => /#token=(\S+)/.exec(mail.text)[1];

describe.each(testDatabases())("the newsletter on the $name database", ({ open }) => {
  let database;
  let sql;
  let smtp;
  let site;
  beforeAll(async () => {
    [database, smtp] = await Promise.all([open(), startLocalSmtp()]);
    sql = database.client;
    site = startTestSite(database.db, {
      shared: !database.embedded,
      mailer: createSmtpMailer({ url: smtp.url, from: "flights@example.com" }),
      rateLimit: true,
      operatorName: "Example Pty Ltd",
      contactEmail: "hello@example.com",
    });
    await site.services.jobs.start();
  });
  beforeEach(async () => {
    await sql`truncate subscribers, entered_fares, recorded_fares`;
  });
  afterAll(async () => {
    await site[Symbol.asyncDispose]();
    await Promise.all([database.close(), smtp.stop()]);
  });

  const call = (name, input, visitor = crypto.randomUUID()) =>
    site.browser(visitor).mutate(`newsletter.${name}`, input);
  const run = () => site.services.newsletter.run();
  const passDays = (days) => site.passMinutes(days * 1440);
  const rows = async () => [...(await sql`select email, home_airport from subscribers`)];

  async function ask(email, homeAirport) {
    expect(await call("subscribe", { email, homeAirport })).toBeNull();
    return tokenIn(await smtp.next(email));
  }

  async function join(email = newEmail(), homeAirport = "") {
    expect(await call("confirm", { token: await ask(email, homeAirport) })).toBeNull();
    return email;
  }

  function addFare(origin, dollars) {
    const fare = fareEntrySchema.parse({
      origin,
      destination: "DPS",
      airline: "JQ",
      price: { minor: dollars * 100, currency: "AUD" },
      isReturn: true,
      bookingUrl: "example.com",
      source: "A <sale> page",
    });
    return site.services.fares.manage.create(COMMAND_LINE, fare);
  }

  test("sends real deals, home first, with their basis and the sender", async () => {
    await addFare("SYD", 399);
    await addFare("PER", 499);
    const email = await join(newEmail(), "per");
    await run();
    const { subject, text, html } = await smtp.next(email);
    expect(subject).toMatch(/Perth to .*, and 3 more deals/);
    expect(text).toMatch(/\$499 each, return.*Seen \d+ \w+ \d{4}: .*\$399.*Chart, \w+ \d{4}/s);
    expect(text).toMatch(/Sent by Example Pty Ltd.*hello@example.com/);
    expect(html).toContain("A &lt;sale&gt; page");
  });

  test("waits for the deals among recorded fares, however slow they are to find", async () => {
    const email = await join();
    const fares = [...sampleFares(dayOf(TEST_NOW)).take(292)];
    site.services.records.recordAll(() => Bun.sleep(400).then(() => []));
    await saveRecordedFares(database.db, fares);
    expect((await run()).queued).toBe(1);
    expect((await smtp.next(email)).subject).toContain("Sydney to Melbourne");
  });

  test("sends one a week at most, and only for a new or cheaper fare", async () => {
    await join();
    const queued = async (days) => {
      passDays(days);
      return (await run()).queued;
    };
    expect(await queued(0)).toBe(0);
    await addFare("SYD", 399);
    expect([await queued(1), await queued(0)]).toEqual([1, 0]);
    await addFare("MEL", 399);
    expect([await queued(6), await queued(1), await queued(7)]).toEqual([0, 1, 0]);
    await sql`update entered_fares set price_cents = 45000`;
    expect(await queued(1)).toBe(0);
    await sql`update entered_fares set price_cents = 35000`;
    expect(await queued(1)).toBe(1);
  });

  test("an address gets no deals until it is confirmed, and is forgotten after 3 days", async () => {
    await addFare("SYD", 399);
    const token = await ask(newEmail());
    expect(await run()).toEqual({ pruned: 0, queued: 0 });
    passDays(3.1);
    expect((await call("confirm", { token })).error.reason).toBe("dead_link");
    expect(await run()).toEqual({ pruned: 1, queued: 0 });
  });

  test("asking again gets the same answer, and changes nothing until it is confirmed", async () => {
    const email = await join(newEmail(), "SYD");
    const token = await ask(email, "HBA");
    expect(await rows()).toEqual([{ email, home_airport: "SYD" }]);
    expect((await call("confirm", { token: token.replace("HBA", "PER") })).error).toBeDefined();
    expect((await call("unsubscribe", { token })).error.reason).toBe("dead_link");
    await call("confirm", { token });
    expect(await rows()).toEqual([{ email, home_airport: "HBA" }]);
  });

  test("confirmations are limited by address and by visitor", async () => {
    const codeOf = async (email, visitor) =>
      (await call("subscribe", { email }, visitor))?.error.code;
    const email = newEmail();
    for (let asked = 0; asked < 3; asked++) expect(await codeOf(email)).toBeUndefined();
    expect(await codeOf(` ${email.toUpperCase()}`)).toBe("TOO_MANY_REQUESTS");
    expect(await codeOf(email.replace("@", "+again@"))).toBe("TOO_MANY_REQUESTS");
    for (let asked = 0; asked < 10; asked++) expect(await codeOf(newEmail(), "a")).toBeUndefined();
    expect(await codeOf(newEmail(), "a")).toBe("TOO_MANY_REQUESTS");
  });

  test("the page and the one-click header unsubscribe, and opening a link does not", async () => {
    await addFare("SYD", 399);
    const [byPage, byHeader] = [await join(), await join()];
    await run();
    const token = tokenIn(await smtp.next(byPage));
    const url = /<(.+)>/.exec((await smtp.next(byHeader)).headers["list-unsubscribe"])[1];
    const { answerUnsubscribe } = site.services.delivery;

    const opened = await answerUnsubscribe(new Request(url));
    expect(opened.headers.get("location")).toContain("/newsletter/unsubscribe#token=");
    expect(await rows()).toHaveLength(2);
    await answerUnsubscribe(new Request(url, { method: "POST" }));
    expect(await rows()).toMatchObject([{ email: byPage }]);
    for (const _ of ["once", "again"]) expect(await call("unsubscribe", { token })).toBeNull();
    expect(await rows()).toEqual([]);
  });

  test("admins search, export and remove subscribers", async () => {
    const { manage } = site.services.newsletter;
    await join("=1+1@example.com", "SYD");
    await ask("un_confirmed@example.com");
    expect((await manage.exportCsv(COMMAND_LINE)).csv).toMatch(
      /^\uFEFFemail,home_airport,confirmed_at\r\n'=1\+1@example.com,SYD,\S+Z\r\n$/,
    );
    const found = await manage.list({ search: "_", page: 1 });
    expect(found).toMatchObject({ confirmed: 1, subscribers: [{ confirmedAt: null }] });
    await manage.remove(COMMAND_LINE, found.subscribers[0].id);
    expect(await rows()).toMatchObject([{ email: "=1+1@example.com" }]);
  });

  test.each([true, false])("follows an account whose address is confirmed: %p", async (isOwn) => {
    const { browser, email, id } = await site.signUp();
    await smtp.next(email);
    await join(email);
    if (isOwn) await sql`update users set email_verified_at = now() where id = ${id}`;
    expect((await browser.mutate("account.export")).tables.subscribers).toHaveLength(isOwn ? 1 : 0);
    await browser.mutate("account.delete", { confirmation: "delete" });
    expect(await rows()).toHaveLength(isOwn ? 0 : 1);
  });

  test("with no mail server it takes no address, and only the demo has an inbox", async () => {
    await using plain = startTestApi({ db: database.db });
    const reply = await plain.browser().mutate("newsletter.subscribe", { email: newEmail() });
    expect(reply.error.reason).toBe("no_channel");
    expect((await plain.query("demo.inbox")).error.code).toBe("NOT_FOUND");
  });

  test("rival runs over more than a batch queue one digest each", async () => {
    await addFare("SYD", 399);
    await sql`
      insert into subscribers (email, requested_at, confirmed_at, next_digest_on)
      select n || '@example.com', now(), now(), '2000-01-01' from generate_series(1, 60) n`;
    await Promise.all([run(), run()]);
    const [counts] = await sql`
      select count(*)::int as mails, count(distinct subject_id)::int as people
      from deliveries join subscribers on subscribers.id::text = subject_id::text`;
    expect(counts).toEqual({ mails: 60, people: 60 });
  });
});
