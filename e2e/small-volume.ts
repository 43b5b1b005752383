import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "./flights-process";

const MEGABYTES = 128;

export interface SmallVolume extends AsyncDisposable {
  /** Where it is for a command that begins with `enter`. */
  path: string;
  enter: string[];
  /** Where it is for this process. */
  outerPath: string;
  /** Takes every byte that is left. */
  fill(): void;
  free(): void;
}

/**
 * A volume in memory, mounted where only a process of our own can see it and gone when that ends.
 * Undefined where mounting is not permitted.
 */
export async function mountSmallVolume(): Promise<SmallVolume | undefined> {
  const [unshare, nsenter] = [Bun.which("unshare"), Bun.which("nsenter")];
  if (!unshare || !nsenter) return undefined;
  await using parts = new AsyncDisposableStack();
  const folder = parts.use(temporaryFolder());
  const isRoot = process.getuid?.() === 0;
  const asRoot = isRoot ? [] : ["--map-root-user"];
  const asItsRoot = isRoot ? [] : ["--user", "--preserve-credentials"];
  const script = `mount -t tmpfs -o size=${MEGABYTES}m tmpfs "$0" && echo mounted && exec cat`;
  const holder = parts.use(
    Bun.spawn([unshare, ...asRoot, "--mount", "sh", "-c", script, folder.path], {
      stdin: "pipe",
      stderr: "ignore",
    }),
  );
  if ((await holder.stdout.getReader().read()).done) return undefined;

  const outerPath = `/proc/${holder.pid}/root${folder.path}`;
  const filler = join(outerPath, "filler");
  const mounted = parts.move();
  return {
    path: folder.path,
    enter: [nsenter, `--target=${holder.pid}`, ...asItsRoot, "--mount"],
    outerPath,
    fill(): void {
      try {
        writeFileSync(filler, Buffer.alloc(MEGABYTES * 1024 * 1024));
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== "ENOSPC") throw error;
      }
    },
    free: () => rmSync(filler),
    [Symbol.asyncDispose]: () => mounted.disposeAsync(),
  };
}
