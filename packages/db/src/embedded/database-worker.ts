// PGlite blocks its thread for the length of a query, so it gets one of its own. It speaks the
// wire protocol on a socket in an owner-only folder: there is no password, hence no TCP.
import { once } from "node:events";
import { parentPort, workerData } from "node:worker_threads";
import { PGLiteSocketServer } from "@electric-sql/pglite-socket";
import type { WorkerPaths } from "./start-worker";
import { openSyncedPglite } from "./synced-pglite";

if (!parentPort) throw new Error("The database must run in a worker thread");

const { clusterDir, socketPath }: WorkerPaths = workerData;
// In a worker, `exit` ends only the thread.
const db = await openSyncedPglite(clusterDir, { onAbort: () => process.exit(1) });
const server = new PGLiteSocketServer({ db, path: socketPath });
await server.start();
parentPort.postMessage("ready");

await once(parentPort, "message");
await server.stop();
await db.close();
parentPort.postMessage("stopped");
