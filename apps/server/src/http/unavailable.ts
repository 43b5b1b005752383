import { UnavailableError } from "@flights/api/errors";
import { plainPage } from "./plain-page";
import { refusal } from "./refusal";

/** A 503 that says why and for how long: in tRPC's shape for the API, and otherwise as a page. */
export function unavailable(path: string, reason: UnavailableError["reason"]): Response {
  const { message, retryAfterSeconds } = new UnavailableError(reason);
  const headers = { "retry-after": String(retryAfterSeconds), "cache-control": "no-store" };
  if (path.startsWith("/api/")) {
    return refusal("SERVICE_UNAVAILABLE", message, headers, { reason, retryAfterSeconds });
  }
  return new Response(plainPage("Back in a moment", message), {
    status: 503,
    headers: { ...headers, "content-type": "text/html; charset=utf-8" },
  });
}
