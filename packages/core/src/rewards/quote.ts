import type { Evidence } from "../evidence";
import type { Money, MoneyRange } from "../money/money";
import type { PlainDate } from "../time/plain-date";
import type { Cabin } from "../trip/cabin";
import type { ProgrammeId } from "./programmes";

/** One look-up in one table, for one traveller. A quote's parts add up to its price a seat. */
export interface QuotePart {
  /** The airports flown through, in order. */
  route: string[];
  cabin: Cabin;
  /** Flown great-circle miles. */
  miles: number;
  /** The table's row: "4,801–5,800 miles", or "Australia to Japan and South Korea". */
  band: string;
  /** "Qantas table", "Partner table". */
  table: string;
  /** The day the table took effect or, where that is not published, the day it was seen. */
  tableDate: PlainDate;
  /** Where the operator read the table, if they added it. */
  tableSource?: string;
  points: number;
  pointsMax?: number;
}

/** A price in points. It says nothing about whether a seat is available. */
export interface Quote extends Evidence {
  programme: ProgrammeId;
  /** How many seated travellers the points and taxes cover. */
  seats: number;
  points: number;
  /** The top of the range, where the price varies. */
  pointsMax?: number;
  /** Estimated taxes and carrier charges, or null when part of them is unknown. */
  taxes: MoneyRange | null;
  /** The part of the taxes that is known: a floor to show when `taxes` is null. */
  taxesAtLeast: Money;
  /** Whether the tax range rests on old or unconfirmed figures. */
  taxesRough: boolean;
  parts: QuotePart[];
  /** Rules applied and doubts, as sentences for the traveller. */
  notes: string[];
  /** On one direction's quote, when a seat source has seen this reward. */
  sighting?: Sighting;
  /** On one direction's quote, when a seat source was asked about this reward and had seen none. */
  noSeatsSeen?: Evidence;
}

/** Reward seats that a source saw on sale. Its `asOf` is the instant that they were seen. */
export interface Sighting extends Evidence {
  /** Null when the source does not say how many, which is neither "none" nor "enough". */
  seatsLeft: number | null;
  /** Whether the quote's taxes are the source's real figure rather than our estimate. */
  realTaxes: boolean;
}
