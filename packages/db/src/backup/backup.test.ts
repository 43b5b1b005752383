import { afterAll, beforeAll, describe, expect, setDefaultTimeout, test } from "bun:test";
import { createHash } from "node:crypto";
import {
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { z } from "zod";
import { openDatabase } from "../database";
import { createJobs } from "../jobs/jobs";
import { applyMigrations, knownMigrations } from "../migrations";
import { scratchServerDatabase } from "../testing";
import { nameBackup, pruneFolder } from "./folder";
import { restoreBackup } from "./restore";
import { readLastRuns } from "./runs";
import { takeBackup } from "./take-backup";
import { upgrade } from "./upgrade";
import { writeBackupFile } from "./write-file";

setDefaultTimeout(120_000);

const AWKWARD = [
  "",
  "null",
  "a\nb\r\n\t",
  "\u2028\u2029\u0085",
  `'"\\ \\N $1 ?`,
  '["x"]',
  "Hōkūle‘a 東京 🛫",
  "'); drop table users; --",
  "é".repeat(700_000),
];
const serverUrl = process.env.TEST_DATABASE_URL;
const root = mkdtempSync(join(tmpdir(), "flights-backup-"));
const policy = { folder: join(root, "backups"), automatic: true, keepDays: 14, release: "1.2.3" };
const original = join(root, "original.gz");
const cleanUp = new AsyncDisposableStack();
let source;
let expected;

const backUp = (database, file, more) => takeBackup(database, { file, release: "1.2.3", ...more });

async function withDatabase(options, work) {
  const database = await openDatabase(options);
  return Promise.resolve(work(database)).finally(database.close);
}

async function serverDatabase() {
  const { options, remove } = await scratchServerDatabase(serverUrl);
  cleanUp.defer(remove);
  return options;
}

/** Every row of every table there is, with generated columns, and every key and index. */
async function contents({ client }) {
  const tables = await client`select tablename from pg_tables where schemaname = 'public'`;
  const found = {};
  await client.begin(async (tx) => {
    await tx`set local timezone = 'UTC'`;
    for (const { tablename } of tables) {
      const rows = await tx`select to_jsonb(it)::text as row from ${tx(tablename)} it`;
      found[tablename] = rows.map(({ row }) => row).sort();
    }
  });
  const keys = await client`
    select conname || ' ' || pg_get_constraintdef(oid) as key from pg_constraint
    where contype in ('f', 'p', 'u') and connamespace = 'public'::regnamespace
    union all select indexdef from pg_indexes where schemaname = 'public'`;
  return { ...found, keys: keys.map(({ key }) => key).sort() };
}

function startQueue({ db, embedded }, run) {
  const jobs = createJobs({ db, shared: !embedded, pollSeconds: 0.1, onError: () => {} });
  const queue = jobs.define({
    name: "letters",
    payload: z.object({ text: z.string() }),
    concurrency: 1,
    run,
  });
  return { jobs, queue };
}

/** The original with its text changed, under a checksum that matches. */
function forge(name, change) {
  const body = change(
    gunzipSync(readFileSync(original))
      .toString()
      .replace(/\{"sha256.*\n/, ""),
  );
  const sha256 = createHash("sha256").update(body).digest("hex");
  writeFileSync(join(root, name), gzipSync(`${body}${JSON.stringify({ sha256 })}\n`));
  return join(root, name);
}

beforeAll(async () => {
  source = cleanUp.adopt(await openDatabase({ dataDir: join(root, "source") }), (it) => it.close());
  const { client, db } = source;
  for (const [index, text] of AWKWARD.entries()) {
    await client`insert into secrets values (${`key ${index}`}, ${text})`;
  }
  const [user] =
    await client`insert into users (email, created_at) values ('kim@example.com', now()) returning id`;
  await client`
      insert into audit_log (actor_id, actor_label, action, target_label, created_at)
      select ${user.id}, 'Kim', 'user.update', n, '2026-01-02 03:04:05.678901+10' from generate_series(1, 3) n`;
  await client`delete from audit_log where id = 3`;
  await client`
      insert into recorded_fares (origin, destination, cabin, departure_date, return_date, seen_on, seen_at, source, basis, minor)
      select 'SYD', 'MEL', 'economy', date '2026-01-01' + n, case when n % 2 = 0 then date '2040-01-01' end, '2026-01-01', now(), 'test', 'seen', n
      from generate_series(1, 3000) n`;
  await client`
      insert into deliveries (id, subject_id, kind, channel, destination, message, status, outcome, created_at, updated_at)
      select gen_random_uuid(), '', '', 'email', '', message::jsonb, 'queued', '', now(), now()
      from (values (null), ('null'), ('"text"'), ('{"a\\n": [12345678901234567890.10]}')) as it (message)`;

  const { jobs, queue } = startQueue(source, async () => {});
  await jobs.start();
  await queue.enqueue(db, [
    { payload: { text: AWKWARD[4] }, key: "due", delaySeconds: 3600 },
    { payload: { text: "later" }, key: "later", delaySeconds: 3600, priority: 3, group: "host" },
  ]);
  await jobs.stop();
  await client`update pgboss.job set state = 'active', start_after = '2020-01-01' where singleton_key = 'due'`;

  expected = await contents(source);
  await backUp(source, original);
});

afterAll(async () => {
  await cleanUp.disposeAsync();
  rmSync(root, { recursive: true });
});

test("a backup names every table, and is its owner's alone", () => {
  const text = gunzipSync(readFileSync(original)).toString();
  const tables = [...text.matchAll(/^\{"table":"(\w+)"/gm)].map(([, name]) => name);
  expect([...tables, "keys"].sort()).toEqual(Object.keys(expected).sort());
  expect(statSync(original).mode & 0o777).toBe(0o600);
});

test("migrations make nothing that a backup would miss, or that a restore would trip on", async () => {
  // To add a type, a function, a view or a lone sequence, first teach the backup about it.
  const others = await source.client`
    select pg_describe_object(classid, objid, 0) as name from pg_depend
    where refclassid = 'pg_namespace'::regclass and refobjid = 'public'::regnamespace
      and not exists (select from pg_class where oid = objid and relkind = 'r')
      and not exists (select from pg_depend owned where owned.objid = pg_depend.objid and owned.refobjsubid > 0)`;
  expect([...others]).toEqual([]);
});

test.each([
  ["writes", "select"],
  ["writes and checkpoints", "checkpoint"],
])("a backup from a working copy is one moment's data, amid %s", async (_amid, between) => {
  const { client } = source;
  await client`delete from secrets where name like 'step %'`;
  const file = join(root, "busy.gz");
  let finished = false;
  const backup = backUp(source, file, { copyAboveBytes: 0 }).finally(() => (finished = true));
  // Each step changes two tables, which are copied at different times.
  for (let step = 1; !finished; step += 1) {
    await client`
      with added as (insert into secrets values (${`step ${step}`}, ''))
      update recorded_fares set airline = ${`latest ${step}`} where minor % 100 = 0`;
    await client.unsafe(between);
    await Bun.sleep(20);
  }
  await backup;

  const text = gunzipSync(readFileSync(file)).toString();
  const steps = text.match(/"step \d+"/g).length;
  expect(text.match(/latest \d+/g)).toEqual(Array(30).fill(`latest ${steps}`));
  expect(existsSync(join(source.dataDir, "backup-copy"))).toBe(false);
});

test("data, counters and waiting jobs survive a trip through each kind of database", async () => {
  const stops = [...(serverUrl ? [await serverDatabase()] : []), { dataDir: join(root, "new") }];
  // As a browser may leave a download.
  let file = join(root, "unzipped.ndjson");
  writeFileSync(file, gunzipSync(readFileSync(original)));
  for (const [index, options] of stops.entries()) {
    expect(await restoreBackup(options, policy, file)).toMatchObject({ jobs: 2, safetyCopy: null });
    file = join(root, `stop-${index}.gz`);
    await withDatabase(options, async (database) => {
      const { client } = database;
      expect(await contents(database)).toEqual(expected);
      await backUp(database, file);
      expect([...(await client`select nextval('audit_log_id_seq')::int as id`)]).toEqual([
        { id: 4 },
      ]);

      const ran = Promise.withResolvers();
      const { jobs } = startQueue(database, async (payload) => ran.resolve(payload));
      await jobs.start();
      expect(await ran.promise).toEqual({ text: AWKWARD[4] });
      await jobs.stop();
      const waiting = await client`
        select singleton_key, priority, group_id from pgboss.job where start_after > now() + interval '30 minutes'`;
      expect([...waiting]).toEqual([{ singleton_key: "later", priority: 3, group_id: "host" }]);
    });
  }
});

describe.each(serverUrl ? ["embedded", "server"] : ["embedded"])("on the %s database", (kind) => {
  const older = join(root, `older-${kind}.gz`);
  let options;

  test("an older release's data is backed up before it is migrated, or else left alone", async () => {
    options = kind === "server" ? await serverDatabase() : { dataDir: join(root, "older") };
    await withDatabase({ ...options, migrate: false }, async (database) => {
      await database.db.transaction((tx) => applyMigrations(tx, knownMigrations().slice(0, 2)));
      await database.client`insert into secrets values ('key', 'old')`;
      await database.client`create table operators_own as select 'mine' as note`;
      await backUp(database, older);
      const nowhere = { ...policy, folder: join(original, "backups") };
      await expect(upgrade(database, nowhere)).rejects.toThrow(
        /before it is migrated.*not a folder.*BACKUP_DIR/,
      );
    });

    await withDatabase({ ...options, backups: policy }, async ({ db, client }) => {
      const { last } = await readLastRuns(db);
      expect(last).toMatchObject({ reason: "before-migration", bytes: statSync(last.file).size });
      const [header] = gunzipSync(readFileSync(last.file)).toString().split("\n");
      expect(JSON.parse(header).migrations).toHaveLength(2);
      await client`update secrets set value = 'new'`;
      await expect(restoreBackup(options, policy, older)).rejects.toThrow("Stop it, then restore");
    });
  });

  test("a restore that fails midway changes nothing, and an older backup is migrated on", async () => {
    const orphaned = forge("orphaned.gz", (text) => text.replace(/^\[.*kim@example.com.*\n/m, ""));
    await expect(restoreBackup(options, policy, orphaned)).rejects.toThrow(/violates foreign key/);

    const { safetyCopy } = await restoreBackup(options, policy, older);
    const replaced = gunzipSync(readFileSync(safetyCopy)).toString();
    expect(replaced).toContain('\n["key","new"]\n');
    expect(replaced).not.toMatch(/key 0|later|operators_own/);
    await withDatabase({ ...options, migrate: false }, async (database) => {
      const found = await contents(database);
      expect(found).toMatchObject({
        secrets: ['{"name": "key", "value": "old"}'],
        operators_own: ['{"note": "mine"}'],
        recorded_fares: [],
        keys: expected.keys,
      });
      await database.client`insert into drizzle.__drizzle_migrations (hash, created_at) values ('', 1)`;
      await expect(backUp(database, older)).rejects.toThrow("newer release");
      await expect(upgrade(database)).rejects.toThrow(/newer release.*Nothing was changed/);
    });
  });
});

describe.if(Boolean(serverUrl))("on a shared server", () => {
  test("a view of the operator's stops a restore, and is named", async () => {
    const options = await serverDatabase();
    await withDatabase(
      options,
      ({ client }) => client`create view mine as select email from users`,
    );
    await expect(restoreBackup(options, policy, original)).rejects.toThrow(
      "view mine depends on table users",
    );
  });

  test("a backup that begins during a migration has every row", async () => {
    const file = join(root, "amid-migration.gz");
    await withDatabase(await serverDatabase(), async (database) => {
      const { db, client } = database;
      await client`insert into secrets values ('key', 'kept')`;
      const waiting = () => client`
        select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
      const { backup } = await db.transaction(async (tx) => {
        await applyMigrations(tx, []);
        await tx.execute("alter table secrets alter value type varchar(99)");
        const backup = backUp(database, file);
        while ((await waiting()).length === 0) await Bun.sleep(10);
        return { backup };
      });
      await backup;
    });
    expect(gunzipSync(readFileSync(file)).toString()).toContain('["key","kept"]');
  });
});

describe("a restore refuses, before it opens the database,", () => {
  const saved = (bytes) => {
    writeFileSync(join(root, "bad.gz"), bytes);
    return join(root, "bad.gz");
  };
  const bytes = () => readFileSync(original);
  const edited = (change) => saved(gzipSync(change(gunzipSync(bytes()).toString())));
  const flipped = (at) => saved(bytes().map((byte, index) => (index === at ? ~byte : byte)));

  test.each([
    ["a missing file", () => join(root, "absent"), /no such file/],
    ["a folder", () => root, /it is a folder/],
    ["a device or a pipe", () => "/dev/null", /must be a file/],
    ["an empty file", () => saved(""), /not a Flights backup/],
    ["plain text", () => saved("-- PostgreSQL database dump\n"), /not a Flights backup/],
    ["another gzipped file", () => saved(gzipSync("a,b\n")), /not a Flights backup/],
    ["half a file", () => saved(bytes().subarray(0, bytes().length / 2)), /cut short/],
    ["a file without its last byte", () => saved(bytes().subarray(0, -1)), /cut short/],
    ["a flipped byte", () => flipped(bytes().length >> 1), /damaged/],
    [
      "an edited row",
      () => edited((text) => text.replace("kim@", "kit@")),
      /checksum does not match/,
    ],
    ["no checksum", () => edited((text) => text.replace(/\{"sha256.*\n/, "")), /cut short/],
    ["two files joined", () => saved(Buffer.concat([bytes(), bytes()])), /after its checksum/],
    [
      "a newer format",
      () => forge("bad.gz", (text) => text.replace('"version":1', '"version":2')),
      /newer release of Flights \(1.2.3\)/,
    ],
    [
      "newer tables",
      () => forge("bad.gz", (text) => text.replace("]}", ",9999999999999]}")),
      /newer release/,
    ],
  ])("%s", async (_kind, make, cause) => {
    const dataDir = join(root, "untouched");
    await expect(restoreBackup({ dataDir }, policy, make())).rejects.toThrow(cause);
    expect(existsSync(dataDir)).toBe(false);
  });
});

test("a write that fails midway leaves the earlier file, and no other", async () => {
  const folder = mkdtempSync(join(root, "full-"));
  writeFileSync(join(folder, "backup.gz"), "earlier");
  async function* failing() {
    yield "a line\n";
    throw new Error("no more");
  }
  await expect(writeBackupFile(join(folder, "backup.gz"), failing())).rejects.toThrow("no more");
  expect(readdirSync(folder)).toEqual(["backup.gz"]);
  expect(readFileSync(join(folder, "backup.gz"), "utf8")).toBe("earlier");
});

test("a process that stops during a backup leaves no draft", async () => {
  const folder = mkdtempSync(join(root, "stopped-"));
  const script = `
    import { readdirSync } from "node:fs";
    import { writeBackupFile } from ${JSON.stringify(join(import.meta.dir, "write-file"))};
    await writeBackupFile("backup.gz", (async function* () {
      while (readdirSync(".").length === 0) await Bun.sleep(1);
      process.exit(3);
    })());`;
  expect(await Bun.spawn([process.execPath, "--eval", script], { cwd: folder }).exited).toBe(3);
  expect(readdirSync(folder)).toEqual([]);
});

test.each([
  ["those within the period", [1, 5, 13, 15, 40], [1, 5, 13]],
  ["the newest two, however old", [0, 30, 31], [0, 30]],
])("pruning keeps %s, and files that are not its own", async (_what, ages, kept) => {
  const own = { ...policy, folder: mkdtempSync(join(root, "prune-")) };
  const now = new Date();
  const daysAgo = (days) => new Date(now.getTime() - days * 86_400_000);
  const named = (days, suffix = "") => nameBackup(own, "nightly", daysAgo(days)) + suffix;
  const files = [
    ...ages.map((days) => [days]),
    [2, ".ab.partial"],
    [0, ".cd.partial"],
    [99, ".keep"],
  ];
  for (const [days, suffix] of files) {
    writeFileSync(named(days, suffix), "");
    utimesSync(named(days, suffix), now, daysAgo(days));
  }
  await pruneFolder(own, now);
  expect(
    readdirSync(own.folder)
      .map((name) => join(own.folder, name))
      .sort(),
  ).toEqual(
    [...kept.map((days) => named(days)), named(0, ".cd.partial"), named(99, ".keep")].sort(),
  );
});
