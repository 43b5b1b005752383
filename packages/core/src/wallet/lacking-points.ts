import { type Funding, fund } from "./funding";
import type { Need } from "./shares";
import type { Wallet } from "./wallet";

/** What each programme would still lack once every transfer had been made. */
export function lackingPoints({ needs }: Funding, wallet: Wallet): Need[] {
  const met: Need[] = needs.filter(({ status }) => status !== "short");
  const lacking: Need[] = [];
  for (const need of needs.filter(({ status }) => status === "short")) {
    const { programme } = need;
    const points = mostAffordable(need, met, wallet);
    met.push({ programme, points });
    if (points < need.points) lacking.push({ programme, points: need.points - points });
  }
  return lacking;
}

/** By bisection, so that ratios, minimums and steps stay the business of `fund` alone. */
function mostAffordable({ programme, points }: Need, besides: Need[], wallet: Wallet): number {
  let [low, high] = [0, points];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    const { status } = fund([...besides, { programme, points: middle }], wallet);
    if (status === "short") high = middle - 1;
    else low = middle;
  }
  return low;
}
