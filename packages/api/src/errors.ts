import type { DatabaseTrouble } from "@flights/db/errors";

/** Input of the right shape that still cannot be answered, such as an unknown airport. */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly field: string;

  constructor(field: string, problem: string) {
    super(`${field}: ${problem}`);
    this.field = field;
  }
}

export class RateLimitError extends Error {
  override readonly name = "RateLimitError";
  readonly retryAfterSeconds: number;
  /** Which limit, where a procedure has several. */
  readonly reason: string | undefined;

  constructor(message: string, retryAfterSeconds: number, reason?: string) {
    super(message);
    this.reason = reason;
    this.retryAfterSeconds = retryAfterSeconds;
  }
}

const OUTAGES = {
  busy: { message: "We're busy just now. Please try again in a few seconds.", seconds: 5 },
  database_unavailable: {
    message: "This site's database isn't answering just now. Please try again shortly.",
    seconds: 10,
  },
  disk_full: {
    message: "This site's disk is full, so nothing can be saved until its admin frees some space.",
    seconds: 300,
  },
};

/** The request was sound, but the site cannot serve it just now. The message is fit to show. */
export class UnavailableError extends Error {
  override readonly name = "UnavailableError";
  readonly reason: DatabaseTrouble;
  readonly retryAfterSeconds: number;

  constructor(reason: DatabaseTrouble) {
    super(OUTAGES[reason].message);
    this.reason = reason;
    this.retryAfterSeconds = OUTAGES[reason].seconds;
  }
}

/** The wait that an error asks for, if it asks for one. */
export function retryAfterOf(error: unknown): number | undefined {
  const asksToWait = error instanceof RateLimitError || error instanceof UnavailableError;
  return asksToWait ? error.retryAfterSeconds : undefined;
}

type RefusalCode =
  "BAD_REQUEST" | "UNAUTHORIZED" | "FORBIDDEN" | "NOT_FOUND" | "CONFLICT" | "BAD_GATEWAY";

/** A request that is understood and turned down. The message is fit to show as it is. */
export class RefusalError extends Error {
  override readonly name = "RefusalError";
  readonly code: RefusalCode;
  /** For a client to act on, such as "reauthenticate". */
  readonly reason: string | undefined;
  /** The input to show the message beside. */
  readonly field: string | undefined;

  constructor(
    code: RefusalCode,
    message: string,
    detail: { reason?: string; field?: string } = {},
  ) {
    super(message);
    this.code = code;
    this.reason = detail.reason;
    this.field = detail.field;
  }
}
