import type { Evidence } from "../evidence";
import type { Money } from "../money/money";
import type { Place } from "../places/place";
import type { Quote } from "../rewards/quote";
import type { LocalDateTime } from "../time/plain-date";
import type { Segment } from "../trip/segment";

export interface FlightSegment extends Segment {
  flightNumber: string;
  departs: LocalDateTime;
  arrives: LocalDateTime;
  durationMins: number;
}

export interface Layover {
  arrivesAt: string;
  /** Differs from `arrivesAt` when the traveller must change airports. */
  leavesFrom: string;
  durationMins: number;
}

/** One direction of a flight. */
export interface FlightLeg {
  /** From first take-off to last landing, layovers included. */
  durationMins: number;
  /** Calendar days from local departure to local arrival. Can be negative across the date line. */
  dayOffset: number;
  segments: FlightSegment[];
  /** One fewer than the segments. */
  layovers: Layover[];
  /** For the whole party, in this direction. */
  rewards: Quote[];
}

export interface FlightFlag {
  kind:
    | "mixed_cabin"
    | "other_cabin"
    | "other_airport"
    | "airport_change"
    | "separate_tickets"
    | "operator_unknown"
    | "bags_missing";
  /** One short sentence for the traveller. */
  detail: string;
}

/** A fare that a provider quoted, for the whole party and every direction. */
export interface Flight extends Evidence {
  id: string;
  /** In the order flown, each once. */
  airlines: string[];
  airlineNames: Record<string, string>;
  total: Money;
  /** The total shared among the seated travellers. */
  perPerson: Money;
  /** Bags in the price, for the whole party; null when the provider did not say. */
  bags: { checked: number; cabin: number | null } | null;
  bookingUrl: string | null;
  legs: FlightLeg[];
  /** From the programmes that can book every direction. */
  rewards: Quote[];
  flags: FlightFlag[];
}

export type UnavailableReason =
  | "disabled"
  | "too_far_ahead"
  | "party_too_large"
  | "timeout"
  | "network"
  | "throttled"
  | "budget_spent"
  | "budget_unknown"
  | "plan_spent"
  | "bad_key"
  | "paused"
  | "bad_reply"
  | "provider_error";

export interface FareFailure {
  reason: UnavailableReason;
  /** For the traveller. Names each source that failed. */
  message: string;
}

export interface FlightResults {
  status: "live" | "empty" | "unavailable";
  /** Cheapest first. */
  flights: Flight[];
  /** Every airport that the flights touch, by code. */
  places: Record<string, Place>;
  /** Present only when `status` is "unavailable". */
  failure?: FareFailure;
  /** Present when `status` is "live" but a source failed, so that there may be other flights. */
  partial?: FareFailure;
}
