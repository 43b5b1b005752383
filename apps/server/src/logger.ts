import { withoutValues } from "@flights/db/errors";
import { destination, type Logger, pino, stdSerializers, stdTimeFunctions } from "pino";
import type { Settings } from "./settings";

const BATCH_BYTES = 4096;
const FLUSH_EVERY_MS = 250;
/** Past this backlog lines are dropped, so a stalled reader cannot exhaust memory. */
const MAX_BACKLOG_BYTES = 16 * 1024 * 1024;

/** One JSON object a line on standard output, written in batches to keep requests cheap. */
export function createLogger(level: Settings["LOG_LEVEL"]): Logger {
  const output = destination({
    sync: false,
    minLength: BATCH_BYTES,
    maxLength: MAX_BACKLOG_BYTES,
    periodicFlush: FLUSH_EVERY_MS,
  });
  // A log on a full disk must not end the server. Its lines wait, up to the backlog. But the last
  // flush, at exit, would retry for ever.
  output.on("error", () => {
    output.flushSync = (): void => {};
  });
  return pino(
    {
      level,
      base: null,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: (error) => stdSerializers.err(withoutValues(error) as Error) },
    },
    output,
  );
}

/** Call before exiting. It finds out whether the log can still be written, which the exit cannot. */
export function flushLog(logger: Logger): Promise<unknown> {
  return new Promise((resolve) => logger.flush(resolve));
}
