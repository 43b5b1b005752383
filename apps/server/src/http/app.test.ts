import { afterAll, beforeAll, describe, expect, test } from "bun:test";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { brotliCompressSync, brotliDecompressSync, gunzipSync, gzipSync } from "node:zlib";
import { Hono } from "hono";
import { pino } from "pino";
import { createApp } from "./app";
import { listen } from "./listen";
import { shedLoad } from "./shed-load";

const SCRIPT = "console.log('hello');".repeat(100);
const DECODERS = { br: brotliDecompressSync, gzip: gunzipSync, identity: (bytes) => bytes };
const clientFolder = mkdtempSync(join(tmpdir(), "flights-client-"));

beforeAll(async () => {
  const files = {
    "assets/app-1a2b.js": SCRIPT,
    "assets/app-1a2b.js.br": brotliCompressSync(SCRIPT),
    "assets/app-1a2b.js.gz": gzipSync(SCRIPT),
    "robots.txt": "User-agent: *",
    "index.html": "the template",
    ".vite/manifest.json": "the manifest",
  };
  for (const [name, body] of Object.entries(files)) await Bun.write(join(clientFolder, name), body);
});
afterAll(() => rmSync(clientFolder, { recursive: true }));

/** The HTTP layer on a real port, around an API that echoes and a page that shows its address. */
function serve({ settings, render, ...overrides } = {}) {
  const logs = [];
  const listener = listen("127.0.0.1", 0);
  const app = createApp({
    settings: { TRUST_PROXY: 0, ...settings },
    logger: pino({}, { write: (line) => logs.push(JSON.parse(line)) }),
    pingDatabase: async () => {},
    countCrawler: () => {},
    answerSso: async () => Response.redirect("/auth"),
    answerApi: async (request, { visitor }) =>
      Response.json({ visitor, body: await request.text() }),
    site: {
      clientFolder,
      themeScript: "alert(1)",
      render:
        render ??
        (async ({ url }) => ({
          status: 200,
          body: `<p>${url.slice(listener.url.length)}</p>`.repeat(200),
        })),
    },
    ...overrides,
  });
  listener.answerWith(app.fetch);
  const request = (path, init) => fetch(listener.url + path, init);
  const post = (headers, body = "{}") => request("/api/trpc/x", { method: "POST", headers, body });
  return { ...listener, logs, request, post, [Symbol.asyncDispose]: listener.close };
}

describe("security headers", () => {
  test("let a page run our scripts and the theme script, and no other", async () => {
    await using server = serve();
    const policy = (await server.request("/")).headers.get("content-security-policy").split("; ");
    expect(policy).toContain(
      "script-src 'self' 'sha256-bhHHL3z2vDgxUt0W3dWQOrprscmda2Y5pLsLg4GF+pI='",
    );
    expect(policy).toContain("default-src 'self'");
    expect(policy).toContain("frame-ancestors 'none'");
  });

  test.each(["/", "/healthz", "/api/trpc/x", "/api/none", "/assets/app-1a2b.js", "/assets/none"])(
    "are on %s, with nothing that demands HTTPS",
    async (path) => {
      await using server = serve({ settings: { PUBLIC_URL: "http://nas:3000" } });
      const { headers } = await server.request(path);
      expect(headers.get("x-content-type-options")).toBe("nosniff");
      expect(headers.get("content-security-policy")).not.toContain("upgrade-insecure");
      expect(headers.has("strict-transport-security")).toBe(false);
    },
  );

  test("include HSTS once the public address is HTTPS", async () => {
    await using server = serve({ settings: { PUBLIC_URL: "https://flights.example" } });
    expect((await server.request("/")).headers.get("strict-transport-security")).toMatch(/max-age/);
  });
});

describe.each(["br", "gzip", "identity"])("a client that accepts %s", (encoding) => {
  async function read(server, path, init = {}) {
    const headers = { "accept-encoding": encoding };
    const response = await server.request(path, { ...init, headers, decompress: false });
    expect(response.headers.get("content-encoding") ?? "identity").toBe(encoding);
    expect(response.headers.get("vary")).toContain("accept-encoding");
    return Buffer.from(DECODERS[encoding](await response.bytes())).toString();
  }

  test("gets assets in it", async () => {
    await using server = serve();
    expect(await read(server, "/assets/app-1a2b.js")).toBe(SCRIPT);
  });

  test("gets pages in it, each its own however often asked for", async () => {
    await using server = serve();
    for (const url of ["/?to=HND", "/?to=NRT", "/?to=HND"]) {
      expect(await read(server, url)).toBe(`<p>${url}</p>`.repeat(200));
    }
  });

  test("gets API replies in it", async () => {
    await using server = serve();
    const reply = await read(server, "/api/trpc/x", { method: "POST", body: SCRIPT });
    expect(JSON.parse(reply).body).toBe(SCRIPT);
  });
});

test.each([{ "content-type": "text/event-stream" }, { "transfer-encoding": "chunked" }])(
  "a reply with %j reaches a browser before it ends",
  async (headers) => {
    const { readable, writable } = new TransformStream();
    const writer = writable.getWriter();
    await using server = serve({ answerApi: async () => new Response(readable, { headers }) });
    void writer.write(Buffer.from("data: 1\n\n"));
    const response = await server.request("/api/trpc/x", { headers: { "accept-encoding": "br" } });
    const { value } = await response.body.getReader().read();
    await writer.close();
    expect(Buffer.from(value).toString()).toBe("data: 1\n\n");
  },
);

describe("assets", () => {
  test("are kept for ever if their names are hashed, and checked otherwise", async () => {
    await using server = serve();
    const { headers } = await server.request("/assets/app-1a2b.js");
    expect(headers.get("cache-control")).toContain("immutable");
    expect(headers.get("content-type")).toStartWith("text/javascript");
    expect((await server.request("/robots.txt")).headers.get("cache-control")).toBe("no-cache");
  });

  test("are not sent again to a client that holds them in that encoding", async () => {
    await using server = serve();
    const get = (headers) => server.request("/assets/app-1a2b.js", { headers });
    const etag = (await get({ "accept-encoding": "br" })).headers.get("etag");
    expect((await get({ "accept-encoding": "br", "if-none-match": etag })).status).toBe(304);
    expect((await get({ "accept-encoding": "gzip", "if-none-match": etag })).status).toBe(200);
  });

  test("that are missing get a 404 that is not stored, never a page", async () => {
    await using server = serve();
    const response = await server.request("/assets/app-old.js");
    expect([response.status, response.headers.get("cache-control")]).toEqual([404, "no-store"]);
  });

  test.each(["/index.html", "/.vite/manifest.json"])("do not include %s", async (path) => {
    await using server = serve();
    expect(await (await server.request(path)).text()).toStartWith(`<p>${path}</p>`);
  });
});

describe("pages", () => {
  test("ask the API in process as the same visitor, and keep their own status", async () => {
    await using server = serve({
      settings: { TRUST_PROXY: 1 },
      render: async ({ fetch }) => ({
        status: 404,
        body: (await (await fetch(new Request("http://localhost/api/trpc/x"))).json()).visitor,
      }),
    });
    const response = await server.request("/x", { headers: { "x-forwarded-for": "203.0.113.9" } });
    expect([response.status, await response.text()]).toEqual([404, "203.0.113.9"]);
  });

  test("that fail to render are logged, and replaced by a plain one", async () => {
    await using server = serve({ render: () => Promise.reject(new Error("inner workings")) });
    const response = await server.request("/");
    const html = await response.text();
    expect(response.status).toBe(500);
    expect(html).toContain("Something went wrong");
    expect(html).not.toContain("inner workings");
    expect(server.logs[0].err.message).toBe("inner workings");
  });

  test("can be asked for by HEAD, but not written to", async () => {
    await using server = serve();
    expect((await server.request("/", { method: "HEAD" })).status).toBe(200);
    const response = await server.request("/", { method: "POST" });
    expect([response.status, response.headers.get("allow")]).toEqual([405, "GET, HEAD"]);
  });
});

describe("a write", () => {
  test.each([
    [{}, 200],
    [{ origin: "https://flights.example" }, 200],
    [{ origin: "http://nas:3000", host: "nas:3000" }, 200],
    [{ origin: "http://nas:4000", host: "nas:3000" }, 403],
    [{ origin: "http://flights.example", host: "flights.example" }, 403],
    [{ origin: "https://flights.example.org" }, 403],
    [{ origin: "null" }, 403],
    [{ "sec-fetch-site": "cross-site" }, 403],
  ])("with headers %j gets %i", async (headers, status) => {
    await using server = serve({ settings: { PUBLIC_URL: "https://flights.example" } });
    expect((await server.post(headers)).status).toBe(status);
  });

  test.each([
    ["with its length", (text) => text],
    ["in chunks", (text) => new Response(text).body.pipeThrough(new TransformStream())],
  ])("sent %s may be 1 MB, and past that is told the limit", async (_how, toBody) => {
    await using server = serve();
    const megabyte = "x".repeat(1024 * 1024);
    expect((await (await server.post({}, toBody(megabyte))).json()).body).toBe(megabyte);
    const refused = await server.post({}, toBody(`${megabyte}x`));
    expect(refused.status).toBe(413);
    expect((await refused.json()).error.message).toContain("1 MB");
  });
});

test("an unexpected error is logged, and its words are kept from the visitor", async () => {
  await using server = serve({ answerApi: () => Promise.reject(new Error("inner workings")) });
  const response = await server.request("/api/trpc/x");
  expect(response.status).toBe(500);
  expect(await response.text()).not.toContain("inner workings");
  expect(server.logs[0].err.stack).toContain("inner workings");
});

test("requests are logged without their query, and probes are not", async () => {
  await using server = serve();
  await server.request("/healthz");
  await server.request("/?to=HND");
  expect(server.logs).toMatchObject([{ method: "GET", path: "/", status: 200 }]);
  expect(JSON.stringify(server.logs)).not.toContain("HND");
});

test("without its database the server is alive but not ready", async () => {
  await using server = serve({ pingDatabase: () => Promise.reject(new Error("gone")) });
  expect((await server.request("/healthz")).status).toBe(200);
  expect((await server.request("/readyz")).status).toBe(503);
});

describe("past capacity", () => {
  const ROOMY = { inFlight: 100, backlog: { requests: 100, ms: 0 }, deadlineMs: 60_000 };

  test("requests are told to come back, while open streams, health checks and files go on", async () => {
    const gate = Promise.withResolvers();
    let held = 0;
    async function answerApi({ url }) {
      if (url.endsWith("stream")) {
        const stream = new ReadableStream({ start: (it) => it.enqueue("hello") });
        return new Response(stream, { headers: { "content-type": "text/event-stream" } });
      }
      held++;
      return Response.json(await gate.promise);
    }
    await using server = serve({ answerApi, capacity: { ...ROOMY, inFlight: 2 } });
    for (let count = 0; count < 3; count++) await server.request("/api/trpc/stream");
    const waiting = [server.post(), server.post()];
    while (held < 2) await Bun.sleep(1);

    const [call, page] = [await server.post(), await server.request("/deals")];
    for (const { status, headers } of [call, page]) {
      expect([status, headers.get("retry-after")]).toEqual([503, "5"]);
    }
    expect((await call.json()).error.data).toMatchObject({
      code: "SERVICE_UNAVAILABLE",
      reason: "busy",
    });
    expect(await page.text()).toContain("We're busy just now");
    for (const path of ["/healthz", "/readyz", "/assets/app-1a2b.js"]) {
      expect((await server.request(path)).status).toBe(200);
    }

    gate.resolve("done");
    expect((await Promise.all(waiting)).map(({ status }) => status)).toEqual([200, 200]);
    expect((await server.post()).status).toBe(200);
  });

  test("a request ends at its deadline and gives up its place, and a late answer is dropped", async () => {
    const capacity = { ...ROOMY, inFlight: 1, deadlineMs: 1 };
    const late = [];
    await using server = serve({ answerApi: () => new Promise((it) => late.push(it)), capacity });
    expect([(await server.post()).status, (await server.post()).status]).toEqual([503, 503]);
    expect(late).toHaveLength(2);

    for (const answer of late) answer(Response.json("late"));
    await server.request("/healthz");
    expect(server.logs.map(({ msg }) => msg)).not.toContain("request failed");
  });

  test.each([
    [0, [200, 200, 503]],
    [60_000, [200, 200, 200]],
  ])("a backlog is refused only once its turn has taken %d ms", async (ms, statuses) => {
    const app = new Hono()
      .use(shedLoad({ ...ROOMY, backlog: { requests: 2, ms } }))
      .get("/", (context) => context.text("ok"));
    const turn = async () =>
      (await Promise.all(statuses.map(() => app.request("/")))).map((it) => it.status);
    expect(await turn()).toEqual(statuses);
    await new Promise(setImmediate);
    expect(await turn()).toEqual(statuses);
  });
});
