import { rmSync } from "node:fs";

/** A server that is told to stop does not wait for a backup, so no `finally` gets to tidy up. */
export function removeOnExit(path: string): Disposable {
  const remove = (): void => rmSync(path, { recursive: true, force: true });
  process.once("exit", remove);
  return { [Symbol.dispose]: () => process.off("exit", remove) };
}
