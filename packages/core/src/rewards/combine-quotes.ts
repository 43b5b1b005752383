import type { Basis } from "../evidence";
import { addMoney, addRanges, scaleMoney, scaleRange } from "../money/money";
import { earlierOf } from "./engine/period";
import type { Quote } from "./quote";

const SUREST_FIRST: Basis[] = ["chart", "live", "seen", "estimate", "sample"];

/** The same reward for another number of seats. Its parts stay the price of one seat. */
export function forSeats(quote: Quote, seats: number): Quote {
  if (seats === quote.seats) return quote;
  const factor = seats / quote.seats;
  const scaled: Quote = {
    ...quote,
    seats,
    points: Math.round(quote.points * factor),
    taxes: quote.taxes && scaleRange(quote.taxes, factor),
    taxesAtLeast: scaleMoney(quote.taxesAtLeast, factor),
  };
  if (quote.pointsMax !== undefined) scaled.pointsMax = Math.round(quote.pointsMax * factor);
  return scaled;
}

/** Adds one programme's quotes for the same travellers, such as the two directions of a return. */
export function addQuotes(quotes: Quote[]): Quote {
  if (quotes.length === 0) throw new Error("Cannot add an empty list of quotes");
  return quotes.reduce(addPair);
}

/** A total for each programme that has a quote on every leg, in the first leg's order. */
export function quotesForEveryLeg(legs: Quote[][]): Quote[] {
  const totals: Quote[] = [];
  for (const { programme } of legs[0] ?? []) {
    const quotes = legs.map((leg) => leg.find((quote) => quote.programme === programme));
    if (quotes.every((quote) => quote !== undefined)) totals.push(addQuotes(quotes));
  }
  return totals;
}

function addPair(a: Quote, b: Quote): Quote {
  if (a.programme !== b.programme) {
    throw new Error(`Cannot add a ${b.programme} quote to a ${a.programme} quote`);
  }
  if (a.seats !== b.seats) {
    throw new Error(`Cannot add quotes for different numbers of seats: ${a.seats} and ${b.seats}`);
  }
  // A total is only as sure as its least sure half.
  const { basis, source, asOf } =
    SUREST_FIRST.indexOf(b.basis) > SUREST_FIRST.indexOf(a.basis) ? b : a;
  const total: Quote = {
    programme: a.programme,
    seats: a.seats,
    points: a.points + b.points,
    taxes: a.taxes && b.taxes && addRanges(a.taxes, b.taxes),
    taxesAtLeast: addMoney(a.taxesAtLeast, b.taxesAtLeast),
    taxesRough: a.taxesRough || b.taxesRough,
    parts: a.parts.concat(b.parts),
    notes: a.notes.concat(b.notes.filter((note) => !a.notes.includes(note))),
    basis,
    source,
    asOf: a.basis === b.basis ? earlierOf(a.asOf, b.asOf) : asOf,
  };
  if (a.pointsMax !== undefined || b.pointsMax !== undefined) {
    total.pointsMax = (a.pointsMax ?? a.points) + (b.pointsMax ?? b.points);
  }
  return total;
}
