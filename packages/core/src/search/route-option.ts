import type { Evidence } from "../evidence";
import type { Money, MoneyRange } from "../money/money";
import type { Place } from "../places/place";
import type { Quote } from "../rewards/quote";
import type { Segment } from "../trip/segment";

/** A likely range for a fare, for the whole party and every direction. */
export interface FareEstimate extends MoneyRange, Evidence {
  /** The likeliest fare. Fares vary by proportions, so it lies below the middle of the range. */
  likely: Money;
  /** Whether the evidence is thin, and the range wide to match. */
  rough: boolean;
  /** The method and its assumptions, as short sentences for the traveller. */
  working: string[];
}

export interface RouteSegment extends Segment {
  /** Typical time from gate to gate. */
  durationMins: number;
}

/** One direction of a route option. It has no flight numbers or clock times. */
export interface RouteLeg {
  from: string;
  to: string;
  miles: number;
  /** Typical, with an allowance for each connection. */
  durationMins: number;
  /** Empty when the option is by distance only. */
  segments: RouteSegment[];
  /** For the whole party, in this direction. */
  rewards: Quote[];
}

/** A way that airlines are known to fly a trip, without asking any provider. */
export interface RouteOption {
  id: string;
  /** In the order flown, each once. Empty when the option is by distance only. */
  airlines: string[];
  /** True when we do not know who flies the trip, so that only its distance is priced. */
  distanceOnly: boolean;
  fare: FareEstimate;
  legs: RouteLeg[];
  /** From the programmes that can book every direction. */
  rewards: Quote[];
  /** Seasons, cabins not offered and the like, as sentences for the traveller. */
  notes: string[];
}

/** Another airport worth trying in place of one end of the trip. */
export interface NearbyAlternative {
  replaces: "from" | "to";
  place: Place;
  /** From the airport that it replaces. */
  km: number;
}

export interface RouteOptions {
  from: Place;
  to: Place;
  /** The likely range of the trip's cheapest fare, whoever flies it. */
  fare: FareEstimate;
  /** Best first; never empty. */
  options: RouteOption[];
  /** Every airport that the options touch, by code. */
  places: Record<string, Place>;
  nearby: NearbyAlternative[];
  /** Why fares may run above the estimate, if they may. */
  peak: "school_holidays" | "last_minute" | null;
}
