import type { MiddlewareHandler } from "hono";
import type { Level, Logger } from "pino";

/** Probes and files would drown out the requests that matter. */
const ROUTINE = /^\/(healthz$|readyz$|assets\/)/;

function levelOf(status: number, path: string): Level {
  if (status === 503) return "warn";
  if (status >= 500) return "error";
  return ROUTINE.test(path) ? "debug" : "info";
}

/** The query string and the visitor's address stay out: together they say who is going where. */
export function requestLog(logger: Logger): MiddlewareHandler {
  return async (context, next) => {
    const start = performance.now();
    await next();
    const { method, path } = context.req;
    const { status } = context.res;
    logger[levelOf(status, path)](
      { method, path, status, ms: Math.round(performance.now() - start) },
      "request",
    );
  };
}
