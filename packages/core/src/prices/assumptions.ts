// No data stands behind these figures. Each is told to the traveller wherever it is used.
import { CABIN_NAMES, type Cabin } from "../trip/cabin";
import type { Span } from "./span";

export interface Assumption {
  span: Span;
  sentence: string;
}

function assume(low: number, high: number, words: (figure: string) => string): Assumption {
  return { span: [low, high], sentence: words(low === high ? `${low}` : `${low} to ${high}`) };
}

function cabinAssumption(cabin: Cabin, low: number, high: number): Assumption {
  return assume(low, high, (n) => `${CABIN_NAMES[cabin]} is assumed to cost ${n} times economy.`);
}

export const CABIN_FACTORS: Record<Cabin, Assumption | undefined> = {
  economy: undefined,
  premium_economy: cabinAssumption("premium_economy", 1.7, 2.3),
  business: cabinAssumption("business", 3, 5),
  first: cabinAssumption("first", 5, 8),
};

export const LOW_COST_FACTOR = assume(
  0.75,
  0.75,
  (n) => `A low-cost airline is assumed to charge ${n} of that.`,
);

export const FULL_SERVICE_FACTOR = assume(
  1.2,
  1.4,
  (n) => `A full-service airline is assumed to charge ${n} times the low-cost fare.`,
);

const oneWayWords = (n: string): string => `One way is assumed to cost ${n} of a return.`;
/** Domestic and low-cost fares are sold one way at a time; others reward a return. */
export const ONE_WAY_SOLD_SINGLY = assume(0.5, 0.6, oneWayWords);
export const ONE_WAY_SOLD_AS_RETURN = assume(0.55, 0.75, oneWayWords);

/** The gap between those two, for an estimate that starts from a low-cost one-way fare. */
export const ONE_WAY_FULL_SERVICE = assume(
  1.1,
  1.25,
  (n) => `It rewards a return, so one way is assumed to cost ${n} times that again.`,
);

export const CHILD_FULL_FARE = assume(1, 1, () => "Children are assumed to pay the adult fare.");
export const CHILD_DISCOUNT = assume(
  0.75,
  1,
  (n) => `A child is assumed to pay ${n} times the adult fare.`,
);

function bagAssumption(low: number, high: number): Assumption {
  return assume(low, high, () => `A bag is assumed to add A$${low} to A$${high} each way.`);
}

export const LOW_COST_BAG_DOLLARS = bagAssumption(35, 80);
/** Many full-service fares include one. */
export const FULL_SERVICE_BAG_DOLLARS = bagAssumption(0, 60);
