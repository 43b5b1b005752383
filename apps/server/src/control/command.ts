import { RateLimitError, RefusalError } from "@flights/api/errors";
import type { Services } from "@flights/api/services";
import type { OpenDatabase } from "@flights/db/database";
import { countDueMigrations } from "@flights/db/migrations";
import { z } from "zod";
import { StartError } from "../start-error";

export const serverInfoSchema = z.object({ pid: z.number(), url: z.string(), version: z.string() });

export type ServerInfo = z.output<typeof serverInfoSchema>;

export interface CommandContext {
  database: OpenDatabase;
  /** Absent when the command has opened the database itself. */
  server?: ServerInfo;
  services(): Promise<Services>;
}

/** Work on the database that runs alike in the command's own process and inside a server. */
export interface Command<Input, Output> {
  name: string;
  input: z.ZodType<Input>;
  output: z.ZodType<Output>;
  /** One that only looks leaves migrations to the next server that starts. */
  migrates: boolean;
  /** How long to wait for a server to run it, if that may be longer than most take. */
  patienceMinutes?: number;
  run(input: Input, context: CommandContext): Promise<Output>;
}

/** For a command that does not migrate, but can read only this release's tables. */
export async function requireMigrated({ db }: OpenDatabase): Promise<void> {
  if ((await countDueMigrations(db)) === 0) return;
  throw new StartError(
    "The database has migrations due, and this command changes nothing. Start this release of Flights once, then try again.",
  );
}

/** A service's refusal is for the operator to read. Any other failure is a bug, and stays one. */
export function explainRefusal(cause: unknown): never {
  if (!(cause instanceof RefusalError || cause instanceof RateLimitError)) throw cause;
  throw new StartError(cause.message, { cause });
}
