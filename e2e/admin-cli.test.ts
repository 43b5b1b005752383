import { describe, expect, setDefaultTimeout, test } from "bun:test";
import { readdirSync, statSync } from "node:fs";
import { openTestBrowser } from "@flights/api/test-browser";
import { startLocalSmtp } from "@flights/testkit/local-smtp";
import { FROM_SOURCE, launch, temporaryFolder } from "./flights-process";

setDefaultTimeout(120_000);

const EMAIL = "owner@example.com";
const [FIRST, SECOND] = ["lantern quokka harbour", "marble tugboat wattle"];
const SIGNED_IN = { status: "signed_in" };

const serve = (cwd, env) => launch(FROM_SOURCE, { cwd, env: { PORT: "0", ...env } });
const admin = (cwd, args, input, env) =>
  launch([...FROM_SOURCE, "admin", ...args], { cwd, input, env }).ended;
const browserAt = (url) => openTestBrowser(new URL("/api/trpc/", url), { origin: url });
const signIn = (browser, password) => browser.mutate("auth.signIn", { email: EMAIL, password });
const tokenOf = (link) => new URLSearchParams(new URL(link).hash.slice(1)).get("token");

function expectOneLine({ code, stdout, stderr }, pattern) {
  expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
  expect(stderr).toMatch(/^flights: [^\n]+\n$/);
  expect(stderr).toMatch(pattern);
}

describe("a fresh install", () => {
  test("makes its first admin by link, and resets a lost password while it runs", async () => {
    using folder = temporaryFolder();
    await using server = serve(folder.path, { SIGNUP: "closed" });
    const url = await server.ready();
    const browser = browserAt(url);
    const token = tokenOf(await server.firstAdminLink());
    const claim = (email) => browser.mutate("auth.redeemLink", { token, email, password: FIRST });
    expect(await claim(EMAIL)).toEqual(SIGNED_IN);
    expect(await browser.query("roles.hasRole", { role: "admin" })).toBe(true);
    expect((await claim("second@example.com")).error.reason).toBe("dead_link");

    const reset = ["reset-password", "--email", "Owner@Example.com"];
    expect(await admin(folder.path, reset, `${SECOND}\r\n`)).toMatchObject({ code: 0, stdout: "" });
    expect(await browser.query("auth.me")).toBeNull();
    expect((await signIn(browser, FIRST)).error).toBeDefined();
    expect(await signIn(browser, SECOND)).toEqual(SIGNED_IN);

    const { stdout: link } = await admin(folder.path, [...reset, "--reset-factors"]);
    expect(link).toStartWith(`${url}/auth#`);
    const renewal = { token: tokenOf(link), password: FIRST };
    expect(await browser.mutate("auth.resetPassword", renewal)).toEqual(SIGNED_IN);

    const create = (email, password) =>
      admin(folder.path, ["create", `--email=${email}`], password);
    expectOneLine(await create(EMAIL, FIRST), /already an account/);
    expect((await create("second@example.com", FIRST)).code).toBe(0);
    const commands = ["user.create", "link.password", "user.reset-factors", "user.set-password"];
    expect((await browser.query("admin.log")).entries).toMatchObject([
      ...commands.map((action) => ({ actor: "the command line", action })),
      { actor: EMAIL, action: "user.first-admin" },
    ]);

    expect(statSync(`${folder.path}/data/run/control.sock`).mode & 0o777).toBe(0o600);
    const { stdout: log } = await server.stop();
    for (const secret of [token, renewal.token, FIRST, SECOND]) expect(log).not.toContain(secret);
  });

  test("makes its first admin, and resets a lost password, while it is stopped", async () => {
    using folder = temporaryFolder();
    const run = (name, email, password) => admin(folder.path, [name, "--email", email], password);
    expect((await run("create", EMAIL, FIRST)).code).toBe(0);
    expectOneLine(await run("reset-password", EMAIL, "short"), /at least 8 characters/);
    expectOneLine(await run("reset-password", "lost@example.com"), /no account for lost@/);

    const smtp = await startLocalSmtp();
    await using _stop = { [Symbol.asyncDispose]: smtp.stop };
    const reset = ["reset-password", "--email", EMAIL, "--reset-factors"];
    const mail = { SMTP_URL: smtp.url, MAIL_FROM: "flights@example.com" };
    expect((await admin(folder.path, reset, SECOND, mail)).code).toBe(0);
    expect(smtp.unread).toMatchObject([{ to: EMAIL, subject: expect.stringContaining("factors") }]);

    await using server = serve(folder.path);
    const browser = browserAt(await server.ready());
    expect(await signIn(browser, SECOND)).toEqual(SIGNED_IN);
    expect((await browser.query("admin.overview")).counts.admins).toBe(1);
    expect((await server.stop()).stderr).not.toContain("token=");
  });
});

describe("flights admin", () => {
  test.each([
    ["no address", ["create"], /--email name@/],
    ["a password as an option", ["create", "--email", EMAIL, `--password=${FIRST}`], /piped in/],
    ["a password as an argument", ["create", "--email", EMAIL, FIRST], /piped in/],
    ["a folder with no database", ["reset-password", "--email", EMAIL], /no database in/],
  ])("explains %s in one line, and makes nothing", async (_problem, args, pattern) => {
    using folder = temporaryFolder();
    const outcome = await admin(folder.path, args);
    expectOneLine(outcome, pattern);
    expect(outcome.stderr).not.toContain(FIRST);
    expect(readdirSync(folder.path)).toEqual([]);
  });

  test("asks twice at a terminal, and shows neither answer", async () => {
    using folder = temporaryFolder();
    const answers = [FIRST, SECOND];
    let screen = "";
    await using terminal = new Bun.Terminal({
      data(self, bytes) {
        screen += Buffer.from(bytes).toString();
        if (/Password[^\n]*: $/.test(screen)) self.write(`${answers.shift()}\r`);
      },
    });
    const command = [...FROM_SOURCE, "admin", "create", "--email", EMAIL];
    const child = Bun.spawn(command, { cwd: folder.path, env: { OFFLINE: "true" }, terminal });
    expect(await child.exited).toBe(1);
    while (!screen.includes("flights: ")) await Bun.sleep(10);
    expect(screen).toContain("The two passwords differ");
    expect(screen).not.toMatch(/lantern|marble/);
  });
});
