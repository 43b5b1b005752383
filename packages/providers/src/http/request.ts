import { ProviderError } from "../provider-error";
import type { Guard } from "../webhook/guard";
import { fetchFollowing } from "./redirects";
import { withinLimit } from "./reply-limit";

export const USER_AGENT = "Flights (self-hosted flight search)";

export interface ProviderRequest {
  method: "GET" | "POST";
  headers: Record<string, string>;
  body?: string;
  /** Aborts at the deadline, which covers reading the reply too. */
  signal: AbortSignal;
  /** Failing statuses whose body says why, and so is read like any other. */
  readStatuses?: number[];
  /** Turns on redirects, and judges those that lead to another site. */
  redirectGuard?: Guard;
  /** Sees every reply's status and headers before its body is read, whether or not it failed. */
  onReply?: (reply: Pick<Response, "status" | "headers">) => void;
}

function statusError({ status, headers }: Response): ProviderError {
  return new ProviderError(status === 429 ? "throttled" : "provider_error", `HTTP ${status}`, {
    temporary: status === 429 || status >= 500,
    retryAfter: headers.get("retry-after"),
    status,
  });
}

async function* decode({ body }: Response): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  for await (const chunk of body ?? []) yield decoder.decode(chunk, { stream: true });
  yield decoder.decode();
}

/**
 * Makes one request and yields its reply as UTF-8 text, piece by piece, so that a reader can stop
 * early. Without a `redirectGuard`, we call only the address that a setting names.
 */
export async function* streamReply(
  url: string,
  { onReply, readStatuses, redirectGuard, ...request }: ProviderRequest,
): AsyncGenerator<string> {
  try {
    const init = { ...request, headers: { "user-agent": USER_AGENT, ...request.headers } };
    const response = await (redirectGuard
      ? fetchFollowing(url, init, redirectGuard)
      : fetch(url, { ...init, redirect: "manual" }));
    onReply?.(response);
    if (!response.ok && !readStatuses?.includes(response.status)) {
      await response.body?.cancel();
      throw statusError(response);
    }
    yield* decode(withinLimit(response));
  } catch (cause) {
    if (cause instanceof ProviderError) throw cause;
    if (request.signal.aborted) throw new ProviderError("timeout", "No answer by the deadline");
    // Only the code is quoted: the error's own message can hold the address, and so a key.
    const code = cause instanceof Error && "code" in cause ? cause.code : "unknown cause";
    throw new ProviderError("network", `The connection failed (${code})`, { temporary: true });
  }
}

/** The whole of a reply. */
export async function fetchText(url: string, request: ProviderRequest): Promise<string> {
  return (await Array.fromAsync(streamReply(url, request))).join("");
}

/** Undefined when the text is not JSON, which no schema then accepts. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
