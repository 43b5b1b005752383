import { resolve } from "node:path";
import { holdingSchema } from "@flights/api/bitre/schemas";
import { lastRunsSchema, readLastRuns } from "@flights/db/backup/runs";
import { hasBitreTables, listBitreHoldings } from "@flights/db/queries/bitre";
import { databaseReportSchema, reportOnDatabase } from "@flights/db/report";
import { z } from "zod";
import { type Command, serverInfoSchema } from "../control/command";
import { requireDatabase, runCommand } from "../control/run-command";
import type { Settings } from "../settings";

const reportSchema = z.object({
  /** The process that holds the embedded database, if one does. */
  server: serverInfoSchema.optional(),
  database: databaseReportSchema,
  bitre: z.array(holdingSchema),
  backups: lastRunsSchema,
});

type Report = z.output<typeof reportSchema>;

export interface Status extends Report {
  /** Where the embedded database is. Absent for a PostgreSQL server. */
  dataDir?: string;
}

export const STATUS_COMMAND: Command<null, Report> = {
  name: "status",
  input: z.null(),
  output: reportSchema,
  migrates: false,
  run: async (_input, { server, database }) => ({
    server,
    database: await reportOnDatabase(database.client),
    bitre: (await hasBitreTables(database.db)) ? await listBitreHoldings(database.db) : [],
    backups: await readLastRuns(database.db),
  }),
};

export async function readStatus(settings: Settings): Promise<Status> {
  requireDatabase(settings);
  const report = await runCommand(settings, STATUS_COMMAND, null);
  return settings.DATABASE_URL ? report : { dataDir: resolve(settings.DATA_DIR), ...report };
}
