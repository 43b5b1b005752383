import { FIRST_ADMIN_MINUTES } from "@flights/api/admin/links";
import { BUILT_SITE } from "../built-site";
import { createLogger, flushLog } from "../logger";
import type { Settings } from "../settings";
import { type ServerOptions, startServer } from "../start-server";
import { VERSION } from "../version";

/** Serves until a signal asks it to stop, then ends the process. */
export async function serve(
  settings: Settings,
  {
    demo = false,
    ...demoParts
  }: Partial<Pick<ServerOptions, "demo" | "sampleFares" | "demoInbox">> = {},
): Promise<never> {
  const logger = createLogger(settings.LOG_LEVEL);
  // The handlers stay in place: Ctrl+C arrives twice when a launcher passes it on as well.
  const signalled = new Promise<NodeJS.Signals>((resolve) => {
    process.on("SIGINT", () => resolve("SIGINT")).on("SIGTERM", () => resolve("SIGTERM"));
  });
  process.on("unhandledRejection", (err) => logger.error({ err }, "unhandled rejection"));

  const server = await startServer({
    settings,
    site: BUILT_SITE,
    logger,
    demo,
    ...demoParts,
    onDatabaseCrash(err): void {
      logger.fatal({ err }, "the embedded database stopped");
      process.exit(1);
    },
  });
  logger.info({ url: server.url, version: VERSION, demo }, "listening");
  // Standard output is for logs alone, so that a collector can parse every line.
  const address = settings.PUBLIC_URL ?? server.url;
  process.stderr.write(`Flights${demo ? " (demo)" : ""} is ready at ${address}\n`);
  if (server.firstAdminLink) {
    process.stderr.write(
      `There is no admin yet. To become the first, open this within ${FIRST_ADMIN_MINUTES} minutes:\n${server.firstAdminLink}\n`,
    );
  }

  logger.info({ signal: await signalled }, "stopping");
  await server.stop();
  logger.info("stopped");
  await flushLog(logger);
  process.exit(0);
}
