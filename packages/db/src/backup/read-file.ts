import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { pipeline, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { BackupError } from "../errors";
import { explainFileError } from "./file-errors";
import {
  BATCH_BYTES,
  FORMAT_VERSION,
  type Header,
  headerSchema,
  type Section,
  sectionSchema,
  signatureSchema,
  trailerSchema,
} from "./format";

/** Longer than any row of ours. Without it, a file with no line breaks would be read whole. */
const MAX_LINE_LENGTH = 64_000_000;

const GZIP_SIGNATURE = [0x1f, 0x8b];

/** Some of a section's rows, still as JSON. Every section has a batch, if only an empty one. */
export interface Batch {
  section: Section;
  rows: string[];
}

/** Reads the first line alone. Throws for anything but a backup in a format that we can read. */
export async function readHeader(file: string): Promise<Header> {
  for await (const [first = ""] of readLines(file)) {
    const value = parseJson(first);
    const signature = signatureSchema.safeParse(value).data;
    if (!signature) break;
    if (signature.version > FORMAT_VERSION) throw fromNewerRelease(file, signature.release);
    const header = headerSchema.safeParse(value).data;
    if (!header) throw damaged(file, "its first line is incomplete");
    return header;
  }
  throw notABackup(file);
}

/** The checksum is judged last, so nothing may be kept until this has run to its end. */
export async function* readBatches(file: string): AsyncGenerator<Batch> {
  const hash = createHash("sha256");
  let batch: Batch | undefined;
  let size = 0;
  let lineNumber = 0;
  let checksum: string | undefined;

  for await (const lines of readLines(file)) {
    for (const line of lines) {
      lineNumber += 1;
      if (checksum !== undefined) throw damaged(file, "it goes on after its checksum");
      if (batch && line.startsWith("[")) {
        batch.rows.push(line);
        size += line.length;
      } else if (lineNumber > 1) {
        if (batch) yield batch;
        const value = parseJson(line);
        checksum = trailerSchema.safeParse(value).data?.sha256;
        if (checksum !== undefined) continue;
        const section = sectionSchema.safeParse(value).data;
        if (!section) throw damaged(file, `line ${lineNumber} cannot be read`);
        [batch, size] = [{ section, rows: [] }, 0];
      }
      hash.update(`${line}\n`);
      if (batch && size >= BATCH_BYTES) {
        yield batch;
        [batch, size] = [{ section: batch.section, rows: [] }, 0];
      }
    }
  }
  if (checksum === undefined) throw cutShort(file);
  if (checksum !== hash.digest("hex")) throw damaged(file, "its checksum does not match");
}

/** Only a line feed ends a line. Readline would also break at separators that JSON leaves bare. */
async function* readLines(file: string): AsyncGenerator<string[]> {
  let rest = "";
  try {
    const text = (await openUnzipped(file)).setEncoding("utf8");
    for await (const chunk of text as AsyncIterable<string>) {
      const lines = chunk.split("\n");
      lines[0] = rest + lines[0];
      rest = lines.pop() ?? "";
      if (rest.length > MAX_LINE_LENGTH) throw notABackup(file);
      if (lines.length > 0) yield lines;
    }
  } catch (error) {
    throw explainReadError(file, error as NodeJS.ErrnoException);
  }
}

/** A browser or an operator may have unzipped it already. The checksum holds either way. */
async function openUnzipped(file: string): Promise<Readable> {
  const found = await stat(file);
  if (!found.isFile() && !found.isDirectory()) {
    throw new BackupError(`${file} must be a file, since a restore reads it twice.`);
  }
  const start = await Bun.file(file).slice(0, GZIP_SIGNATURE.length).bytes();
  if (!Bun.deepEquals([...start], GZIP_SIGNATURE)) return createReadStream(file);
  // A failure of either stream is thrown to whoever reads the last.
  return pipeline(createReadStream(file), createGunzip(), () => {});
}

function explainReadError(file: string, error: NodeJS.ErrnoException): Error {
  if (error instanceof BackupError) return error;
  if (error.code === "Z_BUF_ERROR") return cutShort(file);
  if (error.code?.startsWith("Z_")) return damaged(file, "it does not decompress");
  return new BackupError(`Cannot read ${file}: ${explainFileError(error)}.`, { cause: error });
}

function parseJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

export const fromNewerRelease = (file: string, release: string): BackupError =>
  new BackupError(`${file} is from a newer release of Flights (${release}). Upgrade to read it.`);

const damaged = (file: string, sign: string): BackupError =>
  new BackupError(`${file} is damaged: ${sign}.`);

const cutShort = (file: string): BackupError =>
  new BackupError(`${file} is cut short: its end is missing.`);

const notABackup = (file: string): BackupError =>
  new BackupError(`${file} is not a Flights backup.`);
