import { afterAll, beforeAll, describe, expect, test } from "bun:test";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { restoreBackup } from "@flights/db/backup/restore";
import { takeBackup } from "@flights/db/backup/take-backup";
import { openDatabase } from "@flights/db/database";
import { scratchServerDatabase } from "@flights/db/testing";
import { TOTP } from "otpauth";
import { asFile, until } from "./populate";
import { BACKUP_FILE, listReleases, readBackup } from "./release";
import { ask, startSite } from "./site";

const SERVER_URL = process.env.TEST_DATABASE_URL;
const DATABASES = SERVER_URL ? ["embedded", "server"] : ["embedded"];
const CASES = listReleases().flatMap((release) => DATABASES.map((on) => ({ ...release, on })));

/** Matches whatever holds all of `value`, in any order: a later release may add to it. */
function holding(value) {
  if (Array.isArray(value)) return expect.arrayContaining(value.map(holding));
  if (typeof value !== "object" || value === null) return value;
  const fields = Object.entries(value).map(([name, field]) => [name, holding(field)]);
  return expect.objectContaining(Object.fromEntries(fields));
}

describe.each(CASES)("the backup of $version, on the $on database", ({ folder, on }) => {
  const parts = new AsyncDisposableStack();
  const backup = join(folder, BACKUP_FILE);
  let install, site, copy, now;

  function browserOf(caller) {
    const browser = site.browser();
    for (const cookie of install.cookies[caller].map(Bun.Cookie.parse)) {
      browser.cookies.set(cookie.name, cookie);
    }
    return browser;
  }

  beforeAll(async () => {
    install = await Bun.file(join(folder, "install.json")).json();
    now = new Date(install.now);
    const dataDir = await mkdtemp(join(tmpdir(), "flights-restored-"));
    parts.defer(() => rm(dataDir, { recursive: true }));
    const server = on === "server" && (await scratchServerDatabase(SERVER_URL));
    if (server) parts.defer(server.remove);
    const options = server ? server.options : { dataDir };

    await restoreBackup(options, { folder: dataDir, keepDays: 1, release: "next" }, backup);
    const database = parts.adopt(await openDatabase(options), (it) => it.close());
    copy = join(dataDir, BACKUP_FILE);
    await takeBackup(database, { file: copy, release: "next" });
    site = parts.use(await startSite(database, { now: () => now, shared: on === "server" }));
    parts.defer(await site.services.tables.follow());
  }, 120_000);
  afterAll(() => parts.disposeAsync());

  test("keeps every row, value and waiting job", async () => {
    const after = await readBackup(copy);
    for (const [name, rows] of Object.entries(await readBackup(backup))) {
      expect(after[name], name).toEqual(holding(rows));
    }
  });

  test("gives the old cookies the old answers", async () => {
    for (const { caller, reply, ...question } of install.answers) {
      const answer = await ask(browserOf(caller), question);
      expect(answer, question.path).toEqual(holding(reply));
    }
  });

  test("prices a reward from the operator's table", async () => {
    const segments = [{ from: "SYD", to: "MEL", airline: "VA", cabin: "economy" }];
    const { quotes } = await site.browser().query("awards.quote", { segments });
    const { tables } = await Bun.file(join(folder, "files/tables.json")).json();
    const [points, pointsMax] = tables[0].bands[0].economy;
    expect(quotes.find((it) => it.programme === "VELOCITY")).toMatchObject({ points, pointsMax });
  });

  test("takes its own files back, and finds nothing changed", async () => {
    const admin = browserOf("admin");
    const read = async (name) => asFile(await Bun.file(join(folder, "files", name)).text());
    for (const name of ["links", "fallbacks", "shop", "insurers"]) {
      const counts = await admin.mutate(`admin.${name}.import`, await read(`${name}.csv`));
      expect(counts, name).toEqual({ added: 0, changed: 0, unchanged: 2 });
    }
    expect(await admin.mutate("admin.tables.check", await read("tables.json"))).toHaveLength(2);
  });

  test("signs in with the password and either second factor", async () => {
    // The code that set the factor up cannot be used again.
    now = new Date(now.getTime() + 60_000);
    const totp = new TOTP({ secret: install.totpSecret }).generate({ timestamp: now.getTime() });
    const [first, second] = [site.browser(), site.browser()];
    const { challenge } = await first.mutate("auth.signIn", install.signIn);
    await first.mutate("factors.verifyChallenge", { challenge, code: totp });
    expect(await first.query("auth.me")).toMatchObject({ email: install.signIn.email });

    const again = await second.mutate("auth.signIn", install.signIn);
    await second.mutate("factors.verifyChallenge", { ...again, code: install.recoveryCode });
    expect(await second.query("auth.me")).toMatchObject({ email: install.signIn.email });
  });

  test("sends the mail that was waiting", async () => {
    await site.services.jobs.start();
    await until("the mail", async () => site.mail.length > 0);
    expect(site.mail.map(({ to }) => to)).toContain("waiting@example.com");
  });

  test("honours an old mail's unsubscribe link", async () => {
    const traveller = browserOf("traveller");
    const states = async () =>
      (await traveller.query("alerts.list")).flatMap((it) => it.channels).map((it) => it.state);
    expect(await states()).not.toContain("unsubscribed");
    const request = new Request(install.unsubscribeUrl, { method: "POST" });
    expect((await site.services.delivery.answerUnsubscribe(request)).status).toBe(200);
    expect(await states()).toContain("unsubscribed");
  });
});
