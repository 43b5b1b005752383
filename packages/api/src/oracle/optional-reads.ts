import { troubleIn, withoutValues } from "@flights/db/errors";
import type { Logger } from "../logger";

/** Keeps a rush of searches from filling the database's queue, which sign-ins and writes need. */
export const MOST_READS = 100;

/** Gives nothing when the database is down or behind. */
export type OptionalRead = <Rows>(read: () => Promise<Rows>) => Promise<Rows | undefined>;

/**
 * For reads that an answer can do without, since an import or a backup can hold the embedded
 * database for long. Once one is overdue, no more are started until the database has answered.
 */
export function createOptionalRead(patienceMs: number, logger: Logger): OptionalRead {
  let underWay = 0;
  let isBehind = false;

  function carryOn(error: unknown): undefined {
    // The database's own trouble is reported once, where it is found.
    if (!troubleIn(error)) logger.error({ err: withoutValues(error) }, "An optional read failed");
  }

  return async (read) => {
    if (isBehind || underWay >= MOST_READS) return undefined;
    const overdue = Promise.withResolvers<undefined>();
    const timer = setTimeout(() => {
      isBehind = true;
      overdue.resolve(undefined);
    }, patienceMs);
    underWay++;
    const reading = read().finally(() => {
      clearTimeout(timer);
      underWay--;
      isBehind = false;
    });
    return Promise.race([reading.catch(carryOn), overdue.promise]);
  };
}
