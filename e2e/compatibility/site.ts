import type { ServiceOptions } from "@flights/api/assembly/options";
import { createServices, type Services } from "@flights/api/services";
import { openTestBrowser, type TestBrowser } from "@flights/api/test-browser";
import type { OpenDatabase } from "@flights/db/database";
import { createWebhookSender } from "@flights/providers/webhook/webhook-sender";
import { API_ENDPOINT, createApi } from "../../apps/server/src/http/api";
import { listen } from "../../apps/server/src/http/listen";
import { createLogger } from "../../apps/server/src/logger";
import { type Outside, startOutside } from "../fuzz/outside";

type Mail = Parameters<NonNullable<ServiceOptions["mailer"]>["send"]>[0];

export interface Site extends AsyncDisposable {
  services: Services;
  browser(): TestBrowser;
  /** Waits for the writes and mail that follow a reply. */
  settle(): Promise<unknown>;
  outside: Outside;
  /** Any path here outside the API takes webhooks. */
  url: string;
  webhooks: { path: string; body: unknown; headers: Record<string, string> }[];
  mail: Mail[];
}

/** The API and its jobs, with every outside service faked. A refused call throws. Jobs wait to be started. */
export async function startSite(
  { db }: OpenDatabase,
  options: Pick<ServiceOptions, "now" | "shared" | "backups">,
): Promise<Site> {
  await using parts = new AsyncDisposableStack();
  const listener = parts.adopt(listen("127.0.0.1", 0), (it) => it.close());
  const outside = parts.use(await startOutside(listener.url, options.now));
  const webhooks: Site["webhooks"] = [];
  const mail: Mail[] = [];
  const logger = createLogger("silent");
  const services = createServices({
    fareProviders: [],
    rateSource: null,
    seatProvider: null,
    ...outside.options,
    ...options,
    db,
    logger,
    siteUrl: "https://flights.example.com",
    signUp: "open",
    demo: false,
    rateLimit: false,
    fareCacheSeconds: 300,
    pollSeconds: 0.1,
    seatAudience: "everyone",
    mailer: { send: async (message) => void mail.push(message) },
    webhookSender: createWebhookSender({
      offline: true,
      allowHosts: [{ hostname: "127.0.0.1", port: Number(new URL(listener.url).port) }],
    }),
  });
  const { authKit, records, counters, links } = services;
  const settle = (): Promise<unknown> =>
    Promise.all([authKit.notify.settled(), records.flush(), counters.flush(), links.settled()]);
  parts.defer(async () => void (await settle()));
  parts.defer(services.jobs.stop);
  const answerApi = createApi(services, logger);
  listener.answerWith(async (request) => {
    const path = new URL(request.url).pathname;
    if (path.startsWith(API_ENDPOINT))
      return answerApi(request, { visitor: "a visitor", isPrivate: false });
    webhooks.push({ path, body: await request.json(), headers: request.headers.toJSON() });
    return new Response();
  });

  const endpoint = new URL(`${API_ENDPOINT}/`, listener.url);
  const running = parts.move();
  return {
    services,
    settle,
    outside,
    url: listener.url,
    webhooks,
    mail,
    browser: () => throwOnRefusal(openTestBrowser(endpoint, {})),
    [Symbol.asyncDispose]: () => running.disposeAsync(),
  };
}

function throwOnRefusal(browser: TestBrowser): TestBrowser {
  const strict =
    (call: TestBrowser["query"]): TestBrowser["query"] =>
    async (path, input) => {
      const reply = await call(path, input);
      if (reply?.error) throw new Error(`${path} was refused: ${reply.error.message}`);
      return reply;
    };
  return { ...browser, query: strict(browser.query), mutate: strict(browser.mutate) };
}

/** The account's export is the one mutation that only reads. */
export function ask(
  browser: TestBrowser,
  { path, input }: { path: string; input?: unknown },
): Promise<unknown> {
  return path === "account.export" ? browser.mutate(path) : browser.query(path, input);
}
