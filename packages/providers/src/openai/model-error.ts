import { ProviderError } from "../provider-error";

export type ModelFailure =
  | "bad_key"
  | "throttled"
  | "unknown_model"
  | "refused"
  | "server_error"
  | "unreachable"
  | "broken"
  | "empty"
  | "timeout";

/** A model gave no usable answer. The message is for logs, not for travellers. */
export class ModelError extends Error {
  override readonly name = "ModelError";
  readonly failure: ModelFailure;

  constructor(failure: ModelFailure, message: string = failure) {
    super(message);
    this.failure = failure;
  }
}

/** Our own account of a failure, such as a reply over the limit, however the SDK has wrapped it. */
export function findModelError(error: unknown): ModelError | undefined {
  if (error instanceof ModelError) return error;
  if (error instanceof ProviderError) return new ModelError("broken", error.message);
  return error instanceof Error ? findModelError(error.cause) : undefined;
}

export function failureOfStatus(status: number, body: string): ModelFailure {
  if (status === 404 || body.includes("model_not_found")) return "unknown_model";
  if (status === 401 || status === 403) return "bad_key";
  if (status === 429) return "throttled";
  return status >= 500 ? "server_error" : "refused";
}
