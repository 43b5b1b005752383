import type { Evidence } from "../evidence";
import type { TripDates } from "../flexible/trip-dates";
import type { Money } from "../money/money";
import type { ProgrammeId } from "../rewards/programmes";
import type { PlainDate } from "../time/plain-date";

/** The lowest fare that a check saw, in Australian dollars. */
export interface FareFinding extends Evidence, TripDates {
  kind: "fare";
  total: Money;
  perPerson: Money;
  /** Their names. */
  airlines: string[];
  /** What to know before buying, such as a change of airport. */
  cautions?: string[];
}

export interface SeatMatch extends TripDates {
  programme: ProgrammeId;
  /** For one traveller and every direction. */
  pointsEach: number;
  /** In the direction with fewer. */
  seatsLeft: number;
  /** When the source saw them, in the direction that it saw longer ago. An ISO instant. */
  seenAt: string;
}

/** Reward seats for the whole party. */
export interface SeatsFinding extends Evidence {
  kind: "seats";
  matches: SeatMatch[];
}

export interface Opening {
  programme: ProgrammeId;
  /** The flights that it covers, where that is not all of them: "On Jetstar". */
  scope?: string;
  from: string;
  to: string;
  /** The day of the flight. */
  date: PlainDate;
  opensOn: PlainDate;
}

/** When each programme starts to book the trip, earliest first. */
export interface OpeningFinding extends Evidence {
  kind: "opening";
  openings: Opening[];
}

export type Finding = FareFinding | SeatsFinding | OpeningFinding;

export interface CheckOutcome {
  /** An ISO instant. */
  at: string;
  /** `none` is an answer with no fare or seats in it; `failed` is no answer. */
  status: "found" | "none" | "failed";
  /** A sentence for the traveller, unless something was found. */
  message: string | null;
}

export interface PricePoint {
  /** An ISO instant. */
  at: string;
  /** For the whole party. */
  total: Money;
}
