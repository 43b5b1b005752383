import { existsSync } from "node:fs";
import { lstat, mkdir, open, readdir, rename, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { DatabaseOpenError } from "../errors";
import { SEED_FILE } from "../resources";

/** The PostgreSQL major inside the pinned PGlite. Another major's files cannot be opened. */
export const POSTGRES_MAJOR = "19";

const SYNC_BATCH_SIZE = 64;
const ROOT_ID = 0;

export function clusterFolder(dataDir: string): string {
  return join(dataDir, "postgres");
}

export function hasCluster(dataDir: string): boolean {
  return existsSync(clusterFolder(dataDir));
}

/** Refuses a cluster that this version cannot open, before anything is written to it. */
export async function checkCluster(clusterDir: string): Promise<void> {
  if (!existsSync(clusterDir)) return;
  const versionFile = Bun.file(join(clusterDir, "PG_VERSION"));
  if (!(await versionFile.exists())) {
    throw new DatabaseOpenError(
      `${clusterDir} is not a database: it has no PG_VERSION file. Nothing was changed.`,
    );
  }
  const major = (await versionFile.text()).trim();
  if (major !== POSTGRES_MAJOR) {
    throw new DatabaseOpenError(
      `${clusterDir} was written by PostgreSQL ${major}, but this version of Flights embeds ${POSTGRES_MAJOR}. Nothing was changed. To carry the data over: (1) with the release that wrote it, run "flights backup FILE"; (2) move ${clusterDir} elsewhere; (3) with this release, run "flights restore FILE".`,
    );
  }
}

/**
 * Root's new files would shut the owner out of their own database. Some volumes give every file
 * one owner, so what counts is who owns `madeByUs`, a file that this process has just made there.
 */
export async function refuseToWriteAsRoot(clusterDir: string, madeByUs: string): Promise<void> {
  const [{ uid: owner }, { uid: writer }] = await Promise.all([stat(clusterDir), lstat(madeByUs)]);
  if (writer !== ROOT_ID || owner === ROOT_ID) return;
  throw new DatabaseOpenError(
    `${clusterDir} belongs to user ${owner}, who could not open it once root had. Nothing was changed. Run Flights as that user, with "sudo -u '#${owner}'", or give the folder to root.`,
  );
}

/** Builds the cluster aside and renames it into place, so a kill leaves all of it or none. */
export async function ensureCluster(clusterDir: string): Promise<void> {
  if (existsSync(clusterDir)) return;
  const draft = `${clusterDir}.new`;
  await rm(draft, { recursive: true, force: true });
  await mkdir(draft, { mode: 0o700 });
  await new Bun.Archive(await Bun.file(SEED_FILE).bytes()).extract(draft);

  const paths = [".", ...(await readdir(draft, { recursive: true }))];
  for (let start = 0; start < paths.length; start += SYNC_BATCH_SIZE) {
    const batch = paths.slice(start, start + SYNC_BATCH_SIZE);
    await Promise.all(batch.map((path) => syncToDisk(join(draft, path))));
  }
  await rename(draft, clusterDir);
  await syncToDisk(dirname(clusterDir));
}

export async function syncToDisk(path: string): Promise<void> {
  await using file = await open(path);
  await file.sync();
}
