import { aud } from "@flights/core/money/money";
import { median } from "@flights/core/oracle/statistics";
import { oneWayFromReturn, type SeatFare } from "@flights/core/planner/cash-fares";
import { type HouseholdInput, planHousehold } from "@flights/core/planner/plan-household";
import { forSeats } from "@flights/core/rewards/combine-quotes";
import { PROGRAMME_IDS } from "@flights/core/rewards/programmes";
import { quoteRewards } from "@flights/core/rewards/quote-rewards";
import { tariffOn } from "@flights/core/rewards/tariff";
import type { RewardOffer } from "@flights/core/verdict/reward-plan";
import type { Measurement } from "./measurement";

const PARTY = { adults: 4, children: 4, infants: 0 };
const AIRLINES = ["QF", "VA", "SQ"];
/** From too few to matter to enough for everyone: the search is hardest in between. */
const CARD_BALANCES = [100_000, 400_000, 1_000_000, 4_000_000];
const RUNS = 7;

/** Real prices for a domestic and an overseas flight, which between them use every programme. */
function offersFor(from: string, via: string, to: string): RewardOffer[] {
  const today = new Date().toISOString().slice(0, 10);
  return AIRLINES.flatMap((airline) =>
    [
      [from, via],
      [via, to],
    ].flatMap(([a = "", b = ""]) =>
      quoteRewards([{ from: a, to: b, airline, cabin: "business" }], tariffOn(today)).map(
        (quote) => ({
          quote: forSeats(quote, 8),
          airlines: [airline],
          route: [a, b],
        }),
      ),
    ),
  );
}

/** Eight travellers on a return, with a balance in every programme and on the card. */
export function measurePlanner(): Measurement {
  const offers = [offersFor("SYD", "PER", "SIN"), offersFor("SIN", "PER", "SYD")];
  const programmes = new Set(offers.flat().map((offer) => offer.quote.programme));
  if (programmes.size < PROGRAMME_IDS.length)
    throw new Error(`Only ${[...programmes]} quote the trip`);

  const returnFare: SeatFare = {
    low: aud(6000),
    high: aud(6000),
    kind: "quoted",
    airlines: [],
    earnedCents: 0,
    working: [],
  };
  const oneWay = oneWayFromReturn(returnFare, false);
  const held = PROGRAMME_IDS.map((id, index) => [id, { balance: 60_000 + 17_000 * index }]);
  const medians = CARD_BALANCES.map((balance) => {
    const wallet = { accounts: { ...Object.fromEntries(held), AMEX: { balance } } };
    const input: HouseholdInput = {
      party: PARTY,
      offers,
      cash: { returnFare, oneWays: [oneWay, oneWay] },
      wallet,
    };
    return median(Array.from({ length: RUNS }, () => timed(() => planHousehold(input))));
  });
  return {
    name: "Planning for 8, every programme",
    value: Math.max(...medians),
    unit: "ms",
    target: { atMost: 50 },
    detail: `all three plans; the slowest of ${medians.map((ms) => ms.toFixed(0)).join(", ")} ms by Amex balance`,
  };
}

function timed(work: () => void): number {
  const started = performance.now();
  work();
  return performance.now() - started;
}
