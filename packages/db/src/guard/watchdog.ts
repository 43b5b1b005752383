import { DatabaseTroubleError } from "../errors";

/** Waiting work is left alone for this many ticks before the database is asked for a sign of life. */
const TICKS_BEFORE_PROBE = 2;

/** Work is overdue once it has waited through this many ticks. */
const TICKS_BEFORE_OVERDUE = 3;

/** A backlog this old is stuck, behind a lock or a stalled disk, though probes may be answered. */
const TICKS_BEFORE_STUCK = 20;

export interface WatchdogOptions {
  /** Asks the database for anything at all. */
  probe(): Promise<unknown>;
  /** Patience is counted in ticks, so that a pause of this process is not blamed on the database. */
  patienceTicks: number;
  tickMs: number;
  mostWaiting: number;
  /** A few may be long jobs. This many mean that the database is answering, but falling behind. */
  mostOverdue: number;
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
  const { probe, patienceTicks, tickMs, mostWaiting, mostOverdue } = options;
  /** How to give up on each piece of work, and the tick at which it began. Oldest first. */
  const waiting = new Map<() => void, number>();
  let ticks = 0;
  let quietTicks = 0;
  let isProbing = false;
  const isSilent = (): boolean => quietTicks >= patienceTicks;

  function heard(): void {
    quietTicks = 0;
  }

  /** How many ticks `mostOverdue` pieces of work have all waited. */
  function backlogAge(): number {
    const began = waiting
      .values()
      .drop(mostOverdue - 1)
      .next().value;
    return ticks - (began ?? ticks);
  }

  function isBehind(): boolean {
    return waiting.size >= mostWaiting || backlogAge() >= TICKS_BEFORE_OVERDUE;
  }

  async function askForSignOfLife(): Promise<void> {
    isProbing = true;
    await probe().then(heard, () => {});
    isProbing = false;
  }

  function tick(): void {
    ticks++;
    quietTicks = waiting.size > 0 || isSilent() ? quietTicks + 1 : 0;
    if (quietTicks >= TICKS_BEFORE_PROBE && !isProbing) void askForSignOfLife();
    if (!isSilent() && backlogAge() < TICKS_BEFORE_STUCK) return;
    for (const giveUp of waiting.keys()) giveUp();
    waiting.clear();
  }

  const timer = setInterval(tick, tickMs).unref();
  return {
    heard,
    async run<Result>(start: () => Promise<Result>, cancel?: () => void): Promise<Result> {
      if (isSilent()) throw silence();
      if (isBehind()) {
        throw new DatabaseTroubleError("busy", `${waiting.size} queries are already waiting`);
      }
      const { promise, resolve, reject } = Promise.withResolvers<Result>();
      const giveUp = (): void => {
        reject(silence());
        cancel?.();
      };
      start().then(resolve, reject);
      waiting.set(giveUp, ticks);
      const result = await promise.finally(() => waiting.delete(giveUp));
      heard();
      return result;
    },
    [Symbol.dispose]: () => clearInterval(timer),
  };
}
