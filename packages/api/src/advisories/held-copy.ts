import type { AdviceCopy, Advisory } from "@flights/core/advisories/advisory";
import type { Database } from "@flights/db/database";
import { findAdviceCopy, saveAdviceCopy } from "@flights/db/queries/travel-advice";
import type { AdviceSource } from "@flights/providers/advice-source";
import { holdRead } from "../held-read";
import type { Logger } from "../logger";

/** Smartraveller rates about 175 countries, and adds or drops one or two a year. */
export const FEWEST_RATED = 100;
const LEAST_SHARE_OF_HELD = 0.95;

export interface HeldCopyOptions {
  db: Database;
  adviceSource?: AdviceSource;
  now: () => Date;
  logger: Logger;
}

interface HeldCopy {
  read(): Promise<AdviceCopy | null>;
  /** If it rejects, the last good copy stays in use. */
  refresh(): Promise<void>;
}

function countRated(advisories: Advisory[] = []): number {
  return advisories.filter(({ level }) => level !== null).length;
}

export function createHeldCopy({ db, adviceSource, now, logger }: HeldCopyOptions): HeldCopy {
  const latest = holdRead(() => findAdviceCopy(db), now);
  return {
    read: latest.get,

    async refresh(): Promise<void> {
      if (!adviceSource) return;
      const { name: source, basis } = adviceSource;
      const { advisories, skipped } = await adviceSource.fetchAdvice();
      const rated = countRated(advisories);
      const held = countRated((await findAdviceCopy(db))?.advisories);
      const needed = Math.max(FEWEST_RATED, Math.ceil(held * LEAST_SHARE_OF_HELD));
      if (rated < needed) {
        throw new Error(
          `The advice from ${source} was refused: it rates ${rated} countries, and ${needed} are needed`,
        );
      }
      await saveAdviceCopy(db, { basis, source, asOf: now().toISOString(), advisories });
      latest.forget();
      logger.info({ source, rated, skipped }, "Travel advice refreshed");
    },
  };
}
