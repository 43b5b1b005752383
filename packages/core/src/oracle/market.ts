import type { TripDates } from "../flexible/trip-dates";
import type { Month } from "../time/month";
import type { PlainDate } from "../time/plain-date";
import type { Cabin } from "../trip/cabin";

/** Fares that can be compared with one another. One-way and return fares are separate markets. */
export interface Market {
  /** An airport or city code. */
  origin: string;
  destination: string;
  cabin: Cabin;
  isReturn: boolean;
}

export interface Recorded {
  /** Who said so, in words a traveller can read. */
  source: string;
  basis: "seen" | "sample";
}

/** The lowest fare that one source gave for one trip on one day, a provider's history included. */
export interface FareQuote extends TripDates, Recorded {
  seenOn: PlainDate;
  /** For one adult, in Australian cents, as is every fare here. */
  cents: number;
}

/** Old quotes for one month of departures, rolled up. */
export interface FareMonth extends Recorded {
  month: Month;
  medianCents: number;
  count: number;
  lastSeenOn: PlainDate;
}

/** BITRE's cheapest economy return, without bags, leaving on the month's last Thursday. */
export interface SurveyFare {
  month: Month;
  /** In the dollars of its day, not adjusted for inflation. */
  cents: number;
}

/** What is known of one market, within `EVIDENCE_LIMITS`. Order does not matter. */
export interface MarketEvidence {
  market: Market;
  quotes: readonly FareQuote[];
  months: readonly FareMonth[];
  /** The route's, in either direction, whatever the market's cabin and kind of trip. */
  survey: readonly SurveyFare[];
}

/** How much a store need load, however much it holds. Of each kind it takes the latest. */
export const EVIDENCE_LIMITS = {
  /** No quote seen longer ago than this is used. */
  quoteAgeDays: 180,
  /** Quotes for the very departure date asked about. */
  sameDayQuotes: 200,
  /** Quotes for other departures within `nearbyDays` of it, shared equally among those days. */
  nearbyQuotes: 200,
  nearbyDays: 14,
  /** Quotes for any departure. A quote that is loaded twice counts once. */
  routeQuotes: 200,
  months: 48,
  surveyMonths: 120,
} as const;

/** A traveller's question about a market. Nothing seen after `today` is used to answer it. */
export interface FareQuestion extends TripDates {
  today: PlainDate;
  /** Departures within this many days count as nearby. 3 unless given; at most `nearbyDays`. */
  flexibleDays?: number | undefined;
}

export const DEFAULT_FLEXIBLE_DAYS = 3;
