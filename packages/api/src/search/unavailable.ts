import type { FareFailure, FlightResults, UnavailableReason } from "@flights/core/search/flight";
import type { FailureReason } from "@flights/providers/provider-error";

export type Failure = FareFailure;

export const LIVE_FARES_OFF: Failure = {
  reason: "disabled",
  message: "Live fares are switched off on this site.",
};

export const TOO_FAR_AHEAD: Failure = {
  reason: "too_far_ahead",
  message: "Airlines sell seats about a year ahead, so there are no live fares for this trip yet.",
};

const SENTENCES: Record<FailureReason, (provider: string) => string> = {
  party_too_large: (provider) => `${provider} can't price a party with this many infants.`,
  timeout: (provider) => `${provider} took too long to answer.`,
  network: (provider) => `We couldn't reach ${provider}.`,
  throttled: (provider) => `${provider} has asked us to slow down. Try again later.`,
  budget_spent: (provider) => `This site has used today's searches with ${provider}.`,
  budget_unknown: (provider) => `This site can't ask ${provider} just now. Try again shortly.`,
  plan_spent: (provider) => `This site's plan for ${provider} has no searches left.`,
  bad_key: (provider) => `This site's key for ${provider} was refused. Its admin can fix that.`,
  paused: (provider) => `${provider} keeps failing, so we've paused. Try again in a moment.`,
  bad_reply: (provider) => `${provider} sent an answer that we couldn't use.`,
  provider_error: (provider) => `${provider} had a problem with this search.`,
};

const LASTING: UnavailableReason[] = ["party_too_large", "budget_spent", "plan_spent", "bad_key"];

/** Whether asking again soon would meet the same failure. */
export function isLasting({ reason }: Failure): boolean {
  return LASTING.includes(reason);
}

export function providerFailure(reason: FailureReason, providerName: string): Failure {
  return { reason, message: SENTENCES[reason](providerName) };
}

export interface SourceOutcome {
  name: string;
  /** Absent when the source answered. */
  reason?: FailureReason;
}

/** Names every source that failed, under a reason that invites a retry if any of theirs does. */
export function combinedFailure(outcomes: SourceOutcome[], hasFares: boolean): Failure | undefined {
  const failures = outcomes.flatMap(({ name, reason }) =>
    reason ? [providerFailure(reason, name)] : [],
  );
  const leading = failures.find((failure) => !isLasting(failure)) ?? failures[0];
  if (!leading) return undefined;
  const foundNothing = hasFares ? [] : outcomes.filter(({ reason }) => !reason);
  const sentences = [
    ...failures.map(({ message }) => message),
    ...foundNothing.map(({ name }) => `${name} found no flights.`),
  ];
  return { reason: leading.reason, message: sentences.join(" ") };
}

export function unavailable(failure: Failure): FlightResults {
  return { status: "unavailable", flights: [], places: {}, failure };
}

/** Notes on some results that a source failed, if one did. */
export function withFailure(results: FlightResults, failure: Failure | undefined): FlightResults {
  return failure ? { ...results, partial: failure } : results;
}
