import type { Sql } from "postgres";
import { shortage } from "./free-space";

interface DiskWatchOptions {
  tickMs: number;
  onFull(shortage: string): void;
}

/** Keeps the database read-only while its disk is nearly full, so that it goes on answering. */
export function watchDisk(
  client: Sql,
  dataDir: string,
  { tickMs, onFull }: DiskWatchOptions,
): Disposable {
  let isReadOnly = false;

  function check(): void {
    const left = shortage(dataDir);
    if (left) onFull(left);
    const wanted = left !== undefined;
    if (wanted === isReadOnly) return;
    isReadOnly = wanted;
    // There is one session, so its default is everyone's.
    client.unsafe(`set default_transaction_read_only = ${wanted}`).catch(() => {
      isReadOnly = !wanted;
    });
  }

  const timer = setInterval(check, tickMs).unref();
  return { [Symbol.dispose]: () => clearInterval(timer) };
}
