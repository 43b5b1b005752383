// `bun scripts/build.ts` makes the executable, for this machine or a `--target`. With `--package`,
// it makes the bundle that npm installs.
import { cp, rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { ROOT, say } from "./lib/run";
import { installRuntime, isTarget, TARGETS } from "./lib/runtimes";

const inRoot = (path: string): string => join(ROOT, path);

/** Read at run time, so each is laid beside the entry point under its last name. */
const RESOURCES = [
  "apps/web/dist/client",
  "packages/db/migrations",
  "packages/db/seed.generated.tgz",
].map(inRoot);

const BUNDLE = {
  entrypoints: ["apps/server/src/main.ts", "packages/db/src/embedded/database-worker.ts"].map(
    inRoot,
  ),
  target: "bun",
  naming: { entry: "[name].[ext]" },
  // Names are kept, so that a stack in the log can be read.
  minify: { whitespace: true, syntax: true },
  define: { BUNDLED: "true", "process.env.NODE_ENV": '"production"' },
} satisfies Bun.BuildConfig;

async function buildExecutable(outfile: string, runtime?: Bun.CompileBuildOptions): Promise<void> {
  await Bun.build({
    ...BUNDLE,
    // Parsing the bundle was a quarter of a start. Bytecode adds 24 MB.
    bytecode: true,
    format: "esm",
    compile: {
      ...runtime,
      outfile,
      assets: RESOURCES,
      autoloadDotenv: true,
      autoloadBunfig: false,
    },
  });
  say(`Built ${outfile}`);
}

async function buildPackage(outdir: string): Promise<void> {
  await rm(outdir, { recursive: true, force: true });
  await Bun.build({ ...BUNDLE, outdir });
  for (const resource of RESOURCES) {
    await cp(resource, join(outdir, basename(resource)), { recursive: true });
  }
}

const { values } = parseArgs({
  options: { package: { type: "boolean" }, target: { type: "string" } },
});

if (values.package) {
  await buildPackage(inRoot("dist/package"));
} else if (values.target === undefined) {
  await buildExecutable(inRoot("dist/flights"));
} else if (isTarget(values.target)) {
  await buildExecutable(
    inRoot(`dist/flights-${values.target}`),
    await installRuntime(values.target),
  );
} else {
  say(`--target must be ${TARGETS.join(" or ")}.`);
  process.exitCode = 1;
}
