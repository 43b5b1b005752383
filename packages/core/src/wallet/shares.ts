// The model behind funding. A need is split into shares by what would pay for each if there were
// no card points; card points then take over the shares where they save most.
import type { ProgrammeId } from "../rewards/programmes";
import { findTransfer, pointsFrom, type TransferRule, transfersOf } from "./transfers";
import { balanceOf, mayTransfer, pointValue, type Wallet } from "./wallet";

/** The one account that feeds many programmes, and so the one that they compete for. */
export const CARD = "AMEX";

export interface Need {
  programme: ProgrammeId;
  points: number;
}

export interface Share extends Need {
  /** `minimum` is the first slice of a transfer, which costs its whole minimum however little is used. */
  paidBy: "balance" | "minimum" | "transfer" | "nothing";
  /** What each point costs the traveller. Infinite when nothing pays. */
  centsEach: number;
}

/** One way to pay without the card, using at most one transfer between airline programmes. */
export interface Draft {
  shares: Share[];
  link: TransferRule | undefined;
}

export interface CardSwap {
  share: Share;
  rule: TransferRule;
  /** Cents saved by each card point. Infinite where nothing else can pay. */
  saving: number;
}

/** On a tie, airline points go first, as card points can still become anything. */
const TIE = 1e-9;

/** Programmes that can feed each other have to be planned together. */
export function areLinked(a: ProgrammeId, b: ProgrammeId, wallet: Wallet): boolean {
  return transfersOf(wallet).some(
    ({ from, to }) => (from === a && to === b) || (from === b && to === a),
  );
}

export function draftsFor(needs: Need[], wallet: Wallet): Draft[] {
  const plain = needs.flatMap((need) => split(need, [ownShare(need, wallet)]));
  const drafts: Draft[] = [{ shares: plain, link: undefined }];
  for (const link of transfersOf(wallet)) {
    if (link.from === CARD) continue;
    const fed = needs.find((need) => need.programme === link.to);
    const spent = needs.find((need) => need.programme === link.from)?.points ?? 0;
    const available = pointsFrom(Math.max(0, (balanceOf(wallet, link.from) ?? 0) - spent), link);
    if (!fed || available === 0) continue;
    const others = plain.filter((share) => share.programme !== link.to);
    drafts.push({
      shares: [...others, ...split(fed, linkShares(fed, link, available, wallet))],
      link,
    });
  }
  return drafts;
}

function ownShare({ programme }: Need, wallet: Wallet): Share {
  const points = balanceOf(wallet, programme) ?? 0;
  return { programme, points, paidBy: "balance", centsEach: pointValue(wallet, programme) };
}

function linkShares(need: Need, link: TransferRule, available: number, wallet: Wallet): Share[] {
  const { programme } = need;
  const { minimum = 0, ratio } = link;
  const value = pointValue(wallet, link.from);
  const first = Math.min(need.points, pointsFrom(minimum, link));
  const rest: Share[] = [
    ownShare(need, wallet),
    { programme, points: available - first, paidBy: "transfer", centsEach: ratio * value },
  ];
  return [
    { programme, points: first, paidBy: "minimum", centsEach: (minimum * value) / first },
    ...rest.sort((a, b) => a.centsEach - b.centsEach),
  ];
}

/** Fills a need from its sources in order. */
function split({ programme, points }: Need, sources: Share[]): Share[] {
  const shares: Share[] = [];
  let left = points;
  for (const source of sources) {
    const taken = Math.min(left, source.points);
    if (taken > 0) shares.push({ ...source, points: taken });
    left -= taken;
  }
  if (left > 0) shares.push({ programme, points: left, paidBy: "nothing", centsEach: Infinity });
  return shares;
}

/** The shares that card points would pay for more cheaply, the greatest saving first. */
export function cardSwaps({ shares }: Draft, wallet: Wallet): CardSwap[] {
  const cardValue = pointValue(wallet, CARD);
  const swaps: CardSwap[] = [];
  for (const share of shares) {
    const rule = findTransfer(CARD, share.programme, wallet);
    if (!rule || !mayTransfer(wallet, rule) || share.paidBy === "minimum") continue;
    // A transfer costs its minimum, however little of that is needed.
    const ratio = Math.max(rule.ratio, (rule.minimum ?? 0) / share.points);
    const saving = share.centsEach / ratio - cardValue;
    if (saving > TIE) swaps.push({ share, rule, saving });
  }
  return swaps.sort((a, b) => (a.saving === b.saving ? 0 : b.saving - a.saving));
}
