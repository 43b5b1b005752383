import { constants, existsSync } from "node:fs";
import { access, stat, statfs } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { explainFileError } from "@flights/db/backup/file-errors";
import { backupPolicy } from "../backup-policy";
import type { Settings } from "../settings";
import { toMegabytes } from "../status/describe-status";
import { type Check, failed, type Outcome, off, ok, warning } from "./check";

const GIGABYTE = 1e9;
/** A new embedded database takes about half of this. */
const LEAST_FREE_BYTES = 100e6;

function nearestExisting(path: string): string {
  return existsSync(path) ? path : nearestExisting(dirname(path));
}

async function findObstacle(path: string): Promise<string | undefined> {
  if (!(await stat(path)).isDirectory()) return `${path} is not a folder`;
  return access(path, constants.W_OK | constants.X_OK).then(() => undefined, explainFileError);
}

export function judgeSpace(folder: string, freeBytes: number, setting: string): Outcome {
  if (freeBytes >= GIGABYTE) return ok(`${folder}, ${(freeBytes / GIGABYTE).toFixed(1)} GB free.`);
  return (freeBytes < LEAST_FREE_BYTES ? failed : warning)(
    `${folder} has only ${toMegabytes(freeBytes)} free.`,
    `Free some space, or move it to a larger disk and set ${setting}.`,
  );
}

/** One that is not there yet is judged by where it would be made. */
async function checkFolder(folder: string, setting: string): Promise<Outcome> {
  const existing = nearestExisting(folder);
  const obstacle = await findObstacle(existing);
  if (obstacle) {
    return failed(
      `Cannot write to ${folder}: ${obstacle}.`,
      `Let this user write there, or set ${setting} to another folder.`,
    );
  }
  const { bavail, bsize, blocks } = await statfs(existing);
  const label = existing === folder ? folder : `${folder} (not made yet)`;
  // Some network file systems report no size at all.
  if (blocks === 0) return ok(`${label}, whose free space is unknown.`);
  return judgeSpace(label, bavail * bsize, setting);
}

export function folderChecks(settings: Settings): Check[] {
  return [
    {
      name: "Data folder",
      reads: ["DATA_DIR", "DATABASE_URL"],
      run: async () =>
        settings.DATABASE_URL
          ? off("The data is on the server in DATABASE_URL.")
          : checkFolder(resolve(settings.DATA_DIR), "DATA_DIR"),
    },
    {
      name: "Backup folder",
      reads: ["BACKUP_DIR", "AUTO_BACKUP"],
      run: async () =>
        settings.AUTO_BACKUP
          ? checkFolder(backupPolicy(settings).folder, "BACKUP_DIR")
          : off("AUTO_BACKUP is false."),
    },
  ];
}
