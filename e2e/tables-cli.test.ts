import { expect, setDefaultTimeout, test } from "bun:test";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { openDatabase } from "@flights/db/database";
import { copyMigratedDatabase } from "@flights/db/testing";
import { FROM_SOURCE, launch, query, temporaryFolder } from "./flights-process";

setDefaultTimeout(120_000);

const segments = [{ from: "SYD", to: "MEL", airline: "QF", cabin: "economy" }];

test("flights tables works with the server stopped or running, and a backup holds what it adds", async () => {
  using folder = temporaryFolder();
  const cwd = folder.path;
  await copyMigratedDatabase(join(cwd, "data"));
  const tables = (...args) => launch([...FROM_SOURCE, "tables", ...args], { cwd }).ended;
  const ratio = { from: "AMEX", to: "BA", ratio: 4, effectiveFrom: "2026-01-01", source: "A test" };
  writeFileSync(join(cwd, "ratio.json"), JSON.stringify({ format: 1, transfers: [ratio] }));
  expect((await tables("add", "ratio.json")).stdout).toMatch(/3 for 1 +→ +4 for 1.*Added 1 /s);

  await using server = launch(FROM_SOURCE, { cwd, env: { PORT: "0" } });
  const url = await server.ready();
  const { stdout: exported } = await tables("export", "qff-qantas");
  const edited = exported
    .replace('"effectiveFrom": ""', '"effectiveFrom": "2026-06-01"')
    .replace('"source": ""', '"source": "A test"')
    .replace("9200", "9900");
  writeFileSync(join(cwd, "blank.json"), exported);
  writeFileSync(join(cwd, "new.json"), edited);

  const [blank, added, removed] = await Promise.all([
    tables("check", "blank.json"),
    tables("add", "new.json"),
    tables("remove", "amex-to-ba", "2026-01-01"),
  ]);
  expect(blank).toMatchObject({ code: 1, stdout: "" });
  expect(blank.stderr).toStartWith(
    "flights: The file has 2 faults, so nothing was changed.\nLine 6",
  );
  expect(added.stdout).toMatch(/1–600 miles, economy +9,200 +→ +9,900/);
  expect(removed.code).toBe(0);
  expect((await tables("list")).stdout).toMatch(/Added from files:\n +qff-qantas +2026-06-01.*\n$/);
  const { quotes } = await query(url, "awards.quote", { segments, bookedOn: "2026-06-01" });
  expect(quotes[0].points).toBe(9_900);

  await launch([...FROM_SOURCE, "backup", "copy.gz"], { cwd }).ended;
  const moved = (...args) =>
    launch([...FROM_SOURCE, ...args], { cwd, env: { DATA_DIR: "moved" } }).ended;
  await moved("restore", "copy.gz");
  expect((await moved("tables", "export", "qff-qantas")).stdout).toContain('"economy": 9900');
});

test("commands that only read leave due migrations alone", async () => {
  using folder = temporaryFolder();
  const dataDir = join(folder.path, "data");
  await copyMigratedDatabase(dataDir);
  const { client, close } = await openDatabase({ dataDir });
  await client`delete from drizzle.__drizzle_migrations`.finally(close);

  for (const args of [["tables", "list"], ["backtest"]]) {
    const { code, stderr } = await launch([...FROM_SOURCE, ...args], { cwd: folder.path }).ended;
    expect(code).toBe(1);
    expect(stderr).toStartWith("flights: The database has migrations due");
  }
});
