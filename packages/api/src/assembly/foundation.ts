import type { Database } from "@flights/db/database";
import { createJobs, type Jobs } from "@flights/db/jobs/jobs";
import { createPubSub, type PubSub } from "@flights/db/pub-sub";
import { type AuthKit, createAuthKit } from "../auth/kit";
import { type Calendar, createCalendar } from "../calendar";
import { type Counters, createCounters } from "../monitoring/counters";
import { watchProviders } from "../monitoring/watch-providers";
import { createTariffs, type Tariffs } from "../tables/tariffs";
import type { ServiceOptions } from "./options";

/**
 * The options, and the parts that services in every group build on. Each service takes one object
 * and declares, by these names, only what it uses.
 */
export interface Foundation extends ServiceOptions {
  /** Where caches and limits are kept. With none, they stay in this process's memory. */
  sharedDb: Database | null;
  hasLiveFares: boolean;
  calendar: Calendar;
  tariffs: Tariffs;
  counters: Counters;
  kit: AuthKit;
  jobs: Jobs;
  pubSub: PubSub;
}

export function layFoundation(options: ServiceOptions): Foundation {
  const counters = createCounters(options);
  const sharedDb = options.shared ? options.db : null;
  const calendar = createCalendar(options.now);
  return {
    ...options,
    ...watchProviders(options, counters),
    sharedDb,
    hasLiveFares: options.fareProviders.length > 0,
    calendar,
    tariffs: createTariffs(calendar),
    counters,
    kit: createAuthKit(options),
    jobs: createJobs({
      ...options,
      onError: (err, job) => options.logger.error({ err, job }, "a job failed"),
    }),
    pubSub: createPubSub(sharedDb),
  };
}
