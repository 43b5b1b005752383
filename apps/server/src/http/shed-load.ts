import type { MiddlewareHandler } from "hono";
import { unavailable } from "./unavailable";
import { isUpload } from "./upload";

export interface Capacity {
  /** Requests that are waiting for their answer to begin. An open stream is not one. */
  inFlight: number;
  /** Both must be passed in one turn of the event loop, so a slow machine alone refuses nobody. */
  backlog: { requests: number; ms: number };
  /** Longer than any provider is given, and shorter than a connection may idle. */
  deadlineMs: number;
}

const CAPACITY: Capacity = {
  inFlight: 512,
  backlog: { requests: 128, ms: 500 },
  deadlineMs: 50_000,
};

/** Past capacity, turns requests away before they cost anything, so that the rest are answered. */
export function shedLoad({
  inFlight: mostInFlight,
  backlog,
  deadlineMs,
}: Capacity = CAPACITY): MiddlewareHandler {
  let inFlight = 0;
  let turn: { began: number; requests: number } | undefined;

  /** Work that never waits is never seen in flight. It queues in the sockets, and stretches a turn. */
  function isBacklogged(): boolean {
    if (!turn) {
      turn = { began: performance.now(), requests: 0 };
      setImmediate(() => (turn = undefined));
    }
    return ++turn.requests > backlog.requests && performance.now() - turn.began >= backlog.ms;
  }

  return async ({ req }, next) => {
    if (inFlight >= mostInFlight || isBacklogged()) return unavailable(req.path, "busy");
    const late = Promise.withResolvers<Response>();
    // An upload takes as long as its sender does.
    const timer = isUpload(req.raw)
      ? undefined
      : setTimeout(() => late.resolve(unavailable(req.path, "busy")), deadlineMs);
    inFlight++;
    try {
      return await Promise.race([next().then(() => undefined), late.promise]);
    } finally {
      inFlight--;
      clearTimeout(timer);
    }
  };
}
