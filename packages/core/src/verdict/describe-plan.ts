import type { MoneyFormat } from "../format/money";
import { formatCents, formatPoints, formatPointsRange, joinRange } from "../format/numbers";
import { listOf } from "../format/words";
import { audCents } from "../money/money";
import { PROGRAMMES } from "../rewards/programmes";
import { ACCOUNTS, type AccountId } from "../wallet/accounts";
import type { FundedNeed, Requirement } from "../wallet/funding";
import type { RewardPlan } from "./reward-plan";
import type { Valuation } from "./valuation";

function pointsIn(account: AccountId, points: number): string {
  return `${formatPoints(points)} ${ACCOUNTS[account].pointsName}`;
}

/** "144,800 Qantas points and 180,000 Velocity points". */
export function describePrice({ quotes }: RewardPlan): string {
  return listOf(
    quotes.map(
      ({ programme, points, pointsMax }) =>
        `${formatPointsRange(points, pointsMax)} ${PROGRAMMES[programme].pointsName}`,
    ),
  );
}

/** "Qantas Classic Reward", or "Qantas and Velocity rewards" when the directions differ. */
export function describeReward({ quotes }: RewardPlan): string {
  const programmes = quotes.map((quote) => PROGRAMMES[quote.programme]);
  const [only] = programmes;
  if (only && programmes.length === 1) return only.rewardName;
  return `${listOf(programmes.map((programme) => programme.shortName))} rewards`;
}

/** "$1,120–$1,520", or "at least $800" when part of the taxes is unknown. */
export function describeTaxes(
  plan: Pick<RewardPlan, "taxes" | "taxesAtLeast">,
  money: MoneyFormat,
): string {
  if (plan.taxes) return money.formatRange(plan.taxes);
  return plan.taxesAtLeast.minor > 0 ? `at least ${money.format(plan.taxesAtLeast)}` : "unknown";
}

/** For a price with no label of its own for taxes: "$480–$620 estimated taxes" or "unknown taxes". */
export function describeLikelyTaxes(
  plan: Pick<RewardPlan, "taxes" | "taxesAtLeast">,
  money: MoneyFormat,
): string {
  const amount = describeTaxes(plan, money);
  return amount === "unknown" ? "unknown taxes" : `${amount} estimated taxes`;
}

/** "1.17c", "at most 2.1c", or a range where one figure would hide the doubt. */
export function describeWorth(valuation: Valuation, asRange = valuation.straddles): string {
  if (valuation.atMost) return `at most ${formatCents(valuation.centsHigh)}`;
  if (!asRange) return formatCents(valuation.cents);
  return joinRange(formatCents(valuation.centsLow), formatCents(valuation.centsHigh));
}

/** "99,200 Amex points". */
export function describeTransfers({ transfers }: FundedNeed): string {
  return listOf(transfers.map(({ rule, sourcePoints }) => pointsIn(rule.from, sourcePoints)));
}

/** "618,000 Amex points (468,000 more than you hold)". */
function describeRequirement({ account, points, balance }: Requirement): string {
  const whole = pointsIn(account, points);
  if (!balance || balance >= points) return whole;
  return `${whole} (${formatPoints(points - balance)} more than you hold)`;
}

/** How the wallet meets one programme's price, or what it would take, in a short sentence. */
export function describeFunding(need: FundedNeed): string {
  const { programme, points, balance, shortfall } = need;
  switch (need.status) {
    case "held":
      return `Your ${pointsIn(programme, balance ?? 0)} cover it.`;
    case "unknown":
      return `If you have ${pointsIn(programme, points)}.`;
    case "transfer":
      return balance && shortfall > 0
        ? `${formatPoints(shortfall)} short = ${describeTransfers(need)}.`
        : `Transfer ${describeTransfers(need)}.`;
    case "short": {
      const sources = need.wouldTake.map(describeRequirement);
      if (sources.length === 0) {
        return balance === undefined
          ? "We know of no way to transfer points in from Australia."
          : `You are ${pointsIn(programme, shortfall)} short.`;
      }
      if (balance === undefined) return `Takes ${listOf(sources, "or")} by transfer.`;
      return `You are ${pointsIn(programme, shortfall)} short, which is ${listOf(sources, "or")}.`;
    }
  }
}

/** "49,600 Qantas points": what the wallet lacks, or what it is not known to hold. */
export function describeMissing(plan: RewardPlan, status: "short" | "unknown"): string {
  const needs = plan.funding.needs.filter((need) => need.status === status);
  return listOf(needs.map((need) => pointsIn(need.programme, need.shortfall || need.points)));
}

/** "about $300 less", comparing points alone where either plan's taxes are unknown. */
export function describeSaving(plan: RewardPlan, than: RewardPlan, money: MoneyFormat): string {
  if (plan.taxes && than.taxes)
    return `about ${money.format(audCents(than.costCents - plan.costCents))} less`;
  const worthOf = ({ points, pointsMax, valueCents }: RewardPlan): number =>
    ((points + pointsMax) / 2) * valueCents;
  const cents = worthOf(than) - worthOf(plan);
  return cents > 0
    ? `about ${money.format(audCents(cents))} less in points, before unknown taxes`
    : "less, if the unknown taxes are similar";
}
