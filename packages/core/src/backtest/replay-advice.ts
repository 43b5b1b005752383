import { bookingAdvice } from "../oracle/booking-advice";
import { mean } from "../oracle/statistics";
import { WAIT_DAYS } from "../oracle/wait-rule";
import { sum } from "../sum";
import type { PlainDate } from "../time/plain-date";
import { asKnownOn, type DailyLow, type TestedMarket } from "./panel";
import { thinned } from "./score";

export interface Outcome {
  rule: string;
  waitPercent: number;
  /** Of what every shopper would have paid at once. Negative for a loss. */
  savingPercent: number;
  /** The same among the shoppers who waited; absent if none did. */
  waitersSavingPercent: number | undefined;
}

export interface AdviceReplay {
  shoppers: number;
  advisor: Outcome;
  baselines: Outcome[];
}

/** Someone who sees a trip's quote, and must have bought by its last. */
interface Shopper {
  market: TestedMarket;
  first: DailyLow;
  later: DailyLow[];
}

const MAX_DAYS_OUT = 60;
/** Only a trip quoted this close to departure shows what waiting would have cost. */
const QUOTED_UNTIL_DAYS_OUT = 3;

export function replayAdvice(
  markets: readonly TestedMarket[],
  from: PlainDate,
  limit: number,
): AdviceReplay {
  const shoppers = thinned(
    markets.flatMap((market) => shoppersOf(market, from)),
    limit,
  );
  return {
    shoppers: shoppers.length,
    advisor: outcome("Advisor", shoppers, followAdvice),
    baselines: [
      outcome("Buy at once", shoppers, ({ first }) => first),
      outcome("Wait until 30 days out", shoppers, (shopper) => waitUntil(shopper, 30)),
      outcome("Wait until 14 days out", shoppers, (shopper) => waitUntil(shopper, 14)),
      outcome("Perfect foresight", shoppers, ({ first, later }) =>
        later.reduce((best, quote) => (quote.cents < best.cents ? quote : best), first),
      ),
    ],
  };
}

function shoppersOf(market: TestedMarket, from: PlainDate): Shopper[] {
  return market.trips
    .filter((trip) => trip.some(({ daysOut }) => daysOut <= QUOTED_UNTIL_DAYS_OUT))
    .map((trip) => trip.filter(({ seenOn, daysOut }) => seenOn >= from && daysOut <= MAX_DAYS_OUT))
    .flatMap((trip) =>
      trip.slice(0, -1).map((first, index) => ({ market, first, later: trip.slice(index + 1) })),
    );
}

/** Buys unless told to wait, and then asks again a week later. */
function followAdvice(shopper: Shopper): DailyLow {
  const { market, first, later } = shopper;
  if (later.length === 0) return first;
  const { recommendation } = bookingAdvice(...asKnownOn(market, first, first.seenOn));
  if (recommendation !== "wait_1week") return first;
  const next = waitUntil(shopper, first.daysOut - WAIT_DAYS);
  return followAdvice({ market, first: next, later: later.slice(later.indexOf(next) + 1) });
}

function waitUntil({ first, later }: Shopper, daysOut: number): DailyLow {
  return [first, ...later].find((quote) => quote.daysOut <= daysOut) ?? later.at(-1) ?? first;
}

function outcome(rule: string, shoppers: Shopper[], buy: (shopper: Shopper) => DailyLow): Outcome {
  // Fares are taken against their route's median, so that dear routes do not drown cheap ones.
  const purchases = shoppers.map((shopper) => {
    const { first, market } = shopper;
    const bought = buy(shopper);
    return {
      waited: bought !== first,
      asked: first.cents / market.trainingMedian,
      paid: bought.cents / market.trainingMedian,
    };
  });
  const waiters = purchases.filter(({ waited }) => waited);
  return {
    rule,
    waitPercent: 100 * mean(purchases.map(({ waited }) => Number(waited))),
    savingPercent: savingPercent(purchases),
    waitersSavingPercent: waiters.length > 0 ? savingPercent(waiters) : undefined,
  };
}

function savingPercent(purchases: { asked: number; paid: number }[]): number {
  return 100 * (1 - sum(purchases.map(({ paid }) => paid)) / sum(purchases.map((p) => p.asked)));
}
