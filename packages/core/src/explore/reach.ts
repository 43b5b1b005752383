import type { Evidence } from "../evidence";
import { audCents } from "../money/money";
import { forSeats } from "../rewards/combine-quotes";
import { PROGRAMMES, type ProgrammeId } from "../rewards/programmes";
import { type RewardOffer, type RewardPlan, rankPlans } from "../verdict/reward-plan";
import { ACCOUNT_IDS } from "../wallet/accounts";
import { fund } from "../wallet/funding";
import { lackingPoints } from "../wallet/lacking-points";
import type { Need } from "../wallet/shares";
import { hasBalances, isActive, type Wallet } from "../wallet/wallet";
import type { Destination, Exploration, ExploreOffer, SeatPrice } from "./destination";

/** A near miss is one that this much more in every account would fund. */
export const NEAR_MISS_SHARE = 0.25;

export interface ReachQuery {
  seats: number;
  isReturn: boolean;
  directOnly: boolean;
  programme?: ProgrammeId;
}

/** A destination, and the way to get everyone there. */
export interface Reach {
  destination: Destination;
  plan: RewardPlan;
  /** `priced`: the wallet has no balances to measure it against. */
  status: "reached" | "near" | "priced";
  /** What a near miss is short of, after any transfers. */
  lacking: Need[];
  partYear: boolean;
}

/** The places that a wallet reaches or nearly does. With no balances, every place's lowest price. */
export function findReach(found: Exploration, query: ReachQuery, wallet: Wallet): Reach[] {
  const measured = hasBalances(wallet);
  // "If you have the points" would put the whole world in reach, so a blank counts as none here.
  const held = scaled(wallet, 1);
  const stretched = scaled(wallet, 1 + NEAR_MISS_SHARE);
  return found.destinations.flatMap((destination): Reach | [] => {
    const offers = destination.offers.filter(
      ({ programme, route }) =>
        isActive(wallet, programme) &&
        programme === (query.programme ?? programme) &&
        (!query.directOnly || route.length === 2),
    );
    const directions = byDirection(offers, query, found.evidence);
    const choice = measured
      ? chooseFunded(directions, held, stretched)
      : chooseUsual(directions, wallet);
    if (!choice) return [];
    const used = choice.plan.quotes.map(({ programme }) => programme);
    const partYear = offers.some((offer) => offer.partYear && used.includes(offer.programme));
    return { ...choice, destination, partYear };
  });
}

type Choice = Pick<Reach, "plan" | "status" | "lacking"> | undefined;

function chooseFunded(directions: RewardOffer[][], held: Wallet, stretched: Wallet): Choice {
  const isNear = (needs: Need[]): boolean => fund(needs, stretched).status !== "short";
  // Most offers are out of reach even alone, and dropping them leaves far fewer mixes to rank.
  const possible = directions.map((offers) => offers.filter(({ quote }) => isNear([quote])));
  const plans = rankPlans(possible, held).sort(surestFirst);
  const funded = plans.find(({ funding }) => funding.status !== "short");
  if (funded) return { plan: funded, status: "reached", lacking: [] };
  const near = plans.find(({ quotes }) => isNear(quotes));
  return near && { plan: near, status: "near", lacking: lackingPoints(near.funding, held) };
}

/** Qantas or Velocity where either books it, since those are the points that Australians hold. */
function chooseUsual(directions: RewardOffer[][], wallet: Wallet): Choice {
  for (const role of ["home", "partner"]) {
    const offers = directions.map((all) =>
      all.filter(({ quote }) => PROGRAMMES[quote.programme].role === role),
    );
    const plans = rankPlans(offers, wallet).sort(surestFirst);
    const plan = plans.find(({ quotes }) => quotes.length === 1);
    if (plan) return { plan, status: "priced", lacking: [] };
  }
  return undefined;
}

/** A price that is surely covered, then points that need no transfer, then known taxes. */
function surestFirst(a: RewardPlan, b: RewardPlan): number {
  const doubt = ({ fundsLowPricesOnly, funding, taxes }: RewardPlan): number =>
    (fundsLowPricesOnly ? 4 : 0) +
    (funding.needs.some((need) => need.shortfall > 0) ? 2 : 0) +
    (taxes ? 0 : 1);
  return doubt(a) - doubt(b);
}

function scaled(wallet: Wallet, factor: number): Wallet {
  const accounts: Wallet["accounts"] = {};
  for (const id of ACCOUNT_IDS) {
    const account = wallet.accounts[id];
    accounts[id] = { ...account, balance: Math.floor((account?.balance ?? 0) * factor) };
  }
  return { ...wallet, accounts };
}

function byDirection(
  offers: ExploreOffer[],
  { seats, isReturn }: ReachQuery,
  evidence: Evidence[],
): RewardOffer[][] {
  const directions = isReturn ? (["out", "back"] as const) : (["out"] as const);
  return directions.map((direction) =>
    offers.flatMap((offer) => {
      const [price, source] = [offer[direction], evidence[offer.evidence]];
      if (!price || !source) return [];
      const route = direction === "out" ? offer.route : offer.route.toReversed();
      const { airlines, mixedCabin } = offer;
      return { route, airlines, mixedCabin, quote: forSeats(toQuote(offer, price, source), seats) };
    }),
  );
}

function toQuote(offer: ExploreOffer, price: SeatPrice, evidence: Evidence): RewardOffer["quote"] {
  const [points, pointsMax, taxLow, taxHigh] = price;
  return {
    ...evidence,
    programme: offer.programme,
    seats: 1,
    points,
    ...(pointsMax > points && { pointsMax }),
    taxes: taxHigh === null ? null : { low: audCents(taxLow), high: audCents(taxHigh) },
    taxesAtLeast: audCents(taxLow),
    taxesRough: offer.taxesRough ?? false,
    parts: [],
    notes: [],
  };
}
