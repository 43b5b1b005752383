import { healthSchema } from "@flights/api/monitoring/schemas";
import { accessSchema, readAccess } from "@flights/db/access";
import { DatabaseOpenError } from "@flights/db/errors";
import { countDueMigrations } from "@flights/db/migrations";
import { activeAdminIds } from "@flights/db/queries/admins";
import { databaseReportSchema, reportOnDatabase } from "@flights/db/report";
import { z } from "zod";
import { type Command, type CommandContext, serverInfoSchema } from "../control/command";

const contentsSchema = z.object({
  admins: z.number(),
  health: healthSchema.pick({ concerns: true, backups: true, tables: true }),
});

const stateSchema = z.object({
  report: databaseReportSchema,
  /** Null when a newer release has migrated the database. */
  migrationsDue: z.number().nullable(),
  /** Null unless the tables are this release's. */
  contents: contentsSchema.nullable(),
});

const inspectionSchema = z.object({
  server: serverInfoSchema.optional(),
  access: accessSchema,
  /** Null when the tables are another user's. */
  state: stateSchema.nullable(),
});

export type Contents = z.output<typeof contentsSchema>;
export type State = z.output<typeof stateSchema>;
export type Inspection = z.output<typeof inspectionSchema>;

async function readState({ database: { db, client }, services }: CommandContext): Promise<State> {
  const report = await reportOnDatabase(client);
  const migrationsDue = await countDueMigrations(db).catch((error: unknown) => {
    if (error instanceof DatabaseOpenError) return null;
    throw error;
  });
  if (migrationsDue !== 0) return { report, migrationsDue, contents: null };
  const admins = (await activeAdminIds(db)).length;
  const { tables, monitoring } = await services();
  // Only a server has loaded them already.
  await tables.load();
  return { report, migrationsDue, contents: { admins, health: await monitoring.health() } };
}

/** It only reads. */
export const INSPECT_DATABASE: Command<null, Inspection> = {
  name: "doctor",
  input: z.null(),
  output: inspectionSchema,
  migrates: false,
  patienceMinutes: 0.5,
  async run(_input, context): Promise<Inspection> {
    const access = await readAccess(context.database.client);
    const state = access.tablesOfOthers > 0 ? null : await readState(context);
    return { server: context.server, access, state };
  },
};
