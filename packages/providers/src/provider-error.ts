import type { UnavailableReason } from "@flights/core/search/flight";
import type { ZodError } from "zod";

export type FailureReason = Exclude<UnavailableReason, "disabled" | "too_far_ahead">;

interface ProviderErrorOptions {
  /** Whether the same request may work in a moment. */
  temporary?: boolean;
  /** The provider's `Retry-After` header, when it sent one. */
  retryAfter?: string | null;
  /** The HTTP status, when that is all that is known of the failure. */
  status?: number;
}

/** An outside service gave no usable answer. The message is for logs, not for travellers. */
export class ProviderError extends Error {
  override readonly name = "ProviderError";
  readonly reason: FailureReason;
  readonly temporary: boolean;
  readonly retryAfter: string | null;
  readonly status: number | undefined;

  constructor(reason: FailureReason, message: string, options: ProviderErrorOptions = {}) {
    super(message);
    this.reason = reason;
    this.temporary = options.temporary ?? false;
    this.retryAfter = options.retryAfter ?? null;
    this.status = options.status;
  }

  /** For a reply that a schema refused. Names the first field at fault, if it got as far as one. */
  static misshapen(summary: string, error: ZodError | undefined): ProviderError {
    const field = error?.issues[0]?.path.join(".");
    return new ProviderError("bad_reply", field ? `${summary}: it has a bad ${field}` : summary);
  }

  /** For a failure that the provider explains in its own words, which may be of any length. */
  static quoting(summary: string, words: string): ProviderError {
    return new ProviderError("provider_error", `${summary}: ${words.slice(0, 300)}`);
  }
}
