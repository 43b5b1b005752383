import type { PgBoss } from "pg-boss";

export interface ScheduledJob {
  name: string;
  /** In UTC. An occurrence that falls while no server is running is made up once. */
  cron: string;
  /** Asked at each start: should the job run now, ahead of its schedule? */
  isOverdue?(): Promise<boolean>;
  run(): Promise<unknown>;
}

interface ScheduleOptions {
  pollSeconds: number;
  onError(error: unknown, job?: string): void;
}

const RULES = {
  // At most one run waiting and one active.
  policy: "stately",
  retryLimit: 3,
  retryDelay: 60,
  retryBackoff: true,
  // Without it, the run of a process that was killed would hold up the next for 15 minutes.
  heartbeatSeconds: 60,
};
const POLLS_BETWEEN_REPAIRS = 4;

const addSchedule = (boss: PgBoss, { name, cron }: ScheduledJob): Promise<unknown> =>
  boss.schedule(name, cron, null, { missed: "once" });

/** Another process, of another release or with other settings, drops what it does not run itself. */
async function repairSchedule(boss: PgBoss, jobs: ScheduledJob[]): Promise<void> {
  const scheduled = new Set((await boss.getSchedules()).map(({ name }) => name));
  for (const job of jobs) if (!scheduled.has(job.name)) await addSchedule(boss, job);
}

/**
 * Runs these jobs, and drops any that no running process wants. However many processes share the
 * database, one takes each occurrence.
 */
export async function keepSchedule(
  boss: PgBoss,
  jobs: ScheduledJob[],
  { onError, pollSeconds }: ScheduleOptions,
): Promise<void> {
  for (const { name } of await boss.getSchedules()) {
    if (!jobs.some((job) => job.name === name)) await boss.unschedule(name);
  }
  for (const job of jobs) {
    await boss.createQueue(job.name, RULES);
    await addSchedule(boss, job);
    if (await job.isOverdue?.()) await boss.send(job.name);
    await boss.work(job.name, { pollingIntervalSeconds: pollSeconds }, async () => {
      try {
        await job.run();
      } catch (error) {
        onError(error, job.name);
        throw error;
      }
    });
  }
  const repair = (): Promise<void> => repairSchedule(boss, jobs).catch(onError);
  const repairs = setInterval(repair, pollSeconds * POLLS_BETWEEN_REPAIRS * 1000);
  boss.once("stopped", () => clearInterval(repairs));
}
