import type { FareSearch } from "@flights/core/flights/fare";
import type { Database } from "@flights/db/database";
import { savePartyFares } from "@flights/db/queries/party-fares";
import { type RecordedFare, saveRecordedFares } from "@flights/db/queries/recorded-fares";
import type { Logger } from "../logger";
import type { FoundFares } from "../search/ask-providers";
import { lowestAdultFares, lowestPartyFares } from "./lowest-fares";

const WAIT_MS = 1000;
const BATCH_ROWS = 200;
/** Keeps a stalled database from filling the memory. */
export const MAX_WAITING_SEARCHES = 1000;

export interface FareRecorder {
  /** Notes a provider's answer, to be written within a second. It never waits or throws. */
  record(search: FareSearch, found: FoundFares): void;
  /** Writes fares that come from no search, such as the demo's, in the background. */
  recordAll(fares: () => Promise<Iterable<RecordedFare>>): void;
  /** Resolves once all that was recorded is written, or has failed and been logged. */
  flush(): Promise<void>;
}

export function createFareRecorder({ db, logger }: { db: Database; logger: Logger }): FareRecorder {
  const waiting: [FareSearch, FoundFares][] = [];
  let dropped = 0;
  let timer: Timer | undefined;
  let writing = Promise.resolve();

  async function inBatches<Row>(
    rows: Iterable<Row>,
    save: (db: Database, batch: Row[]) => Promise<void>,
  ): Promise<void> {
    let batch: Row[] = [];
    for (const row of rows) {
      if (batch.push(row) < BATCH_ROWS) continue;
      await save(db, batch);
      batch = [];
    }
    await save(db, batch);
  }

  function enqueue(write: () => Promise<void>): void {
    writing = writing
      .then(write)
      .catch((err: unknown) => logger.error({ err }, "Could not record some fares"));
  }

  async function saveWaiting(): Promise<void> {
    if (dropped > 0) logger.warn({ dropped }, "Too many searches to record");
    dropped = 0;
    const searches = waiting.splice(0);
    // Iterators, so that a long queue is worked through a batch at a time.
    await inBatches(
      searches.values().flatMap((it) => lowestAdultFares(...it)),
      saveRecordedFares,
    );
    await inBatches(
      searches.values().flatMap((it) => lowestPartyFares(...it)),
      savePartyFares,
    );
  }

  function flush(): Promise<void> {
    if (timer) {
      clearTimeout(timer);
      timer = undefined;
      enqueue(saveWaiting);
    }
    return writing;
  }

  return {
    record(search, found): void {
      if (waiting.length < MAX_WAITING_SEARCHES) waiting.push([search, found]);
      else dropped++;
      timer ??= setTimeout(flush, WAIT_MS).unref();
    },
    recordAll: (fares) => enqueue(async () => inBatches(await fares(), saveRecordedFares)),
    flush,
  };
}
