import { expect, test } from "bun:test";
import { fstatSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ensureCluster, POSTGRES_MAJOR } from "./cluster";
import { openSyncedPglite } from "./synced-pglite";

test("every commit syncs the write-ahead log, on the PostgreSQL major that we expect", async () => {
  const folder = mkdtempSync(join(tmpdir(), "flights-db-"));
  const cluster = join(folder, "postgres");
  const syncedFiles = [];
  await ensureCluster(cluster);
  const db = await openSyncedPglite(cluster, {
    sync: (file) => syncedFiles.push(fstatSync(file).ino),
  });
  try {
    await db.exec("create table note (id int)");
    const { rows } = await db.query(
      "select pg_walfile_name(pg_current_wal_lsn()) as log, current_setting('server_version') as version",
    );
    const log = statSync(join(cluster, "pg_wal", rows[0].log)).ino;

    for (let id = 0; id < 20; id++) {
      syncedFiles.length = 0;
      await db.query("insert into note values ($1)", [id]);
      expect(syncedFiles).toContain(log);
    }
    expect(rows[0].version).toStartWith(`${POSTGRES_MAJOR}.`);
  } finally {
    await db.close();
    rmSync(folder, { recursive: true });
  }
}, 60_000);
