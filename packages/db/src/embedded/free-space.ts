import { statfsSync } from "node:fs";
import { DatabaseOpenError } from "../errors";

/** PostgreSQL stops if it cannot add a file to its log, and each is 16 MB. */
const RESERVE_MB = 32;
const MB = 1024 * 1024;

/** Says how little space is left for this folder, or undefined if there is enough. */
export function shortage(folder: string): string | undefined {
  try {
    const { bavail, bsize, blocks } = statfsSync(folder);
    const freeMb = Math.floor((bavail * bsize) / MB);
    // Some network file systems report no size at all.
    if (blocks === 0 || freeMb >= RESERVE_MB) return undefined;
    return `${freeMb} MB is free, and the database needs ${RESERVE_MB} MB`;
  } catch {
    return undefined;
  }
}

export function fullDiskError(dataDir: string): DatabaseOpenError | undefined {
  const left = shortage(dataDir);
  if (!left) return undefined;
  return new DatabaseOpenError(
    `The disk that holds ${dataDir} is full: ${left}. Free some space, then start again. Delete nothing from its postgres folder, which holds all that was saved.`,
  );
}
