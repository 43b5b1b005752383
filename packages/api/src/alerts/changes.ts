import { listAlerts } from "@flights/db/queries/alerts";
import { RateLimitError } from "../errors";
import { watchTopic } from "./checker";
import { type AlertParts, deliveryTopic, ownerTopic } from "./parts";

export const MAX_STREAMS_PER_VISITOR = 20;
const MAX_STREAMS = 5000;
/** A browser then reconnects by itself, and is authorised afresh. */
const STREAM_MS = 15 * 60_000;
const RETRY_SECONDS = 60;

export type ChangeStream = AsyncGenerator<{ at: string }>;

interface Interest {
  visitor: string;
  ownerId: string;
  /** Only this alert, for someone who holds its link. */
  alertId?: string;
}

export interface Changes {
  /** Yields at once, and after each change. It carries no data: the page asks for that. */
  follow(interest: Interest, signal: AbortSignal | undefined): ChangeStream;
  /** Ends every stream, so that a stopping server need not wait for them. */
  close(): void;
}

export function createChanges({ db, pubSub, now, rateLimit }: AlertParts): Changes {
  const closing = new AbortController();
  const open = new Set<Interest>();

  function requireRoom(interest: Interest): void {
    const theirs = [...open].filter(({ visitor }) => visitor === interest.visitor).length;
    if (open.size >= MAX_STREAMS || (rateLimit && theirs >= MAX_STREAMS_PER_VISITOR)) {
      throw new RateLimitError("Too many pages are following alerts. Close some.", RETRY_SECONDS);
    }
  }

  async function topicsOf({ ownerId, alertId }: Interest): Promise<string[]> {
    return (await listAlerts(db, ownerId))
      .filter(({ alert }) => alertId === undefined || alert.id === alertId)
      .flatMap(({ alert }) => [watchTopic(alert.watchId), deliveryTopic(alert.id)]);
  }

  async function* stream(interest: Interest, hangUp: AbortSignal | undefined): ChangeStream {
    using held = new DisposableStack();
    requireRoom(interest);
    open.add(interest);
    held.defer(() => open.delete(interest));
    const ended = AbortSignal.any([
      closing.signal,
      AbortSignal.timeout(STREAM_MS),
      ...(hangUp ? [hangUp] : []),
    ]);

    // One promise stands for any number of changes, so a slow reader queues nothing.
    let changed = Promise.withResolvers<void>();
    const wake = (): void => changed.resolve();
    ended.addEventListener("abort", wake);
    held.defer(() => ended.removeEventListener("abort", wake));
    held.defer(await pubSub.subscribe(ownerTopic(interest.ownerId), wake));

    while (!ended.aborted) {
      changed = Promise.withResolvers();
      using current = new DisposableStack();
      for (const topic of new Set(await topicsOf(interest))) {
        current.defer(await pubSub.subscribe(topic, wake));
      }
      yield { at: now().toISOString() };
      await changed.promise;
    }
    // Nobody is left to catch an error.
    if (hangUp?.aborted) return;
    // tRPC takes a return as final, but ends quietly on an abort, and the browser reconnects.
    throw new DOMException("The stream has ended", "AbortError");
  }

  return {
    close: () => closing.abort(),
    follow(interest, hangUp): ChangeStream {
      // Also here, since only a refusal before the stream starts keeps its code and message.
      requireRoom(interest);
      return stream(interest, hangUp);
    },
  };
}
