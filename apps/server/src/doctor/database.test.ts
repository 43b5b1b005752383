import { afterAll, beforeAll, describe, expect, setDefaultTimeout, test } from "bun:test";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openDatabase } from "@flights/db/database";
import { knownMigrations } from "@flights/db/migrations";
import { copyMigratedDatabase, scratchServerDatabase } from "@flights/db/testing";
import { judgeSpace } from "./check-folders";
import { judgeContents } from "./judge-contents";
import { diagnose } from "./testing";

setDefaultTimeout(60_000);

const root = mkdtempSync(join(tmpdir(), "flights-doctor-"));
afterAll(() => rmSync(root, { recursive: true }));

const report = async (environment) => (await diagnose("Database", environment)).join("\n");

async function run(options, statement) {
  const database = await openDatabase({ ...options, migrate: false });
  return database.client.unsafe(statement).finally(database.close);
}

describe("folders", () => {
  test("are judged without being made", async () => {
    const lines = await diagnose("Data", { DATA_DIR: join(root, "new") });
    expect(lines).toEqual([
      expect.stringContaining("(not made yet)"),
      expect.stringMatching(/^warning Database There is none/),
    ]);
    expect(readdirSync(root)).toEqual([]);
  });

  test("cannot be inside a file", async () => {
    expect(await diagnose("Backup", { BACKUP_DIR: join(import.meta.path, "in") })).toEqual([
      expect.stringMatching(/^failed .*is not a folder. Fix: .*BACKUP_DIR/),
    ]);
  });

  test("need room", () => {
    const levels = [5e7, 5e8, 5e9].map((bytes) => judgeSpace("/data", bytes, "DATA_DIR").level);
    expect(levels).toEqual(["failed", "warning", "ok"]);
  });
});

describe("the embedded database", () => {
  test("is read while stopped, down to an old backup", async () => {
    const dataDir = join(root, "stopped");
    await copyMigratedDatabase(dataDir);
    await run(
      { dataDir },
      `insert into backup_runs (reason, started_at, milliseconds, file, bytes)
       values ('nightly', now() - interval '5 days', 1, 'a', 1)`,
    );
    const text = await report({ DATA_DIR: dataDir });
    expect(text).toMatch(/^ok Database Embedded .*not running.\nok Migrations/);
    expect(text).toMatch(/^warning Admins .*flights admin create/m);
    expect(text).toMatch(/^failed Backups The last backup was 5 days ago/m);
  });

  test("has the tables that were added from files judged while stopped", async () => {
    const dataDir = join(root, "renewed");
    await copyMigratedDatabase(dataDir);
    const old = { from: "AMEX", to: "ATMOS", ratio: 2, effectiveFrom: "2015-01-01", source: "A" };
    const contents = JSON.stringify({ format: 1, transfers: [old] });
    await run(
      { dataDir },
      `insert into table_editions values ('amex-to-atmos', '2015-01-01', '${contents}')`,
    );
    expect(await report({ DATA_DIR: dataDir })).toMatch(/Transfer ratios at [4-9],\d{3} days/);
  });

  test("of another PostgreSQL is refused", async () => {
    await Bun.write(join(root, "other/postgres/PG_VERSION"), "12");
    expect(await report({ DATA_DIR: join(root, "other") })).toMatch(/^failed .*PostgreSQL 12/);
  });

  test("has its failing jobs, old tables and recent troubles named once each", () => {
    const job = (name, success, failure) => ({
      name,
      lastSuccess: success && new Date(success),
      lastFailure: failure && new Date(failure),
    });
    const health = {
      backups: { lastGood: null },
      tables: [{ name: "Qantas rewards", isOld: true, ageDays: 1000, renewedBy: "file" }],
      concerns: ["table", "job", "provider"].map((kind) => ({ kind, href: `#${kind}s` })),
    };
    const schedules = [job("a", 2, 1), job("b", 1, 2), job("c", null, 1), job("d", null, null)];
    expect(judgeContents({ admins: 1, health }, schedules)).toMatchObject([
      { name: "Admins", level: "ok" },
      { name: "Backups", level: "off" },
      {
        level: "warning",
        summary: "Old: Qantas rewards at 1,000 days.",
        fix: expect.stringContaining('"flights tables"'),
      },
      { level: "failed", summary: "The last run failed: b and c." },
      { level: "warning", fix: "See /admin/monitoring#providers" },
    ]);
  });
});

const serverUrl = process.env.TEST_DATABASE_URL;

describe.skipIf(!serverUrl)("a PostgreSQL server", () => {
  const stranger = `stranger_${crypto.randomUUID().slice(0, 8)}`;
  let scratch;
  beforeAll(async () => {
    scratch = await scratchServerDatabase(serverUrl);
    await run(scratch.options, `create role ${stranger} login password 'hush'`);
  });
  afterAll(async () => {
    await scratch.remove();
    await run({ url: serverUrl }, `drop role ${stranger}`);
  });

  const reportWith = (changes) =>
    report({ DATABASE_URL: Object.assign(new URL(scratch.options.url), changes).href });
  const AS_STRANGER = { username: stranger, password: "hush" };

  test.each([
    [{ pathname: "no_such_database" }, /^failed .*no such database.*CREATE DATABASE/],
    [{ username: "nobody_here", password: "hush" }, /^failed .*Fix: .*user.* in DATABASE_URL/],
    [{ search: "default_transaction_read_only=on" }, /^failed Permissions .*read-only/m],
    [AS_STRANGER, /^failed Permissions .*GRANT CREATE/m],
  ])("is explained when its address is wrong (%#)", async (changes, pattern) => {
    expect(await reportWith(changes)).toMatch(pattern);
  });

  test("is never migrated, whether it is behind, level or ahead", async () => {
    expect(await reportWith({})).toContain(`Migrations ${knownMigrations().length} are due`);
    const tables = "select from pg_tables where schemaname in ('public', 'drizzle', 'pgboss')";
    expect(await run(scratch.options, tables)).toHaveLength(0);

    await (await openDatabase(scratch.options)).close();
    expect(await reportWith({})).toMatch(/^ok Permissions .*\nok Migrations .*\nwarning Admins/m);
    expect(await reportWith(AS_STRANGER)).toMatch(/^failed Permissions Another user owns/m);

    const later = "insert into drizzle.__drizzle_migrations (hash, created_at) values ('', 9e12)";
    await run(scratch.options, later);
    expect(await reportWith({})).toMatch(/^failed Migrations A newer release/m);
  });
});
