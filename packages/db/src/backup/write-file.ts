import { createHash } from "node:crypto";
import { createWriteStream } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { syncToDisk } from "../embedded/cluster";
import { removeOnExit } from "./remove-on-exit";

export const DRAFT_SUFFIX = ".partial";

/** Writes beside `file`, syncs and renames: the name never stands for less than a whole backup. */
export async function writeBackupFile(file: string, text: AsyncIterable<string>): Promise<void> {
  const draft = `${file}.${crypto.randomUUID().slice(0, 8)}${DRAFT_SUFFIX}`;
  using _tidy = removeOnExit(draft);
  try {
    const output = createWriteStream(draft, { flags: "wx", mode: 0o600 });
    await pipeline(withChecksum(text), createGzip(), output);
    await syncToDisk(draft);
    await rename(draft, file);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    throw error;
  }
  await syncToDisk(dirname(file));
}

async function* withChecksum(text: AsyncIterable<string>): AsyncGenerator<string> {
  const hash = createHash("sha256");
  for await (const part of text) {
    hash.update(part);
    yield part;
  }
  yield `${JSON.stringify({ sha256: hash.digest("hex") })}\n`;
}
