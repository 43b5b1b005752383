import { seededRandom } from "@flights/testkit/seeded-random";
import { listActions } from "./actions";
import { killRepeatedly, restartDatabase, SLOW, unsettleProvider } from "./faults";
import { findLostWrites, type Ledger, newLedger } from "./ledger";
import { sampleMemory } from "./memory";
import type { Postgres } from "./postgres";
import type { Site } from "./site";
import { createTraffic, type Outcomes } from "./traffic";

const KILLS_A_MINUTE = 2;
/** The rest is one process's life, so that its memory can be judged. */
const SHARE_WITH_KILLS = 1 / 3;

export interface Findings {
  mixed: Outcomes;
  burst: Outcomes;
  ledger: Ledger;
  lost: string[];
  megabytes: number[];
  /** Seconds, for each restart of the database. */
  recoveries: number[];
  /** Sent by background jobs after the last kill and restart. */
  laterWebhooks: number;
}

interface RunOptions {
  site: Site;
  postgres?: Postgres;
  minutes: number;
  seed: string;
}

/** Runs the mixed load, and resolves with the last step: an overload, a kill and the audit. */
export async function runMixedLoad(options: RunOptions): Promise<() => Promise<Findings>> {
  const { site, postgres, minutes, seed } = options;
  const ms = minutes * 60_000;
  const ledger = newLedger();
  const actions = listActions(site, ledger, seededRandom(`${seed} inputs`));
  const traffic = createTraffic(site, actions, seededRandom(`${seed} actions`));
  const recoveries: number[] = [];
  let megabytes: number[] = [];

  const mixed = await traffic.during(async () => {
    using _ = unsettleProvider(site.kiwi, seededRandom(`${seed} provider`));
    const end = performance.now() + ms;
    await killRepeatedly(site, {
      kills: Math.ceil(minutes * KILLS_A_MINUTE),
      ms: ms * SHARE_WITH_KILLS,
      random: seededRandom(`${seed} kills`),
    });
    // After the kills, so that the process has to recover by itself.
    for (const how of ["cleanly", "by a crash"] as const) {
      await Bun.sleep(5000);
      if (postgres) recoveries.push(await restartDatabase(site, postgres, how));
    }
    // Emptied rather than counted from, since the receiver keeps only its latest calls.
    site.webhooks.unread.length = 0;
    megabytes = await sampleMemory(site.life().pid, end - performance.now());
  });
  const laterWebhooks = site.webhooks.unread.length;

  return async () => {
    site.kiwi.setMode(SLOW);
    const burst = await traffic.burst();
    // This start has the most log to replay.
    await site.kill();
    await site.start();
    await site.kill();
    const lost = await findLostWrites(ledger, site.database);
    return { mixed, burst, ledger, lost, megabytes, recoveries, laterWebhooks };
  };
}
