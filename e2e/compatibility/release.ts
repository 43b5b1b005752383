import { readdirSync } from "node:fs";
import { join } from "node:path";
import { readBatches } from "@flights/db/backup/read-file";

export const RELEASES_FOLDER = join(import.meta.dir, "../../releases");
export const BACKUP_FILE = "backup.ndjson.gz";

type Caller = "traveller" | "guest" | "admin";

/** `install.json`: how to get into the backup's install, and what it said when it was made. */
export interface InstallRecord {
  now: string;
  /** The hash of each migration, in order. */
  migrations: string[];
  signIn: { email: string; password: string };
  totpSecret: string;
  recoveryCode: string;
  cookies: Record<Caller, string[]>;
  unsubscribeUrl: string;
  answers: { caller: Caller; path: string; input?: unknown; reply: unknown }[];
}

export function listReleases(): { version: string; folder: string }[] {
  return readdirSync(RELEASES_FOLDER, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => ({ version: name, folder: join(RELEASES_FOLDER, name) }));
}

/** A backup's rows by table, each keyed by column, and its waiting jobs' payloads by queue. */
export async function readBackup(file: string): Promise<Record<string, unknown[]>> {
  const contents: Record<string, unknown[]> = {};
  for await (const { section, rows } of readBatches(file)) {
    const name = "table" in section ? section.table : `queue ${section.queue}`;
    const read = rows.map((line) => {
      const values = JSON.parse(line);
      if ("queue" in section) return values[0];
      return Object.fromEntries(section.columns.map((column, index) => [column, values[index]]));
    });
    contents[name] = [...(contents[name] ?? []), ...read];
  }
  return contents;
}
