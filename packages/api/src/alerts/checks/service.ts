import type { Jobs } from "@flights/db/jobs/jobs";
import { findDueWatches, findWatch } from "@flights/db/queries/alert-checks";
import { updateAlert } from "@flights/db/queries/alerts";
import { z } from "zod";
import type { Message } from "../../delivery/message";
import type { AlertChecker } from "../checker";
import { type CheckDependencies, createWatchChecker } from "./check-watch";
import { goesTo, newsMessages, testMessages } from "./messages";

/** More than a minute's work. What is left over goes in the next sweep. */
const WATCHES_PER_SWEEP = 1000;
const CHECKS_AT_ONCE = 2;
/** Pricing a reply holds the thread that travellers are served on, so checks rest while they search. */
const REST_MS = 1000;

export interface AlertChecks extends AlertChecker {
  /** Queues a job for each trip that is due, and answers with how many. Safe to repeat. */
  sweep(): Promise<number>;
}

function urgent(message: Message): Message {
  return { ...message, priority: "high" };
}

export function createAlertChecks(dependencies: CheckDependencies & { jobs: Jobs }): AlertChecks {
  const { db, now, jobs, search, kit, delivery } = dependencies;
  const check = createWatchChecker(dependencies);
  const queue = jobs.define({
    name: "check-watch",
    payload: z.object({ watchId: z.uuid() }),
    concurrency: CHECKS_AT_ONCE,
    async run({ watchId }): Promise<void> {
      if (search.isBusy()) await Bun.sleep(REST_MS);
      const watch = await findWatch(db, watchId);
      // Its owner may have checked it while the job waited.
      if (watch && !(watch.nextCheckAt && watch.nextCheckAt > now())) await check(watch);
    },
  });

  return {
    async sweep(): Promise<number> {
      const due = await findDueWatches(db, now(), WATCHES_PER_SWEEP);
      await queue.enqueue(
        db,
        due.map((watchId, turn) => ({ payload: { watchId }, key: watchId, priority: -turn })),
      );
      return due.length;
    },

    checkNow: ({ alert, watch }) => check(watch, alert.id),

    async sendTest(watched): Promise<void> {
      await delivery.enqueue(db, (await testMessages(kit, watched)).map(urgent));
    },

    async catchUp(tx, watched, kind): Promise<void> {
      const { id, lastSent, owedTo, triggeredAt, status } = watched.alert;
      if (!lastSent) return;
      if (!triggeredAt || status !== "active") {
        return updateAlert(tx, id, { owedTo: [...new Set([...owedTo, kind])] });
      }
      const messages = await newsMessages(kit, watched, lastSent);
      await delivery.enqueue(tx, messages.filter((it) => goesTo(it, [kind])).map(urgent));
    },
  };
}
