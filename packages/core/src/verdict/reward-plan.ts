import {
  addMoney,
  addRanges,
  audCents,
  type Money,
  type MoneyRange,
  midpoint,
} from "../money/money";
import { addQuotes } from "../rewards/combine-quotes";
import { PROGRAMME_IDS, PROGRAMMES } from "../rewards/programmes";
import type { Quote } from "../rewards/quote";
import { sum } from "../sum";
import { type Funding, fund } from "../wallet/funding";
import { isActive, pointValue, type Wallet } from "../wallet/wallet";
import type { Valuation } from "./valuation";

/** One programme's price for the whole party in one direction, and the flights that it buys. */
export interface RewardOffer {
  quote: Quote;
  airlines: string[];
  /** The airports flown through, in order. */
  route: string[];
  mixedCabin?: boolean;
  /** Set in a plan that may have several offers for a direction, or none. */
  direction?: number;
}

/** Rewards bought together: one offer for each direction, unless a household is split. */
export interface RewardPlan {
  offers: RewardOffer[];
  /** The offers added up, one quote for each programme used. */
  quotes: Quote[];
  points: number;
  /** Equal to `points` unless the price varies. */
  pointsMax: number;
  taxes: MoneyRange | null;
  taxesAtLeast: Money;
  /** Of the lowest price. */
  funding: Funding;
  /** True when the wallet funds the lowest price of a range, but not the highest. */
  fundsLowPricesOnly: boolean;
  /** What the points spent are worth to this traveller, in cents each. */
  valueCents: number;
  /** Points at their worth plus likely taxes, in cents: the lower, the more a plan saves. */
  costCents: number;
}

export interface ValuedPlan {
  plan: RewardPlan;
  valuation: Valuation;
}

/** More than this for one trip is no advice that anyone would follow, and too many mixes to try. */
const MAX_PROGRAMMES_IN_A_MIX = 2;

export function stopsOf(offer: RewardOffer): number {
  return offer.route.length - 2;
}

/** Whether a seat source looked, and saw too few seats or none. */
export function lacksSeats({ quote }: RewardOffer): boolean {
  return (
    quote.noSeatsSeen !== undefined || (quote.sighting?.seatsLeft ?? quote.seats) < quote.seats
  );
}

export function hasRealTaxes(plan: RewardPlan): boolean {
  return plan.offers.every(({ quote }) => quote.sighting?.realTaxes);
}

/**
 * Whether a plan costs less than another. Points that would have to be acquired must also be
 * fewer, and of one kind: that they are thought to be worth less does not make more of them a bargain.
 */
export function isBargain(plan: RewardPlan, than: RewardPlan): boolean {
  const toAcquire = plan.funding.needs.filter(
    ({ programme, status }) => status === "short" && PROGRAMMES[programme].role === "partner",
  );
  const worthAcquiring = toAcquire.length === 1 && plan.points < than.points;
  return plan.costCents < than.costCents && (toAcquire.length === 0 || worthAcquiring);
}

export function usesPartner(plan: RewardPlan): boolean {
  return plan.quotes.some((quote) => PROGRAMMES[quote.programme].role === "partner");
}

/**
 * Every mix of programmes across the directions, each on its cheapest offer, cheapest mix first.
 * There are none when any direction has no offer.
 */
export function rankPlans(directions: RewardOffer[][], wallet: Wallet): RewardPlan[] {
  let mixes: CostedOffer[][] = [[]];
  for (const offers of directions) {
    const choices = cheapestByProgramme(offers, wallet);
    mixes = mixes
      .flatMap((mix) => choices.map((choice) => [...mix, choice]))
      .filter(
        (mix) =>
          new Set(mix.map(({ offer }) => offer.quote.programme)).size <= MAX_PROGRAMMES_IN_A_MIX,
      );
  }
  return mixes
    .map((mix) => planOf(mix, wallet))
    .sort((a, b) => a.costCents - b.costCents || a.quotes.length - b.quotes.length);
}

export interface CostedOffer {
  offer: RewardOffer;
  likelyTaxCents: number;
}

/** Each active programme's cheapest offer, passing over those seen to lack seats where it can. */
export function cheapestByProgramme(offers: RewardOffer[], wallet: Wallet): CostedOffer[] {
  // Unknown is not zero: for ranking, unknown taxes count as the dearest known in this direction.
  const dearestKnown = Math.max(
    0,
    ...offers.map(({ quote }) => (quote.taxes ? midpoint(quote.taxes).minor : 0)),
  );
  const costed = offers.map((offer) => {
    const { programme, points, pointsMax = points, taxes, taxesAtLeast } = offer.quote;
    const likelyTaxCents = taxes
      ? midpoint(taxes).minor
      : Math.max(taxesAtLeast.minor, dearestKnown);
    const pointsCents = ((points + pointsMax) / 2) * pointValue(wallet, programme);
    return { offer, likelyTaxCents, cents: pointsCents + likelyTaxCents };
  });
  costed.sort(
    (a, b) =>
      Number(lacksSeats(a.offer)) - Number(lacksSeats(b.offer)) ||
      a.cents - b.cents ||
      stopsOf(a.offer) - stopsOf(b.offer),
  );
  return PROGRAMME_IDS.filter((programme) => isActive(wallet, programme)).flatMap(
    (programme) => costed.find(({ offer }) => offer.quote.programme === programme) ?? [],
  );
}

export function planOf(mix: CostedOffer[], wallet: Wallet): RewardPlan {
  const offers = mix.map(({ offer }) => offer);
  // A split household's offers cover different numbers of seats; their sum is for the most of those.
  const seats = Math.max(...offers.map(({ quote }) => quote.seats));
  const legQuotes = offers.map(({ quote }) =>
    quote.seats === seats ? quote : { ...quote, seats },
  );
  const quotes = [...new Set(legQuotes.map((quote) => quote.programme))].map((programme) =>
    addQuotes(legQuotes.filter((quote) => quote.programme === programme)),
  );
  const points = sum(quotes.map((quote) => quote.points));
  const pointsMax = sum(quotes.map((quote) => quote.pointsMax ?? quote.points));
  const knownTaxes = quotes.flatMap((quote) => quote.taxes ?? []);
  const funding = fund(
    quotes.map(({ programme, points }) => ({ programme, points })),
    wallet,
  );
  const dearest = quotes.map(({ programme, points, pointsMax }) => ({
    programme,
    points: pointsMax ?? points,
  }));
  const fundsLowPricesOnly =
    pointsMax > points && funding.status !== "short" && fund(dearest, wallet).status === "short";
  const valueCents = funding.costCents / points;
  const likelyTaxCents = sum(mix.map((choice) => choice.likelyTaxCents));
  return {
    offers,
    quotes,
    points,
    pointsMax,
    taxes: knownTaxes.length === quotes.length ? knownTaxes.reduce(addRanges) : null,
    taxesAtLeast: quotes.map((quote) => quote.taxesAtLeast).reduce(addMoney, audCents(0)),
    funding,
    fundsLowPricesOnly,
    valueCents,
    costCents: Math.round(((points + pointsMax) / 2) * valueCents + likelyTaxCents),
  };
}
