import { DatabaseTroubleError } from "../errors";

/** Waiting work is left alone for this many ticks before the database is asked for a sign of life. */
const TICKS_BEFORE_PROBE = 2;

export interface WatchdogOptions {
  /** Asks the database for anything at all. */
  probe(): Promise<unknown>;
  /** Patience is counted in ticks, so that a pause of this process is not blamed on the database. */
  patienceTicks: number;
  tickMs: number;
  mostWaiting: number;
}

export interface Watchdog extends Disposable {
  /** Runs the work, unless the database is silent or its queue is full. */
  run<Result>(start: () => Promise<Result>, cancel?: () => void): Promise<Result>;
  /** Notes a sign of life. */
  heard(): void;
}

function silence(): DatabaseTroubleError {
  return new DatabaseTroubleError("database_unavailable", "The database has stopped answering");
}

/**
 * A time limit on each query would cut off a long job, and make every request wait out the limit.
 * This lets a query take any time while the database answers anything. Once it answers nothing,
 * waiting work is given up, and new work is refused at once until a probe gets through.
 */
export function startWatchdog(options: WatchdogOptions): Watchdog {
  const { probe, patienceTicks, tickMs, mostWaiting } = options;
  const waiting = new Set<() => void>();
  let quietTicks = 0;
  let isProbing = false;
  const isSilent = (): boolean => quietTicks >= patienceTicks;

  function heard(): void {
    quietTicks = 0;
  }

  async function askForSignOfLife(): Promise<void> {
    isProbing = true;
    await probe().then(heard, () => {});
    isProbing = false;
  }

  function tick(): void {
    quietTicks = waiting.size > 0 || isSilent() ? quietTicks + 1 : 0;
    if (quietTicks >= TICKS_BEFORE_PROBE && !isProbing) void askForSignOfLife();
    if (!isSilent()) return;
    for (const giveUp of waiting) giveUp();
    waiting.clear();
  }

  const timer = setInterval(tick, tickMs).unref();
  return {
    heard,
    async run<Result>(start: () => Promise<Result>, cancel?: () => void): Promise<Result> {
      if (isSilent()) throw silence();
      if (waiting.size >= mostWaiting) {
        throw new DatabaseTroubleError("busy", `${mostWaiting} queries are already waiting`);
      }
      const { promise, resolve, reject } = Promise.withResolvers<Result>();
      const giveUp = (): void => {
        reject(silence());
        cancel?.();
      };
      start().then(resolve, reject);
      waiting.add(giveUp);
      const result = await promise.finally(() => waiting.delete(giveUp));
      heard();
      return result;
    },
    [Symbol.dispose]: () => clearInterval(timer),
  };
}
