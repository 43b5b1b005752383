import { afterAll, beforeAll, beforeEach, expect, setDefaultTimeout, test } from "bun:test";
import { startTestSite } from "../auth/test-site";
import { describeOnDatabases } from "../test-suite";

setDefaultTimeout(60_000);

describeOnDatabases("feedback", (database) => {
  let site;
  let admin;
  beforeAll(async () => {
    site = startTestSite(database.db, { rateLimit: true });
    const { browser, id } = await site.signUp();
    await database.client`update users set role = 'admin' where id = ${id}`;
    admin = browser;
  });
  beforeEach(() => database.client`delete from feedback`.execute());
  afterAll(() => site[Symbol.asyncDispose]());

  const send = (input, browser = site.browser(crypto.randomUUID())) =>
    browser.mutate("feedback.send", { message: "Hello", page: "/", ...input });
  const listed = async (done = false) =>
    (await admin.query("admin.feedback.list", { done })).entries;

  test("is stored without the address's secrets, then marked done and deleted", async () => {
    const message = "<b>'; --</b>\nSecond line";
    await send({ message, page: "/?from=SYD&token=hush#hush", replyTo: "" });
    const [entry] = await listed();
    expect(entry).toMatchObject({ message, page: "/?from=SYD", replyTo: null });

    await admin.mutate("admin.feedback.setDone", { id: entry.id, done: true });
    expect([await listed(), await listed(true)]).toEqual([[], [entry]]);
    await admin.mutate("admin.feedback.delete", { id: entry.id });
    expect(await listed(true)).toEqual([]);
    const again = await admin.mutate("admin.feedback.delete", { id: entry.id });
    expect(again.error.code).toBe("NOT_FOUND");
  });

  test.each([
    [{ message: " \n" }, "message: Write your feedback first"],
    [{ message: "x".repeat(2001) }, "message: Use at most 2,000 characters"],
    [{ replyTo: "me at home" }, "replyTo: Enter an e-mail address"],
    [{ page: 7 }, "page: Give the page's path"],
  ])("refuses bad input %#", async (input, problem) => {
    expect((await send(input)).error.message).toStartWith(problem);
  });

  test("a visitor can send ten an hour", async () => {
    const browser = site.browser("chatty");
    for (let sent = 0; sent < 10; sent++) expect(await send({}, browser)).toBeNull();
    expect((await send({}, browser)).error.code).toBe("TOO_MANY_REQUESTS");
    expect(await send({})).toBeNull();
  });

  test("goes with the account that sent it, or whose confirmed address it gave", async () => {
    const { browser, id, email } = await site.signUp();
    const exported = async () => (await browser.mutate("account.export")).tables.feedback;
    await send({ message: "Signed in" }, browser);
    await send({ message: "As a guest", replyTo: email });
    await send({ message: "Someone else" });
    expect(await exported()).toHaveLength(1);

    await database.client`update users set email_verified_at = now() where id = ${id}`;
    expect(await exported()).toHaveLength(2);
    await admin.mutate("admin.deleteUser", { id });
    expect(await listed()).toMatchObject([{ message: "Someone else" }]);
  });
});
