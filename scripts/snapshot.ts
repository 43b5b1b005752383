// Records this release in releases/VERSION, for every later one to be tested against.
import { existsSync } from "node:fs";
import { cp, rm } from "node:fs/promises";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { VERSION } from "../apps/server/src/version";
import { recordRelease } from "../e2e/compatibility/record-release";
import { RELEASES_FOLDER } from "../e2e/compatibility/release";
import { say } from "./lib/run";

const { values } = parseArgs({ options: { force: { type: "boolean" } } });
const folder = join(RELEASES_FOLDER, VERSION);

if (existsSync(folder) && !values.force) {
  say(`releases/${VERSION} exists. Raise the version, or add --force if it was never released.`);
  process.exit(1);
}

await using recorded = await recordRelease();
await rm(folder, { recursive: true, force: true });
await cp(recorded.folder, folder, { recursive: true });
say(`Wrote releases/${VERSION}.`);
