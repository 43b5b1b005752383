import type { ProgrammeId } from "../rewards/programmes";
import type { PlainDate } from "../time/plain-date";
import type { AccountId } from "./accounts";

export interface TransferRule {
  from: AccountId;
  to: ProgrammeId;
  /** Source points for each point received. */
  ratio: number;
  /** The fewest source points that can be moved, where that is published. */
  minimum?: number;
  /** A condition that we cannot check, to show beside the transfer. */
  condition?: string;
  /** The source account's tier, or kind of card, that may not make this transfer. */
  barredTier?: string;
  source: string;
  asOf: PlainDate;
}

const AMEX = {
  from: "AMEX",
  source: "Reports of Amex Australia's transfer rates",
  asOf: "2025-12-15",
} as const;

const VELOCITY_AND_KRISFLYER = {
  ratio: 1.55,
  minimum: 5000,
  source: "Fly Stay Points",
  asOf: "2019-01-01",
} as const;

/** Confirmed transfers only: one that is merely remembered must not fund a verdict. */
export const TRANSFER_RULES: readonly TransferRule[] = [
  {
    ...AMEX,
    to: "QFF",
    ratio: 2,
    condition: "Only the Platinum Charge card transfers to Qantas.",
    barredTier: "other",
  },
  { ...AMEX, to: "VELOCITY", ratio: 2 },
  { ...AMEX, to: "KRISFLYER", ratio: 3 },
  { ...AMEX, to: "QATAR", ratio: 3 },
  { ...AMEX, to: "ASIAMILES", ratio: 3 },
  { ...AMEX, to: "BA", ratio: 3 },
  {
    ...AMEX,
    to: "EMIRATES",
    ratio: 4,
    condition: "Reports differ: one gives 3 for 1. We use the dearer rate, so check with Amex.",
  },
  { ...VELOCITY_AND_KRISFLYER, from: "VELOCITY", to: "KRISFLYER" },
  { ...VELOCITY_AND_KRISFLYER, from: "KRISFLYER", to: "VELOCITY" },
];

/** Whatever carries the ratios in force, such as a wallet or a tariff. */
export interface HasTransfers {
  /** Absent means the built-in ones. */
  transfers?: readonly TransferRule[];
}

export function transfersOf({ transfers = TRANSFER_RULES }: HasTransfers): readonly TransferRule[] {
  return transfers;
}

export function transfersFrom(account: AccountId, holder: HasTransfers): TransferRule[] {
  return transfersOf(holder).filter((rule) => rule.from === account);
}

export function findTransfer(
  from: AccountId,
  to: ProgrammeId,
  holder: HasTransfers,
): TransferRule | undefined {
  return transfersOf(holder).find((rule) => rule.from === from && rule.to === to);
}

/** Unless told otherwise, we allow every transfer and show its condition. */
export const AMEX_CARDS = [
  { id: "platinum_charge", name: "Platinum Charge" },
  { id: "other", name: "Another card" },
];

export function transfersInto(programme: ProgrammeId, holder: HasTransfers): TransferRule[] {
  return transfersOf(holder).filter((rule) => rule.to === programme);
}

// Ratios are worked in hundredths, so that 1.55 never rounds the wrong way.

export function sourcePointsFor(points: number, rule: TransferRule): number {
  return Math.max(Math.ceil((points * Math.round(rule.ratio * 100)) / 100), rule.minimum ?? 0);
}

export function pointsFrom(sourcePoints: number, rule: TransferRule): number {
  if (sourcePoints < (rule.minimum ?? 0)) return 0;
  return Math.floor((sourcePoints * 100) / Math.round(rule.ratio * 100));
}
