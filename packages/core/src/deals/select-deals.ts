import { findPlace } from "../places/find-place";
import { PROGRAMMES } from "../rewards/programmes";
import { addDays, earliestFirst, type PlainDate } from "../time/plain-date";
import type { Cabin } from "../trip/cabin";
import { MAX_DAYS_AHEAD } from "../trip/limits";
import { type Deal, type DealKind, type DealPlace, shareSaved } from "./deal";

export interface DealFilter {
  origin?: string;
  destination?: string;
  cabin?: Cabin;
  /** Of departure, as yyyy-MM. */
  month?: string;
  kind?: DealKind;
  /** False leaves out reward sweet spots. */
  rewards?: boolean;
}

/** A trip that the reader is interested in. It orders deals, and leaves none out. */
export interface Interest {
  origin?: string;
  destination?: string;
  cabin?: Cabin;
}

/** A city and each of its airports count as one place; two airports of a city do not. */
function serves({ code }: DealPlace, wanted: string | undefined): boolean {
  if (wanted === undefined) return false;
  const airportsOf = (place: string): string[] => findPlace(place)?.airports ?? [place];
  return code === wanted || airportsOf(code).includes(wanted) || airportsOf(wanted).includes(code);
}

function departsIn({ travelFrom, travelTo }: Deal, month: string, today: PlainDate): boolean {
  const first = travelFrom !== null && travelFrom > today ? travelFrom : today;
  const last = travelTo ?? addDays(today, MAX_DAYS_AHEAD);
  return first.slice(0, 7) <= month && month <= last.slice(0, 7);
}

export function matchesFilter(deal: Deal, filter: DealFilter, today: PlainDate): boolean {
  const { origin, destination, cabin, month, kind, rewards = true } = filter;
  return (
    deal.validTo >= today &&
    (!kind || deal.kind === kind) &&
    (rewards || deal.kind !== "reward") &&
    (!cabin || deal.cabin === cabin) &&
    (!origin || serves(deal.from, origin)) &&
    (!destination || serves(deal.to, destination)) &&
    (!month || departsIn(deal, month, today))
  );
}

/** Fares lead, as they go soonest; then rewards in the points that Australians collect. */
function kindRank(deal: Deal): number {
  if (deal.kind !== "reward") return deal.kind === "entered" ? 3 : 2;
  return PROGRAMMES[deal.quote.programme].role === "home" ? 1 : 0;
}

/** The route of interest first, then its origin, then its destination; within each, the best. */
export function rankDeals(deals: Deal[], interest: Interest = {}): Deal[] {
  const scored = deals.map((deal) => ({
    deal,
    place:
      2 * Number(serves(deal.from, interest.origin)) +
      Number(serves(deal.to, interest.destination)),
    cabin: Number(deal.cabin === interest.cabin),
  }));
  return scored
    .sort(
      (a, b) =>
        b.place - a.place ||
        Number(a.deal.kind === "reward") - Number(b.deal.kind === "reward") ||
        b.cabin - a.cabin ||
        kindRank(b.deal) - kindRank(a.deal) ||
        shareSaved(b.deal) - shareSaved(a.deal) ||
        earliestFirst(a.deal.validTo, b.deal.validTo) ||
        a.deal.id.localeCompare(b.deal.id),
    )
    .map(({ deal }) => deal);
}
