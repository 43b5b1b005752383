import { PROGRAMMES } from "../rewards/programmes";
import { sum } from "../sum";
import type { AccountId } from "./accounts";
import { CARD, cardSwaps, type Draft, draftsFor, type Need, type Share } from "./shares";
import { pointsFrom, sourcePointsFor, type TransferRule, transfersInto } from "./transfers";
import { balanceOf, mayTransfer, pointValue, type Wallet } from "./wallet";

export interface Transfer {
  rule: TransferRule;
  sourcePoints: number;
  points: number;
}

export interface Requirement {
  account: AccountId;
  points: number;
  /** What that account has left for it after the other needs, if that is known. */
  balance: number | undefined;
}

/**
 * `unknown`: a home programme's balance is blank and no transfer covers it, but the traveller may
 * well have the points.
 * A partner's blank balance is `short` instead, since few Australians hold any.
 */
export type FundingStatus = "held" | "transfer" | "unknown" | "short";

export interface FundedNeed extends Need {
  status: FundingStatus;
  balance: number | undefined;
  /** What the balance lacks, before any transfer. */
  shortfall: number;
  /** Each way to transfer in all of a shortfall that the wallet cannot meet. */
  wouldTake: Requirement[];
  /** None unless they cover all of the shortfall. They cover more where that is cheaper. */
  transfers: Transfer[];
}

export interface Funding {
  /** That of the least certain need. */
  status: FundingStatus;
  needs: FundedNeed[];
  /** What the points spent are worth to the traveller. Transferred points cost their source's worth. */
  costCents: number;
}

const LEAST_CERTAIN_FIRST: FundingStatus[] = ["short", "unknown", "transfer", "held"];

/** The cheapest way to pay for rewards, each in a different programme, spending a point once. */
export function fund(needs: Need[], wallet: Wallet): Funding {
  const fromWhatIsKnown = cheapest(needs, [], wallet);
  const blank = needs.filter(
    ({ programme }) =>
      balanceOf(wallet, programme) === undefined && PROGRAMMES[programme].role === "home",
  );
  const isSettled = fromWhatIsKnown.status !== "short" || blank.length === 0;
  return isSettled ? fromWhatIsKnown : cheapest(needs, blank, wallet);
}

function cheapest(needs: Need[], unknown: Need[], wallet: Wallet): Funding {
  const shortCount = ({ needs }: Funding): number =>
    needs.filter((need) => need.status === "short").length;
  return draftsFor(
    needs.filter((need) => !unknown.includes(need)),
    wallet,
  )
    .map((draft) => settle(needs, unknown, draft, wallet))
    .reduce((best, next) =>
      (shortCount(next) - shortCount(best) || next.costCents - best.costCents) < 0 ? next : best,
    );
}

/** How many points of each share the card takes over. */
function spendCard(draft: Draft, wallet: Wallet): Map<Share, Transfer> {
  const taken = new Map<Share, Transfer>();
  let left = balanceOf(wallet, CARD) ?? 0;
  for (const { share, rule } of left > 0 ? cardSwaps(draft, wallet) : []) {
    const points = Math.min(share.points, pointsFrom(left, rule));
    // Part of a shortfall buys nothing, so those points are kept for another need.
    if (points === 0 || (share.paidBy === "nothing" && points < share.points)) continue;
    const sourcePoints = sourcePointsFor(points, rule);
    taken.set(share, { rule, points, sourcePoints });
    left -= sourcePoints;
  }
  return taken;
}

function settle(needs: Need[], unknown: Need[], draft: Draft, wallet: Wallet): Funding {
  const byCard = spendCard(draft, wallet);
  const leftFor = ({ programme }: Need, source: AccountId): number | undefined => {
    const balance = balanceOf(wallet, source);
    const spent =
      source === CARD
        ? sum([...byCard.values()].map((it) => (it.rule.to === programme ? 0 : it.sourcePoints)))
        : (needs.find((other) => other.programme === source)?.points ?? 0);
    return balance && Math.max(0, balance - spent);
  };
  const funded = needs.map((need): FundedNeed => {
    const balance = balanceOf(wallet, need.programme);
    const shortfall = Math.max(0, need.points - (balance ?? 0));
    const unpaid = { ...need, balance, shortfall, wouldTake: [], transfers: [] };
    if (unknown.includes(need)) return { ...unpaid, status: "unknown", shortfall: 0 };

    const shares = draft.shares.filter((share) => share.programme === need.programme);
    if (shares.some((share) => share.paidBy === "nothing" && !byCard.has(share))) {
      const wouldTake = transfersInto(need.programme, wallet)
        .filter((rule) => mayTransfer(wallet, rule))
        .map((rule) => ({
          account: rule.from,
          points: sourcePointsFor(shortfall, rule),
          balance: leftFor(need, rule.from),
        }));
      return { ...unpaid, status: "short", wouldTake };
    }
    const transfers = transfersFor(shares, byCard, draft.link);
    return { ...unpaid, status: transfers.length > 0 ? "transfer" : "held", transfers };
  });
  return {
    status: LEAST_CERTAIN_FIRST.find((s) => funded.some((need) => need.status === s)) ?? "held",
    needs: funded,
    costCents: sum(funded.map((need) => costOf(need, wallet))),
  };
}

function transfersFor(
  shares: Share[],
  byCard: Map<Share, Transfer>,
  link: TransferRule | undefined,
): Transfer[] {
  const received = new Map<TransferRule, number>();
  const receive = (rule: TransferRule, points: number): void => {
    if (points > 0) received.set(rule, (received.get(rule) ?? 0) + points);
  };
  for (const share of shares) {
    const swap = byCard.get(share);
    if (swap) receive(swap.rule, swap.points);
    const linked = share.paidBy === "minimum" || share.paidBy === "transfer";
    if (link && linked) receive(link, share.points - (swap?.points ?? 0));
  }
  return [...received].map(([rule, points]) => ({
    rule,
    points,
    sourcePoints: sourcePointsFor(points, rule),
  }));
}

function costOf(need: FundedNeed, wallet: Wallet): number {
  let ownPoints = need.points;
  let transferred = 0;
  for (const { rule, points, sourcePoints } of need.transfers) {
    ownPoints -= points;
    transferred += sourcePoints * pointValue(wallet, rule.from);
  }
  return ownPoints * pointValue(wallet, need.programme) + transferred;
}
