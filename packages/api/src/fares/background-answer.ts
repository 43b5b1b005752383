import { MINUTE_MS } from "@flights/core/time/local-time";
import type { Logger } from "../logger";

/** An answer is fresh for this many times as long as it took, so a small store's is always new. */
const REST_FACTOR = 50;
const MOST_FRESH_MS = 4 * MINUTE_MS;
const RENEW_EVERY_MS = 5 * MINUTE_MS;
const PATIENCE_MS = 200;

export interface BackgroundAnswer<Answer> {
  /**
   * The latest answer, if there has been one. A stale one is renewed, but callers wait only for
   * the first moments of that work.
   */
  latest(): Promise<Answer | undefined>;
  /** Works the answer out again, however long that takes. */
  renew(): Promise<Answer>;
  /** Renews it now and every five minutes, whether or not anyone asks, until disposed of. */
  keepFresh(): AsyncDisposable;
}

/** Keeps the answer to costly work at hand, renewing it less often the more it costs. */
export function backgroundAnswer<Answer>(
  work: () => Promise<Answer>,
  { now, logger }: { now: () => Date; logger: Logger },
): BackgroundAnswer<Answer> {
  let held: { answer: Answer; at: number; tookMs: number } | undefined;
  let running: Promise<Answer> | undefined;
  let firstMoments: Promise<unknown> | undefined;

  async function run(): Promise<Answer> {
    const start = now().getTime();
    const answer = await work();
    const at = now().getTime();
    held = { answer, at, tookMs: at - start };
    return answer;
  }

  function renew(): Promise<Answer> {
    if (running) return running;
    running = run().finally(() => {
      running = undefined;
    });
    const logged = running.catch((err: unknown) =>
      logger.warn({ err }, "Could not renew an answer"),
    );
    firstMoments = Promise.race([logged, Bun.sleep(PATIENCE_MS)]);
    return running;
  }

  function isFresh(): boolean {
    if (!held) return false;
    // A clock that is set back must not keep an answer fresh.
    const age = Math.abs(now().getTime() - held.at);
    return age < Math.min(held.tookMs * REST_FACTOR, MOST_FRESH_MS);
  }

  async function latest(): Promise<Answer | undefined> {
    if (!isFresh()) {
      void renew();
      await firstMoments;
    }
    return held?.answer;
  }

  function keepFresh(): AsyncDisposable {
    void renew();
    const timer = setInterval(renew, RENEW_EVERY_MS);
    return {
      async [Symbol.asyncDispose](): Promise<void> {
        clearInterval(timer);
        await Promise.allSettled([running]);
      },
    };
  }

  return { latest, renew, keepFresh };
}
