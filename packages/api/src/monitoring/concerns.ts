import { formatAge } from "@flights/core/format/dates";
import { countOf, listOf } from "@flights/core/format/words";
import { sum } from "@flights/core/sum";
import { HOUR_MS } from "@flights/core/time/milliseconds";
import type { JobReport } from "@flights/db/jobs/job-report";
import type { Activity, Budget, Concern, Health, ProviderActivity } from "./schemas";

export interface Findings extends Pick<Health, "backups" | "jobs" | "tables"> {
  nowMs: number;
  /** The last 24 hours, by the hour. */
  day: Pick<Activity, "providers" | "deliveries">;
  browserErrors: number;
  /** Null when no model is set up. */
  tokens: Budget | null;
}

const RECENT_HOURS = 2;
const FEWEST_FAILURES = 3;
const FAILING_SHARE = 0.2;
const LOW_BUDGET_SHARE = 0.8;
const LONGEST_WAIT_MS = HOUR_MS / 4;
const OLDEST_BACKUP_MS = 48 * HOUR_MS;

type Kind = Concern["kind"];

const HREFS: Record<Kind, string> = {
  provider: "#providers",
  assistant: "/ai-monitoring",
  job: "#jobs",
  backup: "#tasks",
  delivery: "/admin/deliveries",
  browser_error: "#browser-errors",
  table: "#tables",
};

const concern = (level: Concern["level"], text: string, kind: Kind): Concern[] => [
  { level, kind, text, href: HREFS[kind] },
];
const problem = (text: string, kind: Kind): Concern[] => concern("problem", text, kind);
const caution = (text: string, kind: Kind): Concern[] => concern("caution", text, kind);

function aboutBudget(name: string, { used, limit }: Budget, kind: Kind): Concern[] {
  // A budget of nothing is the operator's way to turn something off.
  if (limit === 0 || used < limit * LOW_BUDGET_SHARE) return [];
  if (used >= limit) return problem(`${name} has spent today's budget.`, kind);
  return caution(`${name} has used ${Math.floor((100 * used) / limit)}% of today's budget.`, kind);
}

function aboutFailures({ name, answered, failed }: ProviderActivity): Concern[] {
  const failures = sum(failed.slice(-RECENT_HOURS));
  const requests = failures + sum(answered.slice(-RECENT_HOURS));
  if (failures < FEWEST_FAILURES || failures < requests * FAILING_SHARE) return [];
  const text = `${name} failed ${failures} of ${requests} requests this hour and last.`;
  return problem(text, "provider");
}

function aboutJob({ name, lastRun, waitingSince }: JobReport, nowMs: number): Concern[] {
  if (lastRun?.succeeded === false) {
    return problem(
      `The ${name} job failed when it last ran. The server's log has the cause.`,
      "job",
    );
  }
  const waitedMs = waitingSince ? nowMs - Date.parse(waitingSince) : 0;
  if (waitedMs <= LONGEST_WAIT_MS) return [];
  return caution(`The ${name} job has work that fell due ${formatAge(waitedMs)}.`, "job");
}

function aboutBackups({ backups: { last, lastGood, automatic }, nowMs }: Findings): Concern[] {
  if (last?.error) return problem(`The last backup failed. ${last.error}`, "backup");
  // With nightly backups off, the operator has another way, which cannot be seen from here.
  if (!automatic) return [];
  if (!lastGood) return caution("No backup has been taken yet.", "backup");
  const ageMs = nowMs - Date.parse(lastGood.startedAt);
  return ageMs > OLDEST_BACKUP_MS
    ? problem(`The last backup was ${formatAge(ageMs)}.`, "backup")
    : [];
}

function aboutTables({ tables }: Findings): Concern[] {
  const old = tables.filter(({ isOld }) => isOld).map(({ name }) => name);
  if (old.length === 0) return [];
  return caution(
    `${countOf(old.length, "reference table is", "reference tables are")} old: ${listOf(old)}.`,
    "table",
  );
}

function aboutDay(count: number, noun: string, what: string, kind: Kind): Concern[] {
  return count > 0 ? caution(`${countOf(count, noun)} ${what} in the last 24 hours.`, kind) : [];
}

/** What needs an admin's attention, problems first. */
export function findConcerns(findings: Findings): Concern[] {
  const { day, jobs, tokens, browserErrors, nowMs } = findings;
  return [
    ...day.providers.flatMap(aboutFailures),
    ...day.providers.flatMap(({ name, budget }) => aboutBudget(name, budget, "provider")),
    ...(tokens ? aboutBudget("The assistant", tokens, "assistant") : []),
    ...jobs.flatMap((job) => aboutJob(job, nowMs)),
    ...aboutBackups(findings),
    ...aboutDay(sum(day.deliveries.failed), "message", "could not be delivered", "delivery"),
    ...aboutDay(browserErrors, "error", "came from visitors' browsers", "browser_error"),
    ...aboutTables(findings),
  ].toSorted((a, b) => Number(b.level === "problem") - Number(a.level === "problem"));
}
