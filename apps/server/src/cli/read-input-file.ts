import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { explainFileError } from "@flights/db/backup/file-errors";
import { CsvError } from "@flights/providers/csv/csv-row";
import { MAX_CSV_BYTES, refuseOversize } from "@flights/providers/csv/read-csv";
import { StartError } from "../start-error";

/** A file that the operator names, up to the limit of an import. */
export async function readInputFile(path: string): Promise<Buffer> {
  try {
    refuseOversize((await stat(path)).size);
    // A pipe has no size, so reading stops one byte past the limit.
    const bytes = await buffer(createReadStream(path, { end: MAX_CSV_BYTES }));
    refuseOversize(bytes.length);
    return bytes;
  } catch (cause) {
    const problem =
      cause instanceof CsvError ? `. ${cause.message}` : `: ${explainFileError(cause)}.`;
    throw new StartError(`Cannot read ${path}${problem}`, { cause });
  }
}
