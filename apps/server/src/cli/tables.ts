import { editionKeySchema } from "@flights/api/tables/schemas";
import { countOf } from "@flights/core/format/words";
import { MAX_FILE_KB, TOO_LARGE } from "@flights/core/rewards/editions/editions";
import { defineCommand, type SubCommandsDef } from "citty";
import type { Command } from "../control/command";
import { requireDatabase, runCommand } from "../control/run-command";
import { TABLE_COMMANDS } from "../control/table-commands";
import { readSettings } from "../settings";
import { StartError } from "../start-error";
import { describePreview, describeTables } from "./describe-tables";
import { explainFailure } from "./explain-failure";
import { readInputFile } from "./read-input-file";

/** `operands` describes each positional argument, by name. `work` gives the lines to print. */
function subCommand(
  name: string,
  description: string,
  operands: Record<string, string>,
  work: (...given: string[]) => Promise<string[]>,
): SubCommandsDef {
  const args = Object.entries(operands).map(
    ([key, about]) => [key, { type: "positional", description: about, required: true }] as const,
  );
  const usage = ["flights tables", name, ...args.map(([key]) => key.toUpperCase())].join(" ");
  const command = defineCommand({
    meta: { name, description },
    args: Object.fromEntries(args),
    run: ({ rawArgs }) =>
      explainFailure(async () => {
        if (rawArgs.length > args.length) throw new StartError(`The whole command is: ${usage}`);
        process.stdout.write(`${(await work(...rawArgs)).join("\n")}\n`);
      }),
  });
  return { [name]: command };
}

function run<Input, Output>(command: Command<Input, Output>, input: Input): Promise<Output> {
  const settings = readSettings(process.env);
  requireDatabase(settings);
  return runCommand(settings, command, input);
}

async function readFile(path: string): Promise<{ base64: string }> {
  const bytes = await readInputFile(path);
  if (bytes.length > MAX_FILE_KB * 1000) throw new StartError(TOO_LARGE);
  return { base64: bytes.toString("base64") };
}

const FILE = { file: 'A JSON file. Start from what "flights tables export" prints' };

export const TABLES_COMMANDS: SubCommandsDef = {
  ...subCommand("list", "List the tables and ratios, and the editions added", {}, async () =>
    describeTables(await run(TABLE_COMMANDS.list, {})),
  ),
  ...subCommand(
    "export",
    "Print today's figures as a file to edit",
    { name: 'An id from the list, a programme such as QFF, or "transfers"' },
    async (name) => [(await run(TABLE_COMMANDS.export, { name })).json.trimEnd()],
  ),
  ...subCommand("check", "Show what a file would change, and add nothing", FILE, async (path) => {
    const previews = await run(TABLE_COMMANDS.check, await readFile(path));
    return [...previews.flatMap(describePreview), "The file has no faults. Nothing was added."];
  }),
  ...subCommand("add", "Add a file's tables and ratios", FILE, async (path) => {
    const previews = await run(TABLE_COMMANDS.add, await readFile(path));
    return [...previews.flatMap(describePreview), `Added ${countOf(previews.length, "edition")}.`];
  }),
  ...subCommand(
    "remove",
    "Remove an edition that was added",
    { id: "Its id, from the list", date: "The day that it takes effect, such as 2027-03-01" },
    async (id, effectiveFrom) => {
      const { data: key } = editionKeySchema.safeParse({ id, effectiveFrom });
      if (!key) throw new StartError("Give an id and a date, as in: qff-partner 2027-03-01");
      await run(TABLE_COMMANDS.remove, key);
      return [`Removed ${key.id} from ${key.effectiveFrom}.`];
    },
  ),
};
