import { describe, expect, setDefaultTimeout, test } from "bun:test";
import { readdirSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inventBitreFares, inventBitreOnTime } from "@flights/testkit/bitre/invent-files";
import { startFakeBitre } from "@flights/testkit/fake-bitre";
import { FROM_SOURCE, launch, query, temporaryFolder } from "./flights-process";

setDefaultTimeout(120_000);

const flights = (cwd, ...args) => launch([...FROM_SOURCE, ...args], { cwd }).ended;
const ROUTE = { from: "SYD", to: "MEL" };

describe("flights import", () => {
  test("works with the server stopped or running, which downloads what is missing", async () => {
    using folder = temporaryFolder();
    const cwd = folder.path;
    const now = new Date("2025-06-15T00:00:00Z");
    writeFileSync(join(cwd, "fares.csv"), inventBitreFares("2025-06-15"));
    writeFileSync(join(cwd, "on time.csv"), inventBitreOnTime("2025-07-15"));
    expect(await flights(cwd, "import", "bitre-fares", "fares.csv")).toMatchObject({
      code: 0,
      stdout:
        "Added 144 monthly figures and restated 0.\nBITRE fares: 4 routes, 2022-06 to 2025-05.\n",
    });

    await using cleanUp = new AsyncDisposableStack();
    const portal = cleanUp.adopt(
      startFakeBitre(() => now),
      (it) => it.stop(),
    );
    await using server = launch(FROM_SOURCE, { cwd, env: { PORT: "0", BITRE_URL: portal.url } });
    const url = await server.ready();
    while (!(await query(url, "bitre.punctuality", ROUTE))) await Bun.sleep(50);

    const [again, newer, wrong] = await Promise.all([
      flights(cwd, "import", "bitre-fares", "fares.csv"),
      flights(cwd, "import", "bitre-on-time", "on time.csv"),
      flights(cwd, "import", "bitre-on-time", "fares.csv"),
    ]);
    expect(again.stdout).toStartWith("Nothing changed");
    expect(newer.stdout).toStartWith("Added 24 monthly figures");
    expect(wrong).toMatchObject({ code: 1, stdout: "" });
    expect(wrong.stderr).toMatch(/^flights: Row 1: .* This is BITRE's fares file\. [^\n]+\n$/);
    expect(await query(url, "bitre.punctuality", ROUTE)).toMatchObject({ asOf: "2025-06-30" });
    expect((await flights(cwd, "status")).stdout).toMatch(
      /^BITRE on-time +4 routes, 2024-07 to 2025-06, imported /m,
    );
  });

  test.each([
    [["lost.csv"], "Cannot read lost.csv: there is no such file or folder."],
    [["huge.csv"], "Cannot read huge.csv. The file is over the limit of 50 MB."],
    [["huge.csv", "lost.csv"], "This command takes one file and no options."],
  ])("explains %p in one line, and makes nothing", async (args, message) => {
    using folder = temporaryFolder();
    writeFileSync(join(folder.path, "huge.csv"), "");
    truncateSync(join(folder.path, "huge.csv"), 51 * 1024 * 1024);
    const outcome = await flights(folder.path, "import", "bitre-fares", ...args);
    expect(outcome).toEqual({ code: 1, stdout: "", stderr: `flights: ${message}\n` });
    expect(readdirSync(folder.path)).toEqual(["huge.csv"]);
  });
});
