import type { CashFares } from "../planner/cash-fares";
import { type HouseholdPlan, planHousehold } from "../planner/plan-household";
import { PROGRAMME_IDS } from "../rewards/programmes";
import type { RouteOptions } from "../search/route-option";
import type { Party } from "../trip/party";
import { hasBalances, isActive, type Wallet } from "../wallet/wallet";
import type { ComparedFare } from "./compared-fare";
import {
  isBargain,
  lacksSeats,
  type RewardOffer,
  type RewardPlan,
  rankPlans,
  stopsOf,
  usesPartner,
  type ValuedPlan,
} from "./reward-plan";
import { findSplit, type Split } from "./split";
import { type Call, ratingOf, valueReward } from "./valuation";

export interface VerdictInput {
  fare: ComparedFare;
  /** The rewards on offer in each direction. */
  offers: RewardOffer[][];
  wallet: Wallet;
  peak: RouteOptions["peak"];
  /** With these, and some balances, the party may be split between cash and programmes. */
  household?: { party: Party; cash: CashFares };
}

/** A plan that would save more than the leading one, and why it does not lead. */
export interface Mention extends ValuedPlan {
  reason: "needs_points" | "unknown_taxes" | "compromise" | "everyone";
}

export type Caveat = "distance_only" | "extra_stop" | "mixed_cabin";

export interface Verdict {
  /** `break_even`: the fare is only an estimate, so the answer is the fare to beat. */
  call: Call | "break_even";
  /** Given with `break_even`, when the whole estimated range agrees. */
  lean: "cash" | "points" | null;
  fare: ComparedFare;
  /** The reward that the working shows; null when no programme books the trip. */
  lead: ValuedPlan | null;
  /** Ways in which the leading reward falls short of the trip that the fare buys. */
  caveats: Caveat[];
  mentions: Mention[];
  /** Set when the lead covers only some of the seats, or shares them between programmes. */
  split: Split | null;
  /** The best few ways to seat everyone. None without balances. */
  plans: HouseholdPlan[];
  /** Whether an offer was passed over because its programme is inactive. */
  skipsOffers: boolean;
}

/** A saving smaller than this share of the cost is lost in the doubt about taxes. */
const WORTH_MENTIONING = 0.02;

export function isFunded({ funding }: RewardPlan): boolean {
  return funding.status === "held" || funding.status === "transfer";
}

/** Pay cash, use points, or use a partner's points? */
export function decideVerdict(input: VerdictInput): Verdict {
  const { fare, offers, wallet, household } = input;
  const valued = (directions: RewardOffer[][]): ValuedPlan[] =>
    rankPlans(directions, wallet).map((plan) => ({ plan, valuation: valueReward(plan, fare) }));
  const alike = offers.map((some, leg) => likeForLike(some, fare.stops[leg] ?? 0));
  const [comparable, anyRoute] = [valued(alike), valued(offers)];
  const plans =
    household && hasBalances(wallet) ? planHousehold({ ...household, offers: alike, wallet }) : [];

  const whole = chooseLead(comparable, anyRoute, fare);
  const candidate = household && findSplit(plans, household.party, fare);
  const split = candidate && beatsWhole(candidate, whole, fare) ? candidate : null;
  const lead = split ?? whole ?? null;
  const skipsOffers = offers.flat().some(({ quote }) => !isActive(wallet, quote.programme));
  const answer = { fare, lead, split, plans, skipsOffers };
  if (!lead) return { ...answer, call: "cash", lean: null, caveats: [], mentions: [] };
  return {
    ...answer,
    ...callFor(lead, input),
    caveats: findCaveats(lead.plan, offers, fare),
    mentions: split ? mentionEveryone(comparable) : findMentions(lead, comparable, anyRoute),
  };
}

function callFor(lead: ValuedPlan, { fare, peak }: VerdictInput): Pick<Verdict, "call" | "lean"> {
  const { plan, valuation } = lead;
  if (plan.funding.status === "short") return { call: "cash", lean: null };
  if (fare.kind === "estimate") return { call: "break_even", lean: peak ? null : leanOf(lead) };
  const unsure = valuation.call === "points" && plan.fundsLowPricesOnly;
  return { call: unsure ? "close" : valuation.call, lean: null };
}

/** Splitting a party is a nuisance, so it leads only by being surer or by saving clearly more. */
function beatsWhole(split: Split, whole: ValuedPlan | undefined, fare: ComparedFare): boolean {
  const splitSureness = sureness(split, fare);
  if (splitSureness === 0) return false;
  if (!whole || whole.plan.funding.status === "short") return true;
  const lead = splitSureness - sureness(whole, fare);
  if (lead !== 0 || fare.kind === "estimate") return lead > 0;
  const extraSaving = split.valuation.saving.minor - whole.valuation.saving.minor;
  return extraSaving > whole.plan.costCents * WORTH_MENTIONING;
}

/** Beside a split, what it would take to put everyone on Qantas or Velocity points. */
function mentionEveryone(comparable: ValuedPlan[]): Mention[] {
  const whole = comparable.find(({ plan }) => !usesPartner(plan));
  return whole ? [{ ...whole, reason: "everyone" }] : [];
}

/**
 * A detour or a lower cabin saves points, but is not the trip that the fare buys. Such a reward
 * competes only where its programme has nothing better.
 */
function likeForLike(offers: RewardOffer[], fareStops: number): RewardOffer[] {
  return PROGRAMME_IDS.flatMap((programme) => {
    const own = offers.filter(({ quote }) => quote.programme === programme);
    const oneCabin = own.filter((offer) => !offer.mixedCabin);
    const rivals = oneCabin.length > 0 ? oneCabin : own;
    const mostStops = Math.max(fareStops, Math.min(...rivals.map(stopsOf)));
    return rivals.filter((offer) => stopsOf(offer) <= mostStops);
  });
}

/** Both lists are cheapest first. A detour leads only when the wallet can fund nothing else. */
function chooseLead(
  comparable: ValuedPlan[],
  anyRoute: ValuedPlan[],
  fare: ComparedFare,
): ValuedPlan | undefined {
  const usable = ({ plan }: ValuedPlan): boolean => plan.funding.status !== "short";
  const candidates = comparable.some(usable)
    ? comparable.filter(usable)
    : anyRoute.filter((valued) => usable(valued) && !hasMixedCabin(valued.plan));
  const [surest] = candidates.toSorted((a, b) => sureness(b, fare) - sureness(a, fare));
  return surest ?? comparable.find(({ plan }) => !usesPartner(plan)) ?? comparable[0];
}

/**
 * Dollars saved decide only between plans that are equally sure: one not seen to lack seats
 * comes first, then a clear win before a doubtful one, known taxes before unknown, and points that are held before a blank balance.
 */
function sureness({ plan, valuation }: ValuedPlan, fare: ComparedFare): number {
  const quoted = fare.kind !== "estimate";
  if (quoted && valuation.call === "cash") return 0;
  const clearWin = quoted && valuation.call === "points" && !plan.fundsLowPricesOnly;
  return (
    1 +
    (plan.offers.some(lacksSeats) ? 0 : 8) +
    (clearWin ? 4 : 0) +
    (plan.taxes ? 2 : 0) +
    (isFunded(plan) ? 1 : 0)
  );
}

function hasMixedCabin(plan: RewardPlan): boolean {
  return plan.offers.some((offer) => offer.mixedCabin);
}

function findCaveats(plan: RewardPlan, offers: RewardOffer[][], fare: ComparedFare): Caveat[] {
  const extraStop = plan.offers.some((offer, index) => {
    const leg = offer.direction ?? index;
    const fewest = Math.min(...(offers[leg] ?? []).map(stopsOf));
    return stopsOf(offer) > Math.max(fare.stops[leg] ?? 0, fewest);
  });
  const found: [Caveat, boolean][] = [
    ["distance_only", plan.offers.some((offer) => offer.airlines.length === 0)],
    ["extra_stop", extraStop],
    ["mixed_cabin", hasMixedCabin(plan)],
  ];
  return found.flatMap(([caveat, applies]) => (applies ? caveat : []));
}

function findMentions(
  lead: ValuedPlan,
  comparable: ValuedPlan[],
  anyRoute: ValuedPlan[],
): Mention[] {
  const beatsLead = ({ plan }: ValuedPlan): boolean =>
    isBargain(plan, lead.plan) && plan.costCents < lead.plan.costCents * (1 - WORTH_MENTIONING);
  const isHome = ({ plan }: ValuedPlan): boolean => !usesPartner(plan);
  const mayBeatCash = ({ valuation }: ValuedPlan): boolean => valuation.call !== "cash";
  const unfunded = comparable.filter((valued) => beatsLead(valued) && !isFunded(valued.plan));
  const directCost = comparable.find(isHome)?.plan.costCents ?? Number.POSITIVE_INFINITY;
  const detours = anyRoute.filter(
    (valued) => beatsLead(valued) && valued.plan.costCents < directCost,
  );
  const found: [Mention["reason"], ValuedPlan | undefined][] = [
    ["needs_points", unfunded.find(isHome)],
    ["needs_points", unfunded.filter(mayBeatCash).find((valued) => !isHome(valued))],
    [
      "unknown_taxes",
      comparable
        .filter(beatsLead)
        .filter(mayBeatCash)
        .find(({ plan }) => isFunded(plan) && !plan.taxes),
    ],
    ["compromise", detours.filter(mayBeatCash).find(isHome)],
  ];
  return found.flatMap(([reason, valued]) => (valued ? [{ ...valued, reason }] : []));
}

function leanOf({ plan, valuation }: ValuedPlan): Verdict["lean"] {
  if (valuation.call === "cash") return "cash";
  const alwaysGood = ["good", "excellent"].includes(ratingOf(valuation.centsLow, plan.valueCents));
  return alwaysGood && !valuation.atMost && !plan.fundsLowPricesOnly ? "points" : null;
}
