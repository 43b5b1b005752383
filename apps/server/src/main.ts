import { defineCommand, renderUsage, runMain } from "citty";
import { explainFailure } from "./cli/explain-failure";
import { readSettings, type Settings } from "./settings";
import { StartError } from "./start-error";
import { VERSION } from "./version";

/** Each command imports its own code, so that none pays to load another's. */
function command(
  name: string,
  description: string,
  run: (settings: Settings) => Promise<void>,
): ReturnType<typeof defineCommand> {
  return defineCommand({
    meta: { name, description },
    run: ({ rawArgs: [unexpected] }) =>
      explainFailure(async () => {
        if (unexpected === undefined) return run(readSettings(process.env));
        throw new StartError(
          `Unknown argument "${unexpected}". Settings such as PORT come from the environment or .env.`,
        );
      }),
  });
}

const FLIGHTS = defineCommand({
  meta: {
    name: "flights",
    version: VERSION,
    description: "Flight search for Australians: cash, points or a partner's points?",
  },
  default: "serve",
  subCommands: {
    serve: command("serve", "Serve the pages, the API and the jobs (default)", async (settings) => {
      const { serve } = await import("./cli/serve");
      await serve(settings);
    }),
    status: command("status", "Report on the database and its schedules", async (settings) => {
      const { readStatus } = await import("./status/read-status");
      const { describeStatus } = await import("./status/describe-status");
      process.stdout.write(`${describeStatus(await readStatus(settings))}\n`);
    }),
    health: command("health", "Exit with 0 if the server is ready, or else 1", async (settings) => {
      const { checkHealth } = await import("./cli/health");
      await checkHealth(settings);
    }),
    doctor: async () => (await import("./cli/doctor")).DOCTOR_COMMAND,
    import: {
      meta: { name: "import", description: "Import BITRE's fares or on-time figures from a file" },
      subCommands: async () => (await import("./cli/import")).IMPORT_COMMANDS,
    },
    tables: {
      meta: { name: "tables", description: "Add newer reward tables and transfer ratios" },
      subCommands: async () => (await import("./cli/tables")).TABLES_COMMANDS,
    },
    backup: async () => (await import("./cli/backup")).BACKUP_COMMAND,
    restore: async () => (await import("./cli/backup")).RESTORE_COMMAND,
    backtest: async () => (await import("./cli/backtest")).BACKTEST_COMMAND,
    admin: {
      meta: { name: "admin", description: "Make an admin, or reset a lost password" },
      subCommands: async () => (await import("./cli/admin")).ADMIN_COMMANDS,
    },
  },
});

await runMain(FLIGHTS, {
  // citty's own would say "tables add" with no "flights", and would colour a pipe.
  async showUsage(shown, parent): Promise<void> {
    const group = parent === FLIGHTS ? undefined : parent?.meta;
    const name = group && "name" in group ? `flights ${group.name}` : undefined;
    const usage = await renderUsage(shown, name ? { meta: { name, version: VERSION } } : parent);
    process.stdout.write(`${process.stdout.isTTY ? usage : Bun.stripANSI(usage)}\n`);
  },
});
