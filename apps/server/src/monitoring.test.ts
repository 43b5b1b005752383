import { afterAll, beforeAll, expect, setDefaultTimeout, test } from "bun:test";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openTestBrowser } from "@flights/api/test-browser";
import { sum } from "@flights/core/sum";
import { inventBitreFares, inventBitreOnTime } from "@flights/testkit/bitre/invent-files";
import { startFakeKiwi } from "@flights/testkit/fake-kiwi";
import { pino } from "pino";
import { readSettings } from "./settings";
import { startServer } from "./start-server";

setDefaultTimeout(60_000);

const TOKEN = "a-token-for-prometheus";
const MB = 1024 * 1024;
const daysFromNow = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
const folder = mkdtempSync(join(tmpdir(), "flights-monitoring-"));
const kiwi = startFakeKiwi();
let server;
let admin;
let cookie;

async function start(extra) {
  server = await startServer({
    settings: readSettings({
      OFFLINE: "true",
      PORT: "0",
      DATA_DIR: folder,
      KIWI_URL: kiwi.url,
      ...extra,
    }),
    site: {
      clientFolder: join(folder, "client"),
      themeScript: "",
      render: async () => ({ status: 404, body: "" }),
    },
    logger: pino({ level: "silent" }),
    demo: false,
    onDatabaseCrash: reportError,
  });
  admin = openTestBrowser(new URL("/api/trpc/", server.url), {});
}

beforeAll(async () => {
  mkdirSync(join(folder, "client"));
  await start({ METRICS_TOKEN: TOKEN });
  const token = new URLSearchParams(new URL(server.firstAdminLink).hash.slice(1)).get("token");
  await admin.mutate("auth.redeemLink", {
    token,
    email: "owner@example.com",
    password: "window seat to Hobart",
  });
  cookie = [...admin.cookies.values()].map(({ name, value }) => `${name}=${value}`).join("; ");
});
afterAll(async () => {
  await server.stop();
  await kiwi.stop();
  rmSync(folder, { recursive: true });
});

async function upload(body, headers = {}, procedure = "admin.monitoring.importBitre") {
  const response = await fetch(`${server.url}/api/trpc/${procedure}`, {
    method: "POST",
    headers: { cookie, "content-type": "application/octet-stream", ...headers },
    body,
  });
  const { result, error } = await response.json();
  return `${response.status} ${result?.data.report.join(" ") ?? error.message}`;
}

const scrape = (authorization = "") =>
  fetch(`${server.url}/metrics`, { headers: { authorization } });
const search = () =>
  admin.query("search.flights", { from: "SYD", to: "MEL", departDate: daysFromNow(30) });

test("an admin uploads either BITRE file, past the usual limit, and it is logged", async () => {
  const fares = inventBitreFares(daysFromNow(-1));
  expect(await upload(fares + `${" ".repeat(20_000)}\n`.repeat(60))).toMatch(
    /^200 Added .* BITRE fares/,
  );
  expect(await upload(fares)).toStartWith("200 Nothing changed");
  expect(await upload(inventBitreOnTime(daysFromNow(-1)))).toMatch(/^200 Added .* BITRE on-time/);
  const { tables } = await admin.query("admin.monitoring.health");
  expect(tables.find(({ name }) => name === "BITRE fares").ageDays).toBeWithin(0, 34);
  expect(JSON.stringify(await admin.query("admin.log"))).toContain("BITRE's on-time file");
});

test("a file that is wrong or too large is refused, with the cause", async () => {
  expect(await upload("name,price\nMug,5")).toStartWith("400 This is not BITRE's");
  expect(await upload("")).toStartWith("400 file: Send a file that is not empty");
  expect(await upload(`${inventBitreFares(daysFromNow(-1))}2020,1\n`)).toMatch(/^400 Row \d+/);
  const huge = new Blob([new Uint8Array(50 * MB + 1)]);
  expect(await upload(huge)).toBe("413 A file may be at most 50 MB.");
  const ofUnknownLength = huge.stream().pipeThrough(new TransformStream());
  expect(await upload(ofUnknownLength)).toBe("400 A file may be at most 50 MB.");
  expect(await upload(huge.slice(1))).toStartWith("400 This is not BITRE's");
});

test("the larger limit is for an admin's file from this site, and nothing else", async () => {
  const big = "x".repeat(2 * MB);
  expect(await upload(big, { cookie: "" })).toStartWith("401");
  expect(await upload(big, { origin: "https://other.example" })).toStartWith("403");
  expect(await upload(big, { "content-type": "application/json" })).toStartWith("413");
  expect(await upload(big, {}, "feedback.send")).toStartWith("413");
  expect(await upload("x", {}, "auth.signOut")).toStartWith("415");
});

test.each(["", "Bearer", `Bearer ${TOKEN}x`, `Basic ${TOKEN}`, TOKEN])(
  "/metrics refuses %p",
  async (header) => {
    const { status, headers } = await scrape(header);
    expect([status, headers.get("www-authenticate")]).toEqual([401, "Bearer"]);
  },
);

test("/metrics tells what happened, and repeats nothing that a visitor chose", async () => {
  await search();
  await search();
  await fetch(`${server.url}/a-visitors-path`);
  const response = await scrape(`bearer ${TOKEN}`);
  expect(response.headers.get("content-type")).toStartWith("text/plain; version=0.0.4");
  const text = await response.text();
  expect(text.split("\n")).toEqual(
    expect.arrayContaining([
      'flights_search_seconds_count{outcome="live"} 2',
      'flights_fare_cache_lookups_total{result="hit"} 1',
      'flights_provider_request_seconds_count{provider="kiwi",outcome="ok"} 1',
      'flights_provider_calls_today{provider="kiwi"} 1',
      'flights_http_request_seconds_count{route="page",status="404"} 1',
      'flights_job_backlog{name="prune"} 0',
      "flights_database_up 1",
    ]),
  );
  expect(text).not.toMatch(/a-visitors-path|SYD|assistant_tokens/);
});

test("counts survive a restart, and with no token there is no /metrics", async () => {
  const searches = async () =>
    sum((await admin.query("admin.monitoring.activity")).searches.answered);
  const before = await searches();
  await search();
  const { cookies } = admin;
  await server.stop();
  await start();
  for (const [name, kept] of cookies) admin.cookies.set(name, kept);
  expect(await searches()).toBe(before + 1);
  expect((await scrape(`Bearer ${TOKEN}`)).status).toBe(404);
});
