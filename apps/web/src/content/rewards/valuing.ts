import { findTransfer, type HasTransfers } from "@flights/core/wallet/transfers";
import type { Tip } from "./tip";

/** Goes beside any comparison in Amex points, since Qantas wins many of them. */
export function amexCondition(ratios: HasTransfers): string | undefined {
  return findTransfer("AMEX", "QFF", ratios)?.condition;
}

export const VALUING_TIPS: Tip[] = [
  {
    title: "Against the fare you would really pay",
    text: "We compare with the cheapest sensible fare in the same cabin, on any airline. The reward airline's own fare often flatters points, so it comes second.",
  },
  {
    title: "At your own value",
    text: "We start from a published valuation of each programme, which is an opinion. Set your own beside your balances, and every verdict follows it.",
  },
  {
    title: "In the points that you hold",
    text: "Fewer miles are not always cheaper. Miles that need a transfer cost what the points behind them are worth, and a point is spent only once.",
  },
];
