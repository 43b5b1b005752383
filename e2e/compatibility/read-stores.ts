// Takes stored values by key on standard input, and prints what each of the pages' stores makes of
// its own. It is a process of its own because it replaces a module, to see the stores kept private.
import { join } from "node:path";
import type { z } from "zod";
import { storageKey } from "../../apps/web/src/shared/storage/local-store";

const WEB = join(import.meta.dir, "../../apps/web/src");
const saved: Record<string, unknown> = await Bun.stdin.json();
const read: Record<string, unknown> = {};

function createLocalStore(store: { name: string; schema: z.ZodType }): object {
  const key = storageKey(store.name);
  read[key] = store.schema.safeParse(saved[key]).data ?? null;
  return {};
}

const { mock } = await import("bun:test");
await mock.module(join(WEB, "shared/storage/local-store.ts"), () => ({
  createLocalStore,
  storageKey,
}));
for await (const file of new Bun.Glob("**/*.{ts,tsx}").scan({ cwd: WEB, absolute: true })) {
  const makesStore = /[=:] createLocalStore[(<]/.test(await Bun.file(file).text());
  if (makesStore && !file.includes(".test.")) await import(file);
}
process.stdout.write(JSON.stringify(read));
