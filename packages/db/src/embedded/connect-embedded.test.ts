import { afterEach, beforeEach, describe, expect, setDefaultTimeout, test } from "bun:test";
import {
  chownSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { openDatabase } from "../database";
import { DatabaseLockedError } from "../errors";
import { POSTGRES_MAJOR } from "./cluster";
import { socketPath } from "./socket-folder";
import { vacuum } from "./vacuum";

setDefaultTimeout(60_000);

let dataDir;
beforeEach(() => {
  dataDir = mkdtempSync(join(tmpdir(), "flights-db-"));
});
afterEach(() => rmSync(dataDir, { recursive: true }));

async function withDatabase(work, folder = dataDir) {
  const database = await openDatabase({ dataDir: folder });
  return Promise.resolve(work(database.client)).finally(database.close);
}

/** Another process, which prints a number after each commit for as long as it lives. */
function startWriter() {
  const script = `
    import { openDatabase } from ${JSON.stringify(join(import.meta.dir, "../database"))};
    const { client } = await openDatabase({ dataDir: ${JSON.stringify(dataDir)} });
    await client\`create table if not exists note (id int)\`;
    for (let id = 1; id <= 100_000; id++) {
      await client\`insert into note values (\${id})\`;
      console.log(id);
    }`;
  const child = Bun.spawn([process.execPath, "--eval", script]);
  const lines = child.stdout.pipeThrough(new TextDecoderStream()).getReader();
  return {
    async commitsSoFar() {
      const { value } = await lines.read();
      return Number(value.trim().split("\n").at(-1));
    },
    async kill() {
      child.kill("SIGKILL");
      await child.exited;
    },
  };
}

describe("the embedded database", () => {
  test("keeps what was written across a restart", async () => {
    await withDatabase((sql) => sql`create table note as select 'kept' as text`);
    expect([...(await withDatabase((sql) => sql`select text from note`))]).toEqual([
      { text: "kept" },
    ]);
  });

  test("refuses a second process, then loses no commit when the first is killed", async () => {
    const writer = startWriter();
    let committed = await writer.commitsSoFar();
    const refusal = await openDatabase({ dataDir }).catch((error) => error);
    while (committed < 50) committed = await writer.commitsSoFar();
    await writer.kill();

    expect(refusal).toBeInstanceOf(DatabaseLockedError);
    expect(refusal.message).toContain(dataDir);
    const kept = await withDatabase((sql) => sql`select from note where id <= ${committed}`);
    expect(kept.length).toBe(committed);
  });

  test.each([
    ["while its files are being unpacked", "postgres.new/base"],
    ["once its files are in place", "postgres"],
    ["as its migrations begin", "run/database.sock"],
  ])("starts again after being killed %s", async (_moment, sign) => {
    const writer = startWriter();
    const reached = (path) => existsSync(join(dataDir, path));
    while (!reached(sign) && !reached("run/database.sock")) await Bun.sleep(1);
    await writer.kill();

    const migrations = await withDatabase((sql) => sql`select from drizzle.__drizzle_migrations`);
    expect(migrations.length).toBeGreaterThan(0);
    expect(reached("postgres.new")).toBe(false);
  });

  test.each([
    [
      "written by another PostgreSQL",
      "PG_VERSION",
      /written by PostgreSQL 18.*Nothing was changed/,
    ],
    ["that is not a database", "holiday.txt", /not a database.*Nothing was changed/],
  ])("leaves alone a folder %s", async (_kind, file, message) => {
    await Bun.write(join(dataDir, "postgres", file), "18\n");
    await expect(openDatabase({ dataDir })).rejects.toThrow(message);
    expect(readdirSync(dataDir, { recursive: true }).sort()).toEqual([
      "postgres",
      `postgres/${file}`,
    ]);
  });

  test.if(process.getuid?.() === 0)("is not opened by root for another user", async () => {
    await Bun.write(join(dataDir, "postgres/PG_VERSION"), POSTGRES_MAJOR);
    chownSync(join(dataDir, "postgres"), 1234, 1234);
    await expect(openDatabase({ dataDir })).rejects.toThrow(/belongs to user 1234.*sudo -u/);
    expect(readdirSync(join(dataDir, "postgres"))).toEqual(["PG_VERSION"]);
  });

  test("reports damaged files in one line, and lets go of the folder", async () => {
    await withDatabase(() => {});
    writeFileSync(join(dataDir, "postgres/global/pg_control"), "damaged");
    for (const _attempt of [1, 2]) {
      await expect(openDatabase({ dataDir })).rejects.toThrow(/^Cannot open the database in .+$/);
    }
  });

  test("names a data folder that cannot be made", async () => {
    writeFileSync(join(dataDir, "file"), "");
    await expect(openDatabase({ dataDir: join(dataDir, "file/data") })).rejects.toThrow(
      /^Cannot write to the data folder .*file\/data .*DATA_DIR/,
    );
  });

  test.each([
    ["a short path", "data"],
    ["a path too long for a socket, with spaces", join("long name ".repeat(12), "é".repeat(60))],
  ])("listens in an owner-only folder, which it removes, at %s", async (_kind, name) => {
    const folder = join(dataDir, name);
    const sockets = await withDatabase(async (sql) => {
      const socketFolder = dirname(socketPath(folder, "database"));
      expect([...(await sql`select 1 as one`)]).toEqual([{ one: 1 }]);
      expect(statSync(socketFolder).mode & 0o777).toBe(0o700);
      return socketFolder;
    }, folder);
    expect(existsSync(sockets)).toBe(false);
  });

  test("wins back the space of deleted rows when vacuumed", async () => {
    await withDatabase(async (sql) => {
      const size = async () => (await sql`select pg_relation_size('note')::int as n`)[0].n;
      await sql`create table note as select generate_series(1, 10000)`;
      await sql`delete from note`;
      expect(await size()).toBeGreaterThan(0);
      await vacuum(sql);
      expect(await size()).toBe(0);
    });
  });
});
