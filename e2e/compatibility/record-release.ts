import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openDatabase } from "@flights/db/database";
import { copyMigratedDatabase } from "@flights/db/testing";
import { BROWSER_SAMPLES } from "./browser-samples";
import { describeApi } from "./describe-api";
import { recordInstall } from "./record-install";

/** Writes the code's own release folder, in a temporary place that disposing of it deletes. */
export async function recordRelease(): Promise<{ folder: string } & AsyncDisposable> {
  await using parts = new AsyncDisposableStack();
  const dataDir = await mkdtemp(join(tmpdir(), "flights-release-"));
  parts.defer(() => rm(dataDir, { recursive: true }));
  const folder = join(dataDir, "release");

  await copyMigratedDatabase(dataDir);
  const database = await openDatabase({ dataDir });
  const [declared, { install, api }] = await Promise.all([
    describeApi(),
    recordInstall(database, folder).finally(database.close),
  ]);
  const files = { api: { ...declared, ...api }, install, "browser-storage": BROWSER_SAMPLES };
  for (const [name, contents] of Object.entries(files)) {
    await Bun.write(join(folder, `${name}.json`), `${JSON.stringify(contents, null, 2)}\n`);
  }
  const kept = parts.move();
  return { folder, [Symbol.asyncDispose]: () => kept.disposeAsync() };
}
