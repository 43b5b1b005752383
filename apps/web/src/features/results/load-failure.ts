import type { FareFailure, FlightResults, UnavailableReason } from "@flights/core/search/flight";

/** Why something could not be loaded, ready to show. */
export interface LoadFailure {
  title: string;
  message: string;
  /** False when asking again would get the same answer. */
  retryable: boolean;
}

interface CallError {
  message: string;
  data?: { code: string } | null;
}

const COULD_NOT_FETCH = "We couldn't fetch prices. Please try again.";

const SETTLED_TITLES: Partial<Record<UnavailableReason, string>> = {
  disabled: "No live fares",
  too_far_ahead: "Too early for live fares",
  party_too_large: "No live fares for this party",
  budget_spent: "No more live fares today",
  plan_spent: "No more live fares for now",
  bad_key: "No live fares",
};

const PASSING_TITLES: Partial<Record<UnavailableReason, string>> = {
  network: "Connection Issue",
  timeout: "Service Timeout",
};

/** Reads the failure of one source among several, beside the fares that the others found. */
export function readPartial({ reason, message }: FareFailure): LoadFailure {
  return { title: "Some fares may be missing", message, retryable: !SETTLED_TITLES[reason] };
}

/** Reads a failed call, or a reply which says that the fare provider failed. */
export function readFailure(
  cause: CallError | FlightResults["failure"] | null,
): LoadFailure | undefined {
  if (!cause) return undefined;
  if ("reason" in cause) {
    const settled = SETTLED_TITLES[cause.reason];
    if (settled) return { title: settled, message: cause.message, retryable: false };
    const title = PASSING_TITLES[cause.reason] ?? "Something went wrong";
    return { title, message: `${COULD_NOT_FETCH} ${cause.message}`, retryable: true };
  }
  switch (cause.data?.code) {
    case undefined:
      return { title: "Connection Issue", message: COULD_NOT_FETCH, retryable: true };
    case "BAD_REQUEST":
      return { title: "Check your search", message: cause.message, retryable: false };
    case "TOO_MANY_REQUESTS":
      return { title: "Too many searches", message: cause.message, retryable: true };
    case "SERVICE_UNAVAILABLE":
      return { title: "Back in a moment", message: cause.message, retryable: true };
    default:
      return { title: "Something went wrong", message: COULD_NOT_FETCH, retryable: true };
  }
}
