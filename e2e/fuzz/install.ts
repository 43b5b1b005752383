import { clientOf } from "@flights/api/auth/client";
import { createServices, type Services } from "@flights/api/services";
import { createSsoEndpoint } from "@flights/api/sso/endpoint";
import { TEST_NOW } from "@flights/api/testing";
import type { Role } from "@flights/core/accounts/role";
import type { OpenDatabase } from "@flights/db/database";
import { rootMessage } from "@flights/db/errors";
import { ModelError } from "@flights/providers/openai/model-error";
import { ProviderError } from "@flights/providers/provider-error";
import { BUILT_SITE } from "../../apps/server/src/built-site";
import { createApi } from "../../apps/server/src/http/api";
import { createApp } from "../../apps/server/src/http/app";
import { listen } from "../../apps/server/src/http/listen";
import { createLogger } from "../../apps/server/src/logger";
import { readSettings } from "../../apps/server/src/settings";
import { PASSWORD } from "./inputs";
import { type Outside, startOutside } from "./outside";

export interface Install extends AsyncDisposable {
  url: string;
  services: Services;
  database: OpenDatabase;
  outside: Outside;
  /** The cookie of a new session, for the same account as last time while that still has the role. */
  signIn(role: Role): Promise<{ cookie: string; id: string }>;
  /** The unexpected errors that have been logged since the last call. */
  takeErrors(): Promise<string[]>;
}

/** The whole product on real HTTP and a real database, on a fixed day. */
export async function startInstall(open: () => Promise<OpenDatabase>): Promise<Install> {
  await using parts = new AsyncDisposableStack();
  const now = (): Date => TEST_NOW;
  const listener = parts.adopt(listen("127.0.0.1", 0), (it) => it.close());
  const outside = parts.use(await startOutside(listener.url, now));
  const database = parts.adopt(await open(), (it) => it.close());

  const errors: string[] = [];
  const logger = createLogger("silent");
  logger.error = logger.warn = (detail: unknown, message?: string): void => {
    const { err } = detail as { err?: unknown };
    if (!err || err instanceof ProviderError || err instanceof ModelError) return;
    errors.push(`logged "${message}": ${rootMessage(err)}`);
  };

  const services = createServices({
    db: database.db,
    shared: !database.embedded,
    fareProviders: [],
    rateSource: null,
    seatProvider: null,
    seatAudience: "everyone",
    now,
    logger,
    fareCacheSeconds: 300,
    rateLimit: false,
    pollSeconds: 0.5,
    demo: false,
    siteUrl: listener.url,
    signUp: "open",
    passwordCost: { memoryCost: 8, timeCost: 1 },
    userDailyTokens: 1e9,
    installDailyTokens: 1e9,
    ...outside.options,
  });
  const { authKit: kit, records, counters, links, jobs } = services;
  const settle = (): Promise<unknown> =>
    Promise.all([kit.notify.settled(), records.flush(), counters.flush(), links.settled()]);
  parts.defer(async () => void (await settle()));
  parts.defer(jobs.stop);
  parts.defer(services.alerts.closeStreams);
  await jobs.start();

  const app = createApp({
    settings: readSettings({ OFFLINE: "true" }),
    answerApi: createApi(services, logger),
    answerSso: createSsoEndpoint(services),
    answerUnsubscribe: services.delivery.answerUnsubscribe,
    followLink: links.follow,
    countCrawler: services.seo.countCrawler,
    site: BUILT_SITE,
    pingDatabase: () => database.client`select 1`,
    logger,
  });
  listener.answerWith(app.fetch);

  const userIds = new Map<Role, string>();
  async function signIn(role: Role): ReturnType<Install["signIn"]> {
    const known = userIds.get(role);
    let user = known ? await kit.users.find(known) : undefined;
    if (user?.role !== role || user.disabledAt) {
      user = await kit.users.create({
        via: "admin",
        role,
        address: { kind: "email", value: `${crypto.randomUUID()}@example.com` },
        confirmed: true,
        passwordHash: await kit.passwords.hash(PASSWORD),
      });
    }
    userIds.set(role, user.id);
    const headers = new Headers();
    await kit.signIn.begin(user, clientOf("", new Headers(), headers));
    return { cookie: headers.getSetCookie()[0]?.split(";")[0] ?? "", id: user.id };
  }

  const running = parts.move();
  return {
    url: listener.url,
    services,
    database,
    outside,
    signIn,
    takeErrors: () => settle().then(() => errors.splice(0)),
    [Symbol.asyncDispose]: () => running.disposeAsync(),
  };
}
