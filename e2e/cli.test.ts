import { describe, expect, setDefaultTimeout, test } from "bun:test";
import { readdirSync } from "node:fs";
import { version } from "../package.json";
import { FROM_SOURCE, launch, query, temporaryFolder } from "./flights-process";

setDefaultTimeout(60_000);

const flights = (cwd, args, env) => launch([...FROM_SOURCE, ...args], { cwd, env });

function expectOneLine({ code, stdout, stderr }, pattern) {
  expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
  expect(stderr).toMatch(/^flights: [^\n]+\n$/);
  expect(stderr).toMatch(pattern);
}

describe("the flights command", () => {
  test("gives its version and its commands, whatever the settings", async () => {
    using folder = temporaryFolder();
    const run = (...args) => flights(folder.path, args, { PORT: "bad" }).ended;
    expect(await run("--version")).toMatchObject({ code: 0, stdout: `${version}\n` });
    expect((await run("--help")).stdout).toMatch(/serve[\s\S]*status/);
    expect((await run("tables", "add", "--help")).stdout).toContain("USAGE flights tables add");
  });

  test.each([
    ["a bad setting", [], { PORT: "eighty" }, /PORT must be/],
    ["an argument that it does not take", ["serve", "--port=80"], {}, /"--port=80".*PORT/],
    ["a data folder that it cannot make", [], { PORT: "0", DATA_DIR: "file/data" }, /DATA_DIR/],
    ["a status with no database", ["status"], {}, /no database in/],
    ["a health check with no port to ask", ["health"], { PORT: "0" }, /Set PORT/],
  ])("explains %s in one line", async (_problem, args, env, pattern) => {
    using folder = temporaryFolder();
    await Bun.write(`${folder.path}/file`, "");
    expectOneLine(await flights(folder.path, args, env).ended, pattern);
  });

  test("explains a port in use, before it touches the data folder", async () => {
    using folder = temporaryFolder();
    using other = Bun.serve({ hostname: "127.0.0.1", port: 0, fetch: () => new Response() });
    const outcome = await flights(folder.path, [], { PORT: String(other.port) }).ended;
    expectOneLine(outcome, new RegExp(`Port ${other.port} is already in use`));
    expect(await Bun.file(`${folder.path}/data/lock`).exists()).toBe(false);
  });

  test("`health` succeeds only while /readyz does, and goes through no proxy", async () => {
    using folder = temporaryFolder();
    let status = 200;
    const listen = (routes) => Bun.serve({ hostname: "127.0.0.1", port: 0, routes });
    using server = listen({ "/readyz": () => new Response("", { status }) });
    using proxy = listen({ "/*": new Response("", { status: 502 }) });
    const env = { PORT: String(server.port), HTTP_PROXY: proxy.url.href };
    const health = (HOST) => flights(folder.path, ["health"], { ...env, HOST }).ended;

    expect(await health("0.0.0.0")).toMatchObject({ code: 0, stdout: "Ready.\n" });
    status = 503;
    expectOneLine(await health("127.0.0.1"), /Not ready.*503/);
    await server.stop(true);
    expectOneLine(await health("127.0.0.1"), /No answer from/);
    expect(readdirSync(folder.path)).toEqual([]);
  });

  test("shares a data folder with `status`, but not with a second server", async () => {
    using folder = temporaryFolder();
    await using server = flights(folder.path, [], { PORT: "0" });
    const url = await server.ready();
    const status = async () => (await flights(folder.path, ["status"]).ended).stdout;

    expectOneLine(await flights(folder.path, [], { PORT: "0" }).ended, /Another Flights process/);
    expect(await status()).toContain(
      `running at ${url} (version ${version}, process ${server.pid})`,
    );
    await server.stop("SIGKILL");
    expect(await status()).toMatch(/not running[\s\S]*vacuum/);
  });

  test.each(["SIGINT", "SIGTERM"])("logs JSON lines, and stops cleanly on %s", async (signal) => {
    using folder = temporaryFolder();
    await using server = flights(folder.path, ["serve"], { PORT: "0" });
    await fetch(`${await server.ready()}/no-such-page`);
    const { code, stdout } = await server.stop(signal);

    expect(code).toBe(0);
    expect(Bun.JSONL.parse(stdout)).toMatchObject([
      { msg: "listening", level: "info" },
      { msg: "request", path: "/no-such-page", status: 404 },
      { msg: "stopping", signal },
      { msg: "stopped" },
    ]);
  });
});

test("the demo labels its fares as samples, and keeps to a data folder of its own", async () => {
  using folder = temporaryFolder();
  const demo = FROM_SOURCE.map((part) => part.replace(/main\.ts$/, "demo.ts"));
  await using server = launch(demo, { cwd: folder.path, env: { PORT: "0" } });
  const url = await server.ready();
  const departDate = new Date(Date.now() + 30 * 86_400_000).toISOString().slice(0, 10);

  expect((await query(url, "site.info")).demo).toBe(true);
  const { flights } = await query(url, "search.flights", { from: "SYD", to: "TYO", departDate });
  expect(new Set(flights.map((flight) => flight.basis))).toEqual(new Set(["sample"]));
  expect(readdirSync(folder.path)).toEqual(["data-demo"]);
});
