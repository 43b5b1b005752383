import type { AdviceCopy, Advisory } from "@flights/core/advisories/advisory";
import type { Database } from "@flights/db/database";
import { findAdviceCopy, saveAdviceCopy } from "@flights/db/queries/travel-advice";
import type { AdviceSource } from "@flights/providers/advice-source";
import type { Logger } from "../logger";

/** Every results page asks, and another process may be the one that refreshes the copy. */
const REREAD_AFTER_MS = 60_000;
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
  let remembered: { copy: AdviceCopy | null; readAt: number } | undefined;
  return {
    async read(): Promise<AdviceCopy | null> {
      if (!remembered || now().getTime() - remembered.readAt >= REREAD_AFTER_MS) {
        remembered = { copy: await findAdviceCopy(db), readAt: now().getTime() };
      }
      return remembered.copy;
    },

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
      remembered = undefined;
      logger.info({ source, rated, skipped }, "Travel advice refreshed");
    },
  };
}
