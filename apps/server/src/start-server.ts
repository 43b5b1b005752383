import type { DemoInbox } from "@flights/api/demo/inbox";
import { type SampleFares, seedSamples } from "@flights/api/records/seed-samples";
import { createSsoEndpoint } from "@flights/api/sso/endpoint";
import { openDatabase } from "@flights/db/database";
import { guardDatabase } from "@flights/db/guard/guard-database";
import type { Logger } from "pino";
import { backupPolicy } from "./backup-policy";
import { COMMANDS } from "./control/commands";
import { openControlSocket } from "./control/control-socket";
import { createApi } from "./http/api";
import { createApp } from "./http/app";
import { auditedSite } from "./http/audited-site";
import { listen } from "./http/listen";
import type { Site } from "./http/pages";
import { scheduledJobs } from "./jobs";
import { wireMetrics } from "./metrics/wire-metrics";
import { databaseOptions, type Settings } from "./settings";
import { VERSION } from "./version";
import { wireServices } from "./wire-services";

export interface ServerOptions {
  settings: Settings;
  site: Site;
  logger: Logger;
  demo: boolean;
  sampleFares?: SampleFares;
  demoInbox?: DemoInbox;
  onDatabaseCrash(error: Error): void;
}

export interface RunningServer {
  url: string;
  /** A secret for the operator, while the install has no admin. */
  firstAdminLink: string | undefined;
  /** Finishes the requests in flight, then stops the jobs, then closes the database. */
  stop(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { settings, site, logger, demo, onDatabaseCrash } = options;
  // Undone in reverse order: on stop, or at once if a later part fails to start.
  await using parts = new AsyncDisposableStack();

  const listener = parts.adopt(listen(settings.HOST, settings.PORT), (it) => it.close());
  const opened = await openDatabase({
    ...databaseOptions(settings),
    backups: backupPolicy(settings),
    onCrash: onDatabaseCrash,
  });
  const database = guardDatabase(opened, {
    onTrouble: (trouble, advice) => logger.error({ trouble }, advice),
  });
  parts.defer(database.close);

  const services = wireServices({ ...options, database, listeningUrl: listener.url });
  await services.authKit.secrets.load();
  parts.defer(await services.tables.follow());
  parts.defer(services.authKit.notify.settled);
  parts.defer(services.records.flush);
  parts.defer(services.counters.flush);
  parts.defer(services.links.settled);
  parts.defer(services.jobs.stop);
  await services.jobs.start();
  if (options.sampleFares) seedSamples(database.db, services.records, options.sampleFares);
  const answerApi = createApi(services, logger);
  await services.seo.setSite(auditedSite({ site, answerApi, settings, logger }));
  const answerSso = createSsoEndpoint(services);
  const { answerUnsubscribe } = services.delivery;
  const followLink = services.links.follow;
  listener.answerWith(
    createApp({
      settings,
      answerApi,
      answerSso,
      answerUnsubscribe,
      followLink,
      countCrawler: services.seo.countCrawler,
      site,
      metrics: await wireMetrics(settings, services, logger),
      pingDatabase: database.ping,
      logger,
    }).fetch,
  );

  await services.jobs.schedule(scheduledJobs(settings, database, services));
  parts.use(services.fares.keepFresh());

  if (database.embedded) {
    const server = { pid: process.pid, url: listener.url, version: VERSION };
    const context = { database, server, services: () => Promise.resolve(services) };
    parts.use(
      openControlSocket({ dataDir: settings.DATA_DIR, commands: COMMANDS, context, logger }),
    );
  }
  parts.defer(listener.drain);
  parts.defer(services.alerts.closeStreams);
  parts.defer(services.assistant.stop);
  // Only then can a proxy have another process to turn to.
  if (!database.embedded && settings.TRUST_PROXY > 0) parts.defer(listener.giveNotice);

  const firstAdmin = demo ? null : await services.admin.operator.firstAdminLink();
  const running = parts.move();
  return { url: listener.url, firstAdminLink: firstAdmin?.url, stop: () => running.disposeAsync() };
}
