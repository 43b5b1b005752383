import { join } from "node:path";
import type { DatabaseOptions } from "@flights/db/database";
import { type FakeKiwi, startFakeKiwi } from "@flights/testkit/fake-kiwi";
import { startFakeOpenAi } from "@flights/testkit/fake-openai";
import { startWebhookReceiver, type WebhookReceiver } from "@flights/testkit/webhook-receiver";
import { type FlightsProcess, launch, REPOSITORY, temporaryFolder } from "../e2e/flights-process";

/** One process's time, from ready to killed. */
interface Life {
  url: string;
  pid: number;
  wasKilled: boolean;
}

/** The executable, with fake outside services and a database that outlive it. */
export interface Site extends AsyncDisposable {
  kiwi: FakeKiwi;
  webhooks: WebhookReceiver;
  database: DatabaseOptions;
  life(): Life;
  start(): Promise<void>;
  kill(): Promise<void>;
  /** Seconds, for each start after the first. */
  restarts: number[];
  /** Ends that nobody asked for, and bugs that the log reports. */
  faults: string[];
}

const BUG_IN_LOG =
  /"msg":"(unhandled rejection|procedure failed|request failed|page failed to render)"/;

export async function startSite(databaseUrl?: string): Promise<Site> {
  await using parts = new AsyncDisposableStack();
  const folder = parts.use(temporaryFolder()).path;
  const kiwi = startFakeKiwi();
  const model = startFakeOpenAi({ reply: () => ({ text: "word ".repeat(40), wordMs: 50 }) });
  const webhooks = startWebhookReceiver();
  for (const fake of [kiwi, model, webhooks]) parts.defer(fake.stop);
  const env = {
    PORT: "0",
    // Limits stay on, and each visitor gives an address of their own.
    TRUST_PROXY: "1",
    KIWI_URL: kiwi.url,
    KIWI_DAILY_BUDGET: "10000000",
    OPENAI_BASE_URL: model.url,
    WEBHOOK_ALLOW_HOSTS: "127.0.0.1",
    ...(databaseUrl && { DATABASE_URL: databaseUrl }),
  };
  const restarts: number[] = [];
  const faults: string[] = [];
  let server: FlightsProcess | undefined;
  let life: Life;

  async function start(): Promise<void> {
    const began = performance.now();
    const isRestart = server !== undefined;
    server = launch([join(REPOSITORY, "dist/flights")], { cwd: folder, env });
    const started = { url: await server.ready(), pid: server.pid, wasKilled: false };
    life = started;
    if (isRestart) restarts.push((performance.now() - began) / 1000);
    void server.ended.then(({ code, stdout, stderr }) => {
      if (!started.wasKilled) faults.push(`The server ended with code ${code}: ${stderr}`);
      faults.push(...stdout.split("\n").filter((line) => BUG_IN_LOG.test(line)));
    });
  }

  async function kill(): Promise<void> {
    if (life) life.wasKilled = true;
    await server?.stop("SIGKILL");
  }

  parts.defer(kill);
  await start();
  const running = parts.move();
  return {
    kiwi,
    webhooks,
    database: databaseUrl ? { url: databaseUrl } : { dataDir: join(folder, "data") },
    life: () => life,
    start,
    kill,
    restarts,
    faults,
    [Symbol.asyncDispose]: () => running.disposeAsync(),
  };
}
