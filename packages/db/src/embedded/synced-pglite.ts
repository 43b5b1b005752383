import { fsyncSync } from "node:fs";
import { resolve } from "node:path";
import { type Extension, PGlite } from "@electric-sql/pglite";
import bundleFile from "@electric-sql/pglite/pglite.data" with { type: "file" };
import wasmFile from "@electric-sql/pglite/pglite.wasm" with { type: "file" };

const POSTGRES_SETTINGS = {
  // The default, fdatasync, is a stub in PGlite.
  wal_sync_method: "fsync",
  // The default of 128 MB is claimed at start, and the system's file cache does the same job.
  shared_buffers: "32MB",
  timezone: "UTC",
};

/** The part of Emscripten's file layer that PGlite leaves without an `fsync`. */
interface EmscriptenModule {
  NODEFS: { stream_ops: { fsync?: (stream: { nfd?: number }) => number } };
}

/**
 * Stock PGlite never syncs, so a power cut could lose acknowledged commits. This gives its file
 * layer a real `fsync`. It leans on internals: PGlite is pinned, and a test proves that it fires.
 */
function fsyncExtension(sync: (descriptor: number) => void): Extension {
  const install = (module: unknown): void => {
    (module as EmscriptenModule).NODEFS.stream_ops.fsync = ({ nfd }): number => {
      if (nfd !== undefined) sync(nfd);
      return 0;
    };
  };
  return {
    name: "fsync",
    setup: async (_database, options) => ({
      emscriptenOpts: { ...options, preRun: [...(options.preRun ?? []), install] },
    }),
  };
}

/** After a PANIC, such as having no room for its log, PGlite would never answer again. */
function abortExtension(onAbort: () => void): Extension {
  return {
    name: "abort",
    setup: async (_database, options) => ({ emscriptenOpts: { ...options, onAbort } }),
  };
}

interface Hooks {
  sync?(descriptor: number): void;
  onAbort?(): void;
}

export async function openSyncedPglite(
  clusterDir: string,
  { sync = fsyncSync, onAbort = () => {} }: Hooks = {},
): Promise<PGlite> {
  // A bundle names its files relative to itself.
  const wasm = await Bun.file(resolve(import.meta.dir, wasmFile)).arrayBuffer();
  return PGlite.create({
    dataDir: clusterDir,
    pgliteWasmModule: await WebAssembly.compile(wasm),
    fsBundle: Bun.file(resolve(import.meta.dir, bundleFile)),
    startParams: [
      // -F turns syncing off.
      ...PGlite.defaultStartParams.filter((parameter) => parameter !== "-F"),
      ...Object.entries(POSTGRES_SETTINGS).flatMap(([name, value]) => ["-c", `${name}=${value}`]),
    ],
    extensions: { fsync: fsyncExtension(sync), abort: abortExtension(onAbort) },
  });
}
