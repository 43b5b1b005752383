import { accessSync, constants, mkdirSync } from "node:fs";
import { resolve } from "node:path";
import postgres from "postgres";
import { CLOSE_TIMEOUT_SECONDS, type Connection } from "../connection";
import { DatabaseOpenError, rootMessage } from "../errors";
import { checkCluster, clusterFolder, ensureCluster, refuseToWriteAsRoot } from "./cluster";
import { lockFolder } from "./folder-lock";
import { fullDiskError } from "./free-space";
import { createSocketFolder, socketFolder, socketPath } from "./socket-folder";
import { startWorker } from "./start-worker";

export interface EmbeddedOptions {
  dataDir: string;
  /** Called if the database's thread dies. Every later query fails. */
  onCrash?: (error: Error) => void;
}

export async function connectEmbedded(options: EmbeddedOptions): Promise<Connection> {
  const dataDir = resolve(options.dataDir);
  ensureWritable(dataDir);
  const { onCrash = reportError } = options;
  try {
    return await start(dataDir, (error) => onCrash(fullDiskError(dataDir) ?? error));
  } catch (cause) {
    if (cause instanceof DatabaseOpenError) throw cause;
    const message = `Cannot open the database in ${dataDir}: ${rootMessage(cause)}`;
    throw fullDiskError(dataDir) ?? new DatabaseOpenError(message, { cause });
  }
}

function ensureWritable(dataDir: string): void {
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    accessSync(dataDir, constants.W_OK | constants.X_OK);
  } catch (cause) {
    throw new DatabaseOpenError(
      `Cannot write to the data folder ${dataDir} (${rootMessage(cause)}). Set DATA_DIR to a folder that you can write to.`,
      { cause },
    );
  }
}

async function start(dataDir: string, onCrash: (error: Error) => void): Promise<Connection> {
  const clusterDir = clusterFolder(dataDir);
  await checkCluster(clusterDir);

  await using held = new AsyncDisposableStack();
  held.use(lockFolder(dataDir));
  held.use(createSocketFolder(dataDir));
  await ensureCluster(clusterDir);
  await refuseToWriteAsRoot(clusterDir, socketFolder(dataDir));
  const noRoom = fullDiskError(dataDir);
  if (noRoom) throw noRoom;

  const path = socketPath(dataDir, "database");
  const worker = await startWorker({ clusterDir, socketPath: path }, onCrash);
  held.defer(() => worker.stop());

  // All connections would share PGlite's one session, so there is one, and it is never replaced.
  // Everything is spelt out, so that PG* variables meant for another database have no say.
  const client = postgres({
    path,
    user: "postgres",
    database: "postgres",
    ssl: false,
    max: 1,
    max_lifetime: null,
    prepare: false,
    // To look up a type that it has not met, such as an enum, the driver would open a second.
    fetch_types: false,
    onnotice: () => {},
  });
  held.defer(() => client.end({ timeout: CLOSE_TIMEOUT_SECONDS }));

  const resources = held.move();
  return { client, close: () => resources.disposeAsync() };
}
