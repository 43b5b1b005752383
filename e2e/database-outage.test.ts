import { expect, test } from "bun:test";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { scratchServerDatabase } from "@flights/db/testing";
import { startFakeKiwi } from "@flights/testkit/fake-kiwi";
import { FAKE_SERPAPI_KEY, startFakeSerpApi } from "@flights/testkit/fake-serpapi";
import { FROM_SOURCE, launch, temporaryFolder } from "./flights-process";
import { newVisitor } from "./visitor";

const serverUrl = process.env.TEST_DATABASE_URL;
const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
const trip = (days) => ({ from: "SYD", to: "MEL", departDate: inDays(days) });

/** Stands between Flights and the database, which other tests are using and so must stay up. */
async function startRelay(databaseUrl) {
  const url = new URL(databaseUrl);
  const target = { host: url.hostname, port: Number(url.port || 5432) };
  const sockets = new Set();
  let isFrozen = false;
  const relay = createServer((near) => {
    const far = connect(target);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from
        .on("data", (bytes) => to.write(bytes))
        .on("error", () => {})
        .on("close", () => to.destroy());
      if (isFrozen) from.pause();
    }
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  url.host = `127.0.0.1:${relay.address().port}`;
  return {
    url: url.href,
    stop() {
      relay.close();
      for (const socket of sockets) socket.destroy();
    },
    freeze() {
      isFrozen = true;
      for (const socket of sockets) socket.pause();
    },
    restore() {
      isFrozen = false;
      for (const socket of sockets) socket.resume();
      if (!relay.listening) relay.listen(Number(url.port), "127.0.0.1");
    },
  };
}

test.skipIf(!serverUrl)(
  "a database that stops or freezes is named, searches go on, and all recovers",
  async () => {
    using folder = temporaryFolder();
    await using parts = new AsyncDisposableStack();
    const [kiwi, serpApi] = [startFakeKiwi(), startFakeSerpApi()];
    for (const fake of [kiwi, serpApi]) parts.defer(fake.stop);
    const database = parts.adopt(await scratchServerDatabase(serverUrl), (it) => it.remove());
    const relay = parts.adopt(await startRelay(database.options.url), (it) => it.stop());
    const env = {
      PORT: "0",
      DATABASE_URL: relay.url,
      KIWI_URL: kiwi.url,
      SERPAPI_URL: serpApi.url,
      SERPAPI_KEY: FAKE_SERPAPI_KEY,
    };
    const server = parts.use(launch(FROM_SOURCE, { cwd: folder.path, env }));
    const url = await server.ready();
    const visitor = newVisitor(() => url);
    const status = async (path) => (await visitor.send(path)).status;
    const addAlert = (days) =>
      visitor.mutate("alerts.create", { ...trip(days), target: { minor: 100, currency: "AUD" } });
    expect((await addAlert(20)).status).toBe(200);

    for (const [days, fail] of [
      [30, relay.stop],
      [40, relay.freeze],
    ]) {
      fail();
      const paidCalls = serpApi.calls.length;
      const [write, search, ready] = await Promise.all([
        addAlert(days),
        visitor.query("search.flights", trip(days)),
        status("/readyz"),
      ]);
      expect([write.status, write.retryAfter, write.error.data.reason]).toEqual([
        503,
        "10",
        "database_unavailable",
      ]);
      expect(search.data).toMatchObject({ status: "live", partial: { reason: "budget_unknown" } });
      expect(serpApi.calls).toHaveLength(paidCalls);
      expect(ready).toBe(503);
      expect((await visitor.query("search.options", trip(days))).status).toBe(200);
      for (const path of ["/healthz", "/", "/rewards/tools", "/shop"]) {
        expect([path, await status(path)]).toEqual([path, 200]);
      }
      expect(await status("/airports/mauritius-mru")).toBe(503);

      relay.restore();
      while ((await status("/readyz")) !== 200) await Bun.sleep(50);
      expect((await addAlert(days + 1)).status).toBe(200);
    }

    const { stdout } = await server.stop();
    expect(stdout).toContain("The PostgreSQL server is not answering");
    expect(stdout).not.toMatch(/"status":500|unhandled rejection|procedure failed/);
  },
  120_000,
);
