import { sql } from "drizzle-orm";
import { fromDrizzle, type JobInsert, PgBoss } from "pg-boss";
import type { Sql } from "postgres";
import type { Database } from "../database";
import { adaptClient } from "./adapt-client";
import { type JobReport, reportOnJobs } from "./job-report";
import type { NewJob, Queue, QueueDefinition } from "./queue";
import { keepSchedule, type ScheduledJob } from "./schedule";
import { HEARTBEAT_SECONDS, startWorker, type Worker } from "./worker";

export interface JobsOptions {
  db: Database;
  /** Whether other processes may use the database. */
  shared: boolean;
  onError(error: unknown, job?: string): void;
  /** Lowered by tests. */
  pollSeconds?: number;
}

export interface Jobs {
  /** Names a queue and its work. Every queue is defined before `start`. */
  define<Payload extends object>(definition: QueueDefinition<Payload>): Queue<Payload>;
  /** Nothing can be enqueued until this resolves. */
  start(): Promise<void>;
  schedule(jobs: ScheduledJob[]): Promise<void>;
  /** Empty until `start` has resolved. */
  report(): Promise<JobReport[]>;
  /** Gives running jobs a few seconds to finish. Any that do not are run again later. */
  stop(): Promise<void>;
}

const SCHEDULE_POLL_SECONDS = 15;
/** On the embedded database `enqueue` wakes the worker, and a poll finds only delayed jobs. */
const QUEUE_POLL_SECONDS = { embedded: 5, shared: 1 };
/**
 * How often a shared database is searched for the jobs of a process that has died. A pass is
 * skipped if it comes within the second interval of the last, so that one is the shorter.
 */
const SUPERVISION = { superviseIntervalSeconds: 5, monitorIntervalSeconds: 4 };
const STOP_TIMEOUT_MS = 10_000;
export const QUEUE_RULES = {
  policy: "exclusive",
  retryLimit: 10,
  retryDelay: 2,
  retryBackoff: true,
  heartbeatSeconds: HEARTBEAT_SECONDS,
};

function toInsert(job: NewJob<object>): JobInsert {
  return {
    data: job.payload,
    singletonKey: job.key ?? crypto.randomUUID(),
    startAfter: `${job.delaySeconds ?? 0} seconds`,
    priority: job.priority,
    group: job.group ? { id: job.group } : undefined,
  };
}

/** Only one process can hold the embedded database, so a job still active at start was cut off. */
async function resumeInterrupted(client: Sql, queue: string): Promise<void> {
  await client`update pgboss.job set state = 'retry' where name = ${queue} and state = 'active'`;
}

export function createJobs({ db, shared, onError, pollSeconds }: JobsOptions): Jobs {
  const client = (db as Database & { $client: Sql }).$client;
  const schedulePoll = Math.ceil(pollSeconds ?? SCHEDULE_POLL_SECONDS);
  const pollMs = (pollSeconds ?? QUEUE_POLL_SECONDS[shared ? "shared" : "embedded"]) * 1000;
  const boss = new PgBoss({
    backend: shared ? "postgres" : "pglite",
    db: adaptClient(client),
    cronMonitorIntervalSeconds: schedulePoll,
    ...(shared && SUPERVISION),
  });
  boss.on("error", (error) => onError(error));
  const definitions: QueueDefinition<object>[] = [];
  const workers = new Map<string, Worker>();

  return {
    define<Payload extends object>(definition: QueueDefinition<Payload>): Queue<Payload> {
      const { name } = definition;
      definitions.push(definition);
      return {
        async enqueue(tx, jobs): Promise<void> {
          const inserts = [jobs].flat().map(toInsert);
          if (inserts.length === 0) return;
          const worker = workers.get(name);
          if (!worker) throw new Error(`The "${name}" queue has not been started`);
          await boss.insert(name, inserts, { db: fromDrizzle(tx, sql) });
          // With one connection, the worker's fetch waits for the caller's commit.
          worker.wake();
        },
      };
    },
    async start(): Promise<void> {
      await boss.start();
      for (const { name } of definitions) {
        await boss.createQueue(name, QUEUE_RULES);
        if (!shared) await resumeInterrupted(client, name);
      }
      for (const queue of definitions) {
        workers.set(queue.name, startWorker(boss, queue, { db, pollMs, onError }));
      }
    },
    schedule: (jobs) => keepSchedule(boss, jobs, { onError, pollSeconds: schedulePoll }),
    report: async () => (workers.size > 0 ? reportOnJobs(boss, client, [...workers.keys()]) : []),
    async stop(): Promise<void> {
      const { promise: outOfTime, resolve } = Promise.withResolvers();
      const timer = setTimeout(resolve, STOP_TIMEOUT_MS);
      await Promise.race([Promise.all([...workers.values()].map((it) => it.stop())), outOfTime]);
      clearTimeout(timer);
      await boss.stop({ timeout: STOP_TIMEOUT_MS });
    },
  };
}
