import { formatPoints, formatPointsRange } from "../format/numbers";
import { listOf } from "../format/words";
import { sum } from "../sum";
import { describeTransfers } from "../verdict/describe-plan";
import type { RewardPlan } from "../verdict/reward-plan";
import { ACCOUNTS } from "../wallet/accounts";
import type { Reach } from "./reach";

/** What a trip leaves in the wallet, the transfer that it takes, or what the wallet lacks. */
export function describeBalance({ plan, status, lacking }: Reach): string | undefined {
  if (status === "priced") return undefined;
  const { needs } = plan.funding;
  if (status === "near") {
    const amounts = lacking.map(
      ({ programme, points }) => `${formatPoints(points)} ${ACCOUNTS[programme].pointsName}`,
    );
    const helped =
      sum(lacking.map((need) => need.points)) < sum(needs.map((need) => need.shortfall));
    return `${listOf(amounts)} short${helped ? ", after transfers" : ""}`;
  }
  const transfers = needs.filter((need) => need.status === "transfer").map(describeTransfers);
  const words = transfers.length > 0 ? `Transfer ${listOf(transfers)}` : describeLeft(plan);
  const varies = plan.pointsMax > plan.points && (transfers.length > 0 || plan.fundsLowPricesOnly);
  return varies ? `${words}, at the lowest price` : words;
}

function describeLeft({ funding, quotes, fundsLowPricesOnly }: RewardPlan): string {
  const left = quotes.map(({ programme, points, pointsMax = points }) => {
    const balance = funding.needs.find((need) => need.programme === programme)?.balance ?? 0;
    const dearest = fundsLowPricesOnly || pointsMax > balance ? points : pointsMax;
    const range = formatPointsRange(balance - dearest, balance - points);
    return `${range} ${ACCOUNTS[programme].shortName}`;
  });
  return `Leaves ${listOf(left)}`;
}

/** Conditions that we cannot check on the transfers that these trips rest on, each once. */
export function transferConditions(reaches: Reach[]): string[] {
  const transfers = reaches.flatMap(({ plan }) =>
    plan.funding.needs.flatMap((need) => need.transfers),
  );
  return [...new Set(transfers.flatMap(({ rule }) => rule.condition ?? []))];
}
