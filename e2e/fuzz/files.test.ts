import { afterAll, beforeAll, expect, setDefaultTimeout, test } from "bun:test";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { readBatches, readHeader } from "@flights/db/backup/read-file";
import { takeBackup } from "@flights/db/backup/take-backup";
import { BackupError, rootMessage } from "@flights/db/errors";
import { listBitreOnTime } from "@flights/db/queries/bitre";
import { testDatabases } from "@flights/db/testing";
import { CsvError } from "@flights/providers/csv/csv-row";
import { inventBitreFares, inventBitreOnTime } from "@flights/testkit/bitre/invent-files";
import * as fc from "fast-check";
import { backtestFile } from "../../apps/server/src/backtest/backtest-file";
import { readSettings, SETTING_NAMES } from "../../apps/server/src/settings";
import { StartError } from "../../apps/server/src/start-error";
import { absurdFigures, damagedCsv, damagedJson, damagedReply, damagedText } from "./damage";
import { call, problemsWith } from "./fuzz-procedure";
import { startInstall } from "./install";
import { collectFaults, drawFor, runs, TIMEOUT_MS } from "./runs";
import { PANEL, SHEETS } from "./samples";

setDefaultTimeout(TIMEOUT_MS);

const folder = mkdtempSync(join(tmpdir(), "flights-fuzz-"));
let install;
let cookie;
beforeAll(async () => {
  install = await startInstall(testDatabases().at(-1).open);
  ({ cookie } = await install.signIn("admin"));
});
afterAll(async () => {
  await install[Symbol.asyncDispose]();
  rmSync(folder, { recursive: true });
});

/** `read` gives the problems with what it made of a text, or throws. Only a `Refusal` may be thrown. */
async function fuzz(name, count, damaged, read, Refusal) {
  const draw = drawFor(name);
  const faults = collectFaults();
  for (let run = 0; run < runs(count); run++) {
    const { text, change } = await draw(damaged);
    const problems = await read(text).catch((error) =>
      Refusal && error instanceof Refusal ? [] : [`threw ${rootMessage(error)}`],
    );
    faults.add([...problems, ...(await install.takeErrors())], change);
  }
  expect(faults.list()).toEqual([]);
}

const toBase64 = (text) => Buffer.from(text).toString("base64");
const ask = (path, type, input) =>
  call(install.url, { path, type }, JSON.stringify(input) ?? "", cookie);

test.each(Object.entries(SHEETS))(
  "a damaged file of %s is refused, or reads back",
  async (name, csv) => {
    const send = (text) => ask(`admin.${name}.import`, "mutation", { file: toBase64(text) });
    expect((await send(csv)).data.added).toBe(2);
    await fuzz(name, 20, damagedCsv(csv), async (text) => {
      const reply = await send(text);
      if (reply.error) return problemsWith(reply);
      const again = await send((await ask(`admin.${name}.export`, "query")).data.csv);
      return again.data?.changed + again.data?.added === 0 ? [] : ["its export reads differently"];
    });
  },
);

test.each([
  ["fares", inventBitreFares("2026-12-25").split("\n").slice(-12), inventBitreFares],
  ["on-time", inventBitreOnTime("2026-12-25").split("\n").slice(-12), inventBitreOnTime],
])(
  "a damaged upload of BITRE's %s is refused, or gives sound figures",
  async (name, rows, invent) => {
    const csv = [invent("2026-12-25").split("\n")[0], ...rows].join("\n");
    const upload = (body) =>
      fetch(`${install.url}/api/trpc/admin.monitoring.importBitre`, {
        method: "POST",
        headers: { cookie, "content-type": "application/octet-stream" },
        body,
      });
    expect((await upload(csv)).status).toBe(200);
    await fuzz(name, 20, damagedCsv(csv), async (text) => {
      const response = await upload(text);
      if (!response.ok) return problemsWith(response);
      return absurdFigures(await listBitreOnTime(install.database.db));
    });
  },
);

test.each(["QFF", "transfers"])(
  "a damaged table for %s is refused, or quotes soundly",
  async (name) => {
    const draft = JSON.parse((await ask("admin.tables.export", "query", { name })).data.json);
    const kind = draft.tables ? "tables" : "transfers";
    const edition = { ...draft[kind][0], effectiveFrom: "2026-12-25", source: "A test's own" };
    const file = { ...draft, [kind]: [edition] };
    const add = (text) => ask("admin.tables.add", "mutation", { file: toBase64(text) });
    expect((await add(JSON.stringify(file))).error).toBeUndefined();
    await fuzz(name, 10, damagedJson(file), async (text) => {
      const reply = await add(text);
      if (reply.error) return problemsWith(reply);
      const trip = { from: "SYD", to: "MEL", departDate: "2027-02-10" };
      const options = await ask("search.options", "query", trip);
      return [...problemsWith(options), ...absurdFigures(options.data)];
    });
  },
);

test("a damaged panel of quotes is refused, or gives a sound report", async () => {
  const report = (text) => backtestFile(Buffer.from(text), undefined);
  expect(await report(PANEL)).toBeString();
  const read = async (text) => (await report(text)).match(/NaN|Infinity|undefined|\de\+\d/g) ?? [];
  await fuzz("panel", 60, damagedCsv(PANEL), read, CsvError);
});

test("a damaged backup is refused, unless it holds just what it did", async () => {
  const file = join(folder, "backup.gz");
  await takeBackup(install.database, { file, release: "1.0.0" });
  const packed = readFileSync(file);
  const lines = gunzipSync(packed).toString().split("\n");
  const contents = async () => [await readHeader(file), await Array.fromAsync(readBatches(file))];
  const original = await contents();

  const withBadLine = fc.nat(lines.length - 2).chain((at) =>
    damagedReply(lines[at]).map(({ text, change }) => ({
      text: gzipSync(lines.with(at, text).join("\n")),
      change: `line ${at}: ${change}`,
    })),
  );
  const withBadByte = fc.tuple(fc.nat(packed.length - 1), fc.nat(255)).map(([at, byte]) => ({
    text: packed.with(at, byte),
    change: `byte ${at} = ${byte}`,
  }));
  const read = async (bytes) => {
    writeFileSync(file, bytes);
    return Bun.deepEquals(await contents(), original) ? [] : ["was read as something else"];
  };
  await fuzz("backup", 40, fc.oneof(withBadLine, withBadByte), read, BackupError);
});

test("any value of any setting is accepted, or refused by name", async () => {
  const usual = ["https://site.example/a", "smtp://a:b@site.example:25", "site.example:80", "12"];
  const damaged = fc
    .tuple(fc.constantFrom(...SETTING_NAMES), fc.constantFrom(...usual).chain(damagedText))
    .map(([name, value]) => ({ text: { [name]: value }, change: `${name}=${value}` }));
  const read = async (environment) => absurdFigures(readSettings(environment));
  await fuzz("settings", 300, damaged, read, StartError);
});
