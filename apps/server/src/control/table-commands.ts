import { COMMAND_LINE } from "@flights/api/admin/audit";
import {
  editionKeySchema,
  exportedSchema,
  previewsSchema,
  tableListSchema,
} from "@flights/api/tables/schemas";
import type { TablesService } from "@flights/api/tables/service";
import { z } from "zod";
import { type Command, explainRefusal, requireMigrated } from "./command";

function tableCommand<Input, Output>(
  verb: "list" | "export" | "check" | "add" | "remove",
  input: z.ZodType<Input>,
  output: z.ZodType<Output>,
  act: (tables: TablesService, input: Input) => Promise<Output>,
): Command<Input, Output> {
  const migrates = verb === "add" || verb === "remove";
  return {
    name: `tables-${verb}`,
    input,
    output,
    migrates,
    async run(request, { database, services }): Promise<Output> {
      if (!migrates) await requireMigrated(database);
      return act((await services()).tables, request).catch(explainRefusal);
    },
  };
}

/** The file itself is sent, since the server may not see the paths that the command does. */
const fileSchema = z.object({ base64: z.string() });

export const TABLE_COMMANDS = {
  list: tableCommand("list", z.object({}), tableListSchema, (tables) => tables.list()),
  export: tableCommand("export", z.object({ name: z.string() }), exportedSchema, (tables, input) =>
    tables.export(input.name),
  ),
  check: tableCommand("check", fileSchema, previewsSchema, (tables, { base64 }) =>
    tables.check(base64),
  ),
  add: tableCommand("add", fileSchema, previewsSchema, (tables, { base64 }) =>
    tables.add(COMMAND_LINE, base64),
  ),
  remove: tableCommand("remove", editionKeySchema, z.null(), (tables, key) =>
    tables.remove(COMMAND_LINE, key),
  ),
};
