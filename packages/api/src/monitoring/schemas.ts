import { jobReportSchema } from "@flights/db/jobs/job-report";
import { z } from "zod";
import { backupStatusSchema } from "../backups/service";
import { timelineSchema } from "./period";

/** One for each step of the timeline. */
const counts = z.array(z.number());
const ranking = z.array(z.object({ label: z.string(), count: z.number() }));
/** Null where nothing was measured. */
const percentiles = z.object({ p50: z.number().nullable(), p95: z.number().nullable() });
const latencySchema = percentiles.extend({ steps: z.array(percentiles) });
/** For the current day in UTC. */
const budgetSchema = z.object({ used: z.number(), limit: z.number() });

const providerSchema = percentiles.extend({
  id: z.string(),
  name: z.string(),
  answered: counts,
  failed: counts,
  failures: ranking,
  budget: budgetSchema,
});

export const activitySchema = z.object({
  timeline: timelineSchema,
  searches: z.object({ answered: counts, notOffered: counts, limited: counts, failed: counts }),
  latency: latencySchema,
  cache: z.object({ hits: counts, misses: counts }),
  providers: z.array(providerSchema),
  deliveries: z.object({ sent: counts, waiting: counts, failed: counts }),
});

const tableSchema = z.object({
  name: z.string(),
  asOf: z.string().nullable(),
  ageDays: z.number().nullable(),
  oldAfterDays: z.number(),
  isOld: z.boolean(),
  renewedBy: z.enum(["download", "file", "release"]),
});

const concernSchema = z.object({
  level: z.enum(["problem", "caution"]),
  kind: z.enum(["provider", "assistant", "job", "backup", "delivery", "browser_error", "table"]),
  text: z.string(),
  /** A page, or the id of a panel on the dashboard. */
  href: z.string(),
});

export const healthSchema = z.object({
  checkedAt: z.iso.datetime(),
  concerns: z.array(concernSchema),
  databaseBytes: z.number(),
  backups: backupStatusSchema,
  jobs: z.array(jobReportSchema),
  tables: z.array(tableSchema),
  hasMail: z.boolean(),
});

export const assistantReportSchema = z.object({
  timeline: timelineSchema,
  model: z.string().nullable(),
  messages: z.object({ answered: counts, stopped: counts, failed: counts }),
  failures: ranking,
  tokens: z.object({ input: counts, output: counts }),
  budget: budgetSchema,
  firstToken: latencySchema,
  tools: z.array(z.object({ name: z.string(), calls: z.number(), failures: z.number() })),
});

export type Activity = z.output<typeof activitySchema>;
export type AssistantReport = z.output<typeof assistantReportSchema>;
export type Budget = z.output<typeof budgetSchema>;
export type Concern = z.output<typeof concernSchema>;
export type Health = z.output<typeof healthSchema>;
export type Latency = z.output<typeof latencySchema>;
export type Percentiles = z.output<typeof percentiles>;
export type ProviderActivity = z.output<typeof providerSchema>;
export type ReferenceTable = z.output<typeof tableSchema>;
