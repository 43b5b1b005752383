import { afterEach, beforeEach, describe, expect, setDefaultTimeout, test } from "bun:test";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { scratchServerDatabase } from "@flights/db/testing";
import { startFakeKiwi } from "@flights/testkit/fake-kiwi";
import { startFakeRates } from "@flights/testkit/fake-rates";
import { FAKE_SEATS_AERO_KEY, startFakeSeatsAero } from "@flights/testkit/fake-seats-aero";
import { pino } from "pino";
import { readSettings } from "./settings";
import { startServer } from "./start-server";
import { readStatus } from "./status/read-status";

setDefaultTimeout(60_000);

const serverUrl = process.env.TEST_DATABASE_URL;
const inAMonth = new Date(Date.now() + 30 * 86_400_000).toISOString().slice(0, 10);
const TRIP = { from: "SYD", to: "MEL", departDate: inAMonth };

async function eventually(isDone) {
  while (!(await isDone())) await Bun.sleep(25);
}

describe.each(serverUrl ? ["embedded", "server"] : ["embedded"])("on the %s database", (kind) => {
  let cleanUp;
  let environment;

  beforeEach(async () => {
    cleanUp = new AsyncDisposableStack();
    const folder = mkdtempSync(join(tmpdir(), "flights-server-"));
    cleanUp.defer(() => rmSync(folder, { recursive: true }));
    mkdirSync(join(folder, "client"));
    environment = { OFFLINE: "true", PORT: "0", DATA_DIR: folder };
    if (kind === "embedded") return;
    const { options, remove } = await scratchServerDatabase(serverUrl);
    cleanUp.defer(remove);
    environment.DATABASE_URL = options.url;
  });
  afterEach(() => cleanUp.disposeAsync());

  const fake = (service) => cleanUp.adopt(service, service.stop);

  async function start(extra) {
    const settings = readSettings({ ...environment, ...extra });
    const server = await startServer({
      settings,
      site: { clientFolder: join(settings.DATA_DIR, "client"), themeScript: "" },
      logger: pino({ level: "silent" }),
      demo: false,
      onDatabaseCrash: reportError,
    });
    cleanUp.defer(server.stop);
    const call = (path, input = {}) =>
      fetch(`${server.url}/api/trpc/${path}?input=${encodeURIComponent(JSON.stringify(input))}`);
    const query = async (path, input) => (await (await call(path, input)).json()).result.data;
    const jobs = async () => (await readStatus(settings)).database.schedules.map((job) => job.name);
    return { ...server, call, query, jobs };
  }

  test("reward seats are shown on this machine, but not through a proxy that is not trusted", async () => {
    const seatsAero = fake(startFakeSeatsAero());
    const server = await start({
      SEATS_AERO_URL: seatsAero.url,
      SEATS_AERO_KEY: FAKE_SEATS_AERO_KEY,
    });
    expect(await server.query("seats.trip", TRIP)).toMatchObject({
      status: "checked",
      source: "seats.aero",
    });
    const proxied = await fetch(`${server.url}/api/trpc/seats.access`, {
      headers: { "x-forwarded-for": "192.168.1.5" },
    });
    expect((await proxied.json()).result.data).toBe("not_allowed");
  });

  test("offline, the server is ready and answers without calling or scheduling a service", async () => {
    const server = await start({ CONTACT_EMAIL: "help@flights.example" });
    expect((await fetch(`${server.url}/readyz`)).status).toBe(200);
    expect((await server.query("search.flights", TRIP)).status).toBe("unavailable");
    expect(await server.query("site.info")).toMatchObject({
      demo: false,
      contactEmail: "help@flights.example",
      seats: "off",
    });
    const jobs = await server.jobs();
    expect(jobs).toContain("prune");
    expect(jobs.includes("vacuum")).toBe(kind === "embedded");
    expect(jobs.filter((name) => ["exchange-rates", "bitre"].includes(name))).toEqual([]);
  });

  test("API replies are never stored, hold no stack, and come in batches of at most 20", async () => {
    const server = await start();
    const refused = await server.call("search.flights", { from: "SYD" });
    expect([refused.status, refused.headers.get("cache-control")]).toEqual([400, "no-store"]);
    expect(await refused.text()).not.toContain("stack");

    const batch = (size) =>
      fetch(`${server.url}/api/trpc/${Array(size).fill("site.info")}?batch=1`);
    expect((await batch(20)).status).toBe(200);
    expect((await batch(21)).status).toBe(400);
  });

  test("exchange rates are fetched at the first start, and kept across a restart", async () => {
    const rates = fake(startFakeRates());
    const first = await start({ RATES_URL: rates.url });
    await eventually(async () => (await first.query("rates.latest")).source === "Frankfurter");
    const fetched = await first.query("rates.latest");
    expect(await first.jobs()).toContain("exchange-rates");
    await first.stop();

    expect(await (await start()).query("rates.latest")).toEqual(fetched);
    expect(rates.calls).toHaveLength(1);
  });

  test("a stream of alert changes is not held back to be compressed, and does not delay a stop", async () => {
    const server = await start();
    const created = await fetch(`${server.url}/api/trpc/alerts.create`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ ...TRIP, target: { minor: 9900, currency: "AUD" } }),
    });
    const cookie = created.headers.get("set-cookie").split(";")[0];
    const stream = await fetch(`${server.url}/api/trpc/alerts.changes`, {
      headers: { cookie, "accept-encoding": "br, gzip" },
    });
    let heard = "";
    let stopped;
    for await (const text of stream.body.pipeThrough(new TextDecoderStream())) {
      heard += text;
      if (heard.includes('"at"')) stopped ??= server.stop();
    }
    await stopped;
    // Either of these would tell the browser not to reconnect.
    expect(heard).not.toMatch(/event: (return|serialized-error)/);
  });

  test.if(kind === "server")(
    "behind a proxy, a stop fails the health checks before it refuses anything",
    async () => {
      const server = await start({ TRUST_PROXY: "true" });
      const stopped = server.stop();
      const replies = await Promise.all([
        fetch(`${server.url}/healthz`),
        fetch(`${server.url}/readyz`),
        server.call("site.info"),
      ]);
      expect(replies.map(({ status }) => status)).toEqual([503, 503, 200]);
      await stopped;
    },
  );

  test("a search in flight finishes while the server stops, and new requests are turned away", async () => {
    const kiwi = fake(startFakeKiwi());
    // The retry after this first failure keeps the search in flight for a second.
    kiwi.setMode(["down", "up"]);
    const server = await start({ KIWI_URL: kiwi.url });
    const search = server.query("search.flights", TRIP);
    await eventually(() => kiwi.calls.length > 0);

    const stopped = server.stop();
    expect((await fetch(`${server.url}/readyz`)).status).toBe(503);
    expect((await search).status).toBe("live");
    await stopped;
    await expect(fetch(`${server.url}/healthz`)).rejects.toThrow();
  });
});
