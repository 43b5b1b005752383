import { PROGRAMME_FACTS } from "@flights/core/rewards/programme-facts";
import type { AccountId } from "@flights/core/wallet/accounts";
import { AMEX_CARDS } from "@flights/core/wallet/transfers";

/** An account's status tiers. Amex has kinds of card in their place. */
export function tiersOf(id: AccountId): readonly { id: string; name: string }[] {
  return id === "AMEX" ? AMEX_CARDS : PROGRAMME_FACTS[id].tiers;
}
