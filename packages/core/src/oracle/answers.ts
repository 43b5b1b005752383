// Every amount here is for one adult, in Australian dollars.
import type { Basis, Evidence } from "../evidence";
import type { Money, MoneyRange } from "../money/money";
import type { PlainDate } from "../time/plain-date";

export type Confidence = "high" | "medium" | "low";

export interface SourceSummary {
  source: string;
  basis: Basis;
  /** Quotes, or BITRE's monthly readings. 0 for the built-in figures. */
  count: number;
  /** Of that source's figures as it gave them, absurd ones aside. */
  avg: Money;
}

/** Its basis is `estimate`, or `sample` if any sample fare went into it. */
export interface OracleEstimate extends Evidence {
  /** The likely lowest fare. Null, with `priceRange`, when nothing is known. */
  estimate: Money | null;
  /** Aims to hold 80% of the lowest fares found. */
  priceRange: MoneyRange | null;
  /** What to rate a fare against: this trip's own quotes do not move it. */
  usual: UsualFare | null;
  currency: "AUD";
  confidence: Confidence;
  /** The day of the newest evidence. */
  lastUpdated: PlainDate | null;
  sources: { flexibleDays: number; totalCount: number; breakdown: SourceSummary[] };
  /** The method and its assumptions, as short sentences for the traveller. */
  working: string[];
  disclaimer: string;
}

/** What a route's lowest fare usually is, whatever has been quoted lately for one departure. */
export interface UsualFare extends Evidence {
  fare: Money;
  range: MoneyRange;
  confidence: Confidence;
  /** The quotes and readings behind it. 0 when it comes from the built-in figures alone. */
  count: number;
}

export interface PricePoint {
  date: PlainDate;
  price: Money;
}

export interface ForecastPoint extends PricePoint, MoneyRange {}

/** Fares that were really seen, with the figures that sum them up. */
export interface ObservedHistory extends Evidence {
  /** Quotes for these very dates, quotes for departures near them, or BITRE's monthly fares. */
  kind: "trip" | "nearby" | "survey" | "route";
  /** What the points are, in a sentence. Always show it: BITRE's are returns, whatever was asked. */
  caption: string;
  /** Oldest first, and at least two. */
  history: PricePoint[];
  /** The last point, which may be some days old: `asOf` says when. */
  currentPrice: Money;
  lowestPrice: Money;
  highestPrice: Money;
  averagePrice: Money;
  /** Against the point on `changeSince`. Negative for a fall. */
  priceChange: Money;
  priceChangePercent: number;
  changeSince: PlainDate;
  /** Up or down when the change is over 5%. */
  trend: "up" | "down" | "stable";
}

export interface SeasonalMonth extends MoneyRange {
  /** 1 is January. */
  month: number;
  price: Money;
}

export interface SeasonalPattern extends Evidence {
  caption: string;
  /** January to December. */
  months: SeasonalMonth[];
}

export interface PriceHistory {
  currency: "AUD";
  /** Null on a new install, which has only `typical` and `seasonal` to show. */
  observed: ObservedHistory | null;
  /** The fare if bought every third day from today, for 28 days or until departure. */
  predictions: ForecastPoint[];
  /** Labels `predictions`, which are empty unless `observed` is of these or nearby dates. */
  forecast: Evidence & { caption: string };
  typical: UsualFare | null;
  /** Null where we hold no figures on the seasons. */
  seasonal: SeasonalPattern | null;
  /** The coming year's months with school holidays at the Australian end. 1 is January. */
  holidayMonths: number[];
  confidence: Confidence;
  /** Always agrees with the booking advice. */
  recommendation: "buy_now" | "wait" | "watch";
  /** The booking advice's own. */
  headline: string;
  reason: string;
}

export interface Horizon extends ForecastPoint {
  days: 7 | 14 | 30 | 90;
  /** "1 week", "2 weeks", "1 month", "3 months". */
  label: string;
  /** `price` against the current price. Negative for a fall. */
  change: Money;
  changePercent: number;
  /** The earliest of the lowest, unless no change is forecast. Today's price may be lower still. */
  isLowest: boolean;
}

export interface BookingTip {
  text: string;
  /** The sum that `text` names, so that a page can write it in the traveller's currency. */
  amount?: Money;
  source: string;
  url?: string;
}

export interface BookingAdvice extends Evidence {
  /** `book_advance` means book by `bookBy`; `monitor`, that we have no recent quote to judge. */
  recommendation: "book_now" | "wait_1week" | "book_advance" | "monitor";
  /** The recommendation in a few words. */
  headline: string;
  confidence: Confidence;
  /** The oracle's estimate for today. */
  currentPrice: Money | null;
  /** What following the advice is expected to save; null when we expect nothing. */
  potentialSavings: { amount: Money /** "by waiting a week" */; how: string } | null;
  /** The day after which fares tend to climb; null once it has passed. */
  bookBy: PlainDate | null;
  /** Only those before departure. */
  horizons: Horizon[];
  /** Judged from the calendar, not from seats sold. */
  demandLevel: "low" | "medium" | "high";
  peakSeason: boolean;
  /** Why the demand and season are as given. */
  seasonReason: string;
  reasons: string[];
  /** Quotes for these and nearby dates. */
  quoteCount: number;
  tips: BookingTip[];
}
