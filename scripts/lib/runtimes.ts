import { join } from "node:path";
import { ROOT, runBunQuietly, say } from "./run";

/** Bun's own npm package for each kind of machine that Flights is built for. */
const RUNTIMES = {
  "linux-x64": "@oven/bun-linux-x64",
  "linux-arm64": "@oven/bun-linux-aarch64",
} as const;

type Target = keyof typeof RUNTIMES;

export const TARGETS: string[] = Object.keys(RUNTIMES);

export const isTarget = (name: string): name is Target => TARGETS.includes(name);

/**
 * Installs this version of Bun for a target, and says how to compile with it. Left to itself, the
 * compiler would download one without regard to the registry that this machine is set to use.
 */
export async function installRuntime(target: Target): Promise<Bun.CompileBuildOptions> {
  const name = RUNTIMES[target];
  const folder = join("node_modules/.cache/flights", target);
  say(`Installing Bun for ${target}…`);
  await Bun.write(
    join(ROOT, folder, "package.json"),
    JSON.stringify({ dependencies: { [name]: Bun.version } }),
  );
  await runBunQuietly(["install", "--no-save", "--os=*", "--cpu=*"], { cwd: folder });
  return {
    target: `bun-${target}`,
    executablePath: join(ROOT, folder, "node_modules", name, "bin/bun"),
  };
}
