import { drizzle } from "drizzle-orm/postgres-js";
import type postgres from "postgres";
import type { OpenDatabase } from "../database";
import { watchDisk } from "../embedded/watch-disk";
import { type DatabaseTrouble, DatabaseTroubleError, rootMessage, troubleIn } from "../errors";
import { diagnose } from "./diagnose";
import { startWatchdog, type Watchdog } from "./watchdog";

/** The embedded database cannot answer a probe during a long statement, so it gets longer. */
const PATIENCE_TICKS = { server: 5, embedded: 20 };
const MOST_WAITING = 1000;
const MOST_OVERDUE = 20;
const REPORT_EVERY_MS = 60_000;

type Statement = [
  text: string,
  values?: postgres.ParameterOrJSON<never>[],
  options?: postgres.UnsafeQueryOptions,
];

export interface GuardOptions {
  /** Hears of each kind of trouble at most once a minute. The message says what to do. */
  onTrouble(trouble: DatabaseTrouble, message: string): void;
  /** Lowered by tests. */
  tickMs?: number;
}

export interface GuardedDatabase extends OpenDatabase {
  ping(): Promise<unknown>;
}

function advice(trouble: DatabaseTrouble, { dataDir }: OpenDatabase): string {
  switch (trouble) {
    case "busy":
      return "The database cannot keep up, so some requests are being turned away.";
    case "database_unavailable":
      return dataDir
        ? `The embedded database is not answering. If this lasts, check the disk that holds ${dataDir}.`
        : "The PostgreSQL server is not answering, or takes no writes. Flights reconnects by itself.";
    case "disk_full": {
      const disk = dataDir ? `The disk that holds ${dataDir}` : "The PostgreSQL server's disk";
      return `${disk} is full, so nothing can be saved. Free some space; no restart is needed.`;
    }
  }
}

/** A transaction holds the embedded database's one connection, so its queries count as probes. */
function heeded(tx: postgres.TransactionSql, { heard }: Watchdog): postgres.TransactionSql {
  const { unsafe } = tx;
  return Object.assign(tx, {
    unsafe(...statement: Statement): unknown {
      const query = unsafe(...statement);
      query.then(heard, () => {});
      return query;
    },
  });
}

/**
 * For a server that must keep answering: queries through this `db` never hang or pile up, and fail
 * with a `DatabaseTroubleError` when the fault is the database's. `client` is left as it was.
 */
export function guardDatabase(database: OpenDatabase, options: GuardOptions): GuardedDatabase {
  const { client, embedded, dataDir } = database;
  const { onTrouble, tickMs = 1000 } = options;
  const patienceTicks = PATIENCE_TICKS[embedded ? "embedded" : "server"];
  const reportedAt = new Map<DatabaseTrouble, number>();

  function report(trouble: DatabaseTrouble, detail: string): void {
    const now = performance.now();
    if (now - (reportedAt.get(trouble) ?? Number.NEGATIVE_INFINITY) < REPORT_EVERY_MS) return;
    reportedAt.set(trouble, now);
    onTrouble(trouble, `${advice(trouble, database)} (${detail})`);
  }

  function explain(error: unknown): never {
    const trouble = troubleIn(error) ?? diagnose(error, embedded);
    if (!trouble) throw error;
    report(trouble, rootMessage(error));
    throw new DatabaseTroubleError(trouble, rootMessage(error));
  }

  const parts = new AsyncDisposableStack();
  parts.defer(database.close);
  if (dataDir) {
    parts.use(watchDisk(client, dataDir, { tickMs, onFull: (left) => report("disk_full", left) }));
  }
  // An unanswered cancel makes the driver replace a dead connection. It takes a second connection,
  // which the embedded database does not have.
  const deadline = (): AbortSignal | undefined =>
    embedded ? undefined : AbortSignal.timeout(patienceTicks * tickMs);
  const watchdog = parts.use(
    startWatchdog({
      probe: () => client`select 1`.signal(deadline()),
      patienceTicks,
      tickMs,
      mostWaiting: MOST_WAITING,
      mostOverdue: MOST_OVERDUE,
    }),
  );

  function run<Result>(start: () => Promise<Result> & { cancel(): unknown }): Promise<Result> {
    let work: ReturnType<typeof start> | undefined;
    const cancel = (): void => void Promise.resolve(work?.cancel()).catch(() => {});
    return watchdog.run(() => (work = start()), embedded ? undefined : cancel).catch(explain);
  }

  // All that Drizzle and `notify` ask of the driver.
  const guarded = {
    unsafe(...statement: Statement): Promise<unknown> {
      const query = client.unsafe(...statement);
      const rows = run(() => query);
      // The driver sends nothing until the next microtask, so the shape can still be chosen.
      const values = (): Promise<unknown> => {
        void query.values();
        return rows;
      };
      return Object.assign(rows, { values });
    },
    begin: (work: (tx: postgres.TransactionSql) => unknown) =>
      run(() => client.begin((tx) => work(heeded(tx, watchdog)))),
    notify: (channel: string, payload: string) =>
      guarded.unsafe("select pg_notify($1, $2)", [channel, payload]),
  };
  const guardedClient = new Proxy(client, {
    get: (target, name) => Reflect.get(Object.hasOwn(guarded, name) ? guarded : target, name),
  });

  return {
    ...database,
    db: drizzle(guardedClient),
    ping: () => guarded.unsafe("select 1"),
    close: () => parts.disposeAsync(),
  };
}
