import { DrizzleQueryError } from "drizzle-orm";

/** The database cannot be opened. The message is one line for the operator, with no secret in it. */
export class DatabaseOpenError extends Error {
  override readonly name: string = "DatabaseOpenError";
}

/** Another process holds the embedded database. */
export class DatabaseLockedError extends DatabaseOpenError {
  override readonly name: string = "DatabaseLockedError";
}

/** A backup cannot be written or restored. The message is one line for the operator. */
export class BackupError extends Error {
  override readonly name: string = "BackupError";
}

/** The innermost cause, on one line: drivers wrap the words that say what went wrong. */
export function rootMessage(error: unknown): string {
  if (error instanceof AggregateError && error.errors.length > 0) {
    return rootMessage(error.errors[0]);
  }
  if (error instanceof Error && error.cause !== undefined) return rootMessage(error.cause);
  return String(error instanceof Error ? error.message : error).replace(/\s+/g, " ");
}

/** An error fit for the log. A failed query's lists its values, which may be hashes or keys. */
export function withoutValues(error: unknown): unknown {
  if (!(error instanceof DrizzleQueryError)) return error;
  return new Error(`${rootMessage(error.cause)}, in: ${error.query}`);
}

/** What keeps a working database from serving: too much work, no answer, or no room to write. */
export type DatabaseTrouble = "busy" | "database_unavailable" | "disk_full";

/** The query was sound, and may work later. */
export class DatabaseTroubleError extends Error {
  override readonly name: string = "DatabaseTroubleError";
  readonly trouble: DatabaseTrouble;

  constructor(trouble: DatabaseTrouble, message: string) {
    super(message);
    this.trouble = trouble;
  }
}

/** Looks through the errors that wrap it. */
export function troubleIn(error: unknown): DatabaseTrouble | undefined {
  if (error instanceof DatabaseTroubleError) return error.trouble;
  return error instanceof Error ? troubleIn(error.cause) : undefined;
}

/** A `catch` for work that can be done without, while the database is in trouble. */
export function despiteTrouble<Fallback>(fallback: Fallback): (error: unknown) => Fallback {
  return (error) => {
    if (troubleIn(error)) return fallback;
    throw error;
  };
}
