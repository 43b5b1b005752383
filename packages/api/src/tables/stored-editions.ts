import { allOf, editionsOf } from "@flights/core/rewards/editions/editions";
import type { Edition } from "@flights/core/rewards/editions/file-format";
import { MINUTE_MS } from "@flights/core/time/local-time";
import type { Database } from "@flights/db/database";
import type { PubSub } from "@flights/db/pub-sub";
import { listEditions, type StoredEdition } from "@flights/db/queries/table-editions";
import type { Logger } from "../logger";
import type { Tariffs } from "./tariffs";

const TOPIC = "table-editions";

export interface StoreParts {
  db: Database;
  shared: boolean;
  pubSub: PubSub;
  tariffs: Tariffs;
  logger: Logger;
  /** Lowered by tests. */
  pollSeconds?: number;
}

/** Keeps this process's tariffs in step with the database. */
export interface StoredEditions {
  load(): Promise<void>;
  /** Once a change has committed: loads it here, and tells the other processes. */
  announce(): Promise<void>;
  /** Loads them, and again whenever another process changes them. Resolves with the way to stop. */
  follow(): Promise<() => Promise<void>>;
}

export function createStoredEditions(parts: StoreParts): StoredEditions {
  const { db, shared, pubSub, tariffs, logger, pollSeconds } = parts;
  let loading: Promise<void> = Promise.resolve();

  async function read({ contents, tableId }: StoredEdition): Promise<Edition[]> {
    const { editionsSchema } = await import("@flights/core/rewards/editions/file-format");
    const { data } = editionsSchema.safeParse(contents);
    if (!data) logger.warn({ tableId }, "An added table is in a format that this release lacks");
    return data ? allOf(data) : [];
  }

  /** One at a time, so that an older answer cannot land on top of a newer one. */
  function load(): Promise<void> {
    const loaded = loading.then(async () => {
      const editions = await Promise.all((await listEditions(db)).map(read));
      tariffs.adopt(editionsOf(editions.flat()));
    });
    loading = loaded.catch(() => undefined);
    return loaded;
  }

  function carryOn(err: unknown): void {
    logger.error({ err }, "Added tables could not be shared; trying again within a minute");
  }

  return {
    load,
    async announce(): Promise<void> {
      await load();
      if (shared) await pubSub.publish(TOPIC).catch(carryOn);
    },
    async follow(): ReturnType<StoredEditions["follow"]> {
      const reload = (): void => void load().catch(carryOn);
      const unsubscribe = await pubSub.subscribe(TOPIC, reload);
      await load();
      // A notice can be lost, as when its sender dies just after committing.
      const pollMs = pollSeconds ? pollSeconds * 1000 : MINUTE_MS;
      const timer = shared ? setInterval(reload, pollMs) : undefined;
      return () => {
        clearInterval(timer);
        unsubscribe();
        return loading;
      };
    },
  };
}
