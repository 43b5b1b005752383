import { beforeAll, describe, expect, setDefaultTimeout, test } from "bun:test";
import { chownSync, cpSync, existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { startFakeRates } from "@flights/testkit/fake-rates";
import { $ } from "bun";
import { launch, query, REPOSITORY, temporaryFolder } from "./flights-process";

setDefaultTimeout(600_000);

const NOBODY = 65_534;
// biome-ignore lint/suspicious/noControlCharactersInRegex: the header is binary
const ELF_HEADER = /\x7fELF\x02\x01\x01.{11}(.)\0/gs;
const ELF_ARM64 = 183;
const ELF_X64 = 62;

/** Takes a `flights` command through a first start and a restart, in a folder with only a .env. */
async function expectWorkingProduct(command, { env, uid }) {
  using folder = temporaryFolder();
  const options = { cwd: folder.path, env, uid };
  if (uid) chownSync(folder.path, uid, uid);

  const rates = startFakeRates();
  await Bun.write(join(folder.path, ".env"), `PORT=0\nRATES_URL=${rates.url}\n`);
  await using first = launch(command, options);
  const url = await first.ready();

  const html = await (await fetch(url)).text();
  expect(html).toMatch(/<h1[\s\S]*<form/);
  const script = await fetch(url + /<script type="module"[^>]* src="([^"]+)"/.exec(html)[1]);
  expect([script.status, script.headers.get("content-encoding")]).toEqual([200, "br"]);
  const worker = await fetch(`${url}/sw.js`);
  expect(worker.headers.get("content-type")).toContain("javascript");
  expect(worker.headers.get("cache-control")).toBe("no-cache");
  const shell = await fetch(url + /\/assets\/shell-[^"]+/.exec(await worker.text())[0]);
  expect(await shell.text()).toContain('<div id="root">');
  const { icons } = await (await fetch(`${url}/manifest.webmanifest`)).json();
  expect((await fetch(url + icons[0].src)).headers.get("content-type")).toBe("image/png");
  expect((await query(url, "search.airports", { query: "bali" }))[0].code).toBe("DPS");
  expect((await launch([...command, "status"], options).ended).stdout).toContain(url);

  while ((await query(url, "rates.latest")).source !== "Frankfurter") await Bun.sleep(50);
  await rates.stop();
  expect((await first.stop()).code).toBe(0);

  await Bun.write(join(folder.path, ".env"), "PORT=0\n");
  await using second = launch(command, options);
  expect((await query(await second.ready(), "rates.latest")).source).toBe("Frankfurter");
}

describe("the executable", () => {
  const built = join(REPOSITORY, "dist/flights");
  beforeAll(async () => {
    await $`${process.execPath} run build`.cwd(REPOSITORY).quiet();
  });

  test("runs alone, from an empty folder and an empty environment, without root", async () => {
    using home = temporaryFolder();
    const executable = join(home.path, "flights");
    cpSync(built, executable);
    await $`chmod -R a+rX ${home.path}`;
    await expectWorkingProduct([executable], { uid: process.getuid() === 0 ? NOBODY : undefined });
  });

  test("holds no fake service", async () => {
    const bytes = Buffer.from(await Bun.file(built).arrayBuffer());
    // Bun stores a bundle as UTF-16 once any character in it needs that.
    const holds = (name) => bytes.includes(name) || bytes.includes(Buffer.from(name, "utf16le"));
    expect(holds("startServer")).toBe(true);
    expect(holds("startFakeService")).toBe(false);
  });

  // It downloads Bun for that processor.
  test.skipIf(!process.env.TEST_NPM_INSTALL)("builds for arm64, with no x64 code", async () => {
    await $`${process.execPath} run build --target linux-arm64`.cwd(REPOSITORY).quiet();
    const text = readFileSync(`${built}-linux-arm64`, "latin1");
    // A native addon would be embedded whole, with a header of its own.
    const machines = [...text.matchAll(ELF_HEADER)].map(([, machine]) => machine.charCodeAt(0));
    expect(machines).toContain(ELF_ARM64);
    expect(machines).not.toContain(ELF_X64);
  });
});

// These download packages for a minute or two, so they run only when asked for.
describe.skipIf(!process.env.TEST_NPM_INSTALL)("npm, with only Node,", () => {
  /** The files that git would keep, as they are now, in a repository of their own. */
  async function copyCheckout(to) {
    const listing = $`git ls-files -z --cached --others --exclude-standard`.cwd(REPOSITORY);
    for (const file of (await listing.text()).split("\0")) {
      if (file && existsSync(join(REPOSITORY, file)))
        cpSync(join(REPOSITORY, file), join(to, file));
    }
    const author = ["-c", "user.name=Test", "-c", "user.email=test@example.com"];
    await $`git init -q && git add . && git ${author} commit -qm Test`.cwd(to);
  }

  const npm = (cwd, ...args) => $`npm ${args}`.cwd(cwd).text();

  async function pack(checkout) {
    const said = await npm(checkout, "pack");
    return join(checkout, said.trim().split("\n").at(-1));
  }

  test.each([
    ["a tarball, with no install scripts", async (from) => ["--ignore-scripts", await pack(from)]],
    ["a git URL", (from) => [`git+file://${from}`]],
  ])("installs a working command from %s", async (_source, toArguments) => {
    using project = temporaryFolder();
    {
      using checkout = temporaryFolder();
      await copyCheckout(checkout.path);
      await Bun.write(join(project.path, "package.json"), "{}");
      await npm(project.path, "install", ...(await toArguments(checkout.path)));
    }
    await expectWorkingProduct([join(project.path, "node_modules/.bin/flights")], {
      env: { PATH: dirname(Bun.which("node")) },
    });
  });
});
