import { formatDayMonth } from "@flights/core/format/dates";
import { formatPoints } from "@flights/core/format/numbers";
import { listOf } from "@flights/core/format/words";
import { PROGRAMMES } from "@flights/core/rewards/programmes";
import { ACCOUNT_IDS, ACCOUNTS } from "@flights/core/wallet/accounts";
import { type HasTransfers, pointsFrom, transfersFrom } from "@flights/core/wallet/transfers";
import { isActive } from "@flights/core/wallet/wallet";
import { WalletMinimal } from "lucide-react";
import type { ReactNode } from "react";
import { ExpiryWarnings } from "../../shared/wallet/expiry-warnings";
import { openWallet } from "../../shared/wallet/wallet-dialog-state";
import { useWallet } from "../../shared/wallet/wallet-store";
import { AccountNotices, useWhereKept } from "../../shared/wallet/where-kept";
import { Button } from "../../ui/button";
import { WalletDialogHost } from "./wallet-dialog-host";

/** "= 75,000 Qantas or Velocity": what the card's best rate makes of its points. */
function describeAmex(balance: number, ratios: HasTransfers): string {
  const rules = transfersFrom("AMEX", ratios);
  const most = Math.max(...rules.map((rule) => pointsFrom(balance, rule)));
  const best = rules.filter((rule) => pointsFrom(balance, rule) === most);
  const names = best.map((rule) => PROGRAMMES[rule.to].shortName);
  return most > 0 ? `= ${formatPoints(most)} ${listOf(names, "or")}` : "";
}

export function WalletBar(): ReactNode {
  const wallet = useWallet();
  const whereKept = useWhereKept();
  const balances = ACCOUNT_IDS.flatMap((id) => {
    const balance = wallet.accounts[id]?.balance;
    return balance === undefined ? [] : [{ id, balance }];
  });
  const entered = balances.length > 0;
  return (
    <section
      aria-label="Your points"
      className="grid grid-cols-[1fr_auto] items-center gap-x-6 gap-y-2 rounded-card border bg-card px-4 py-3 md:grid-cols-[auto_1fr_auto] md:px-6"
    >
      <div className="flex items-center gap-3">
        <span className="icon-tile">
          <WalletMinimal size={18} />
        </span>
        <div>
          <h2 className="font-semibold">Your points</h2>
          <p className="text-detail text-muted">
            {entered && wallet.updatedOn
              ? `Entered by you, ${formatDayMonth(wallet.updatedOn)}`
              : `Kept ${whereKept}`}
          </p>
        </div>
      </div>
      <div className="flex flex-wrap gap-x-6 gap-y-1 max-md:order-last max-md:col-span-2">
        {balances.map(({ id, balance }) => (
          <p key={id} className="text-muted md:border-l md:pl-6">
            <strong className="mr-1 font-bold text-base text-ink md:text-lg">
              {formatPoints(balance)}
            </strong>{" "}
            {ACCOUNTS[id].shortName}{" "}
            <span className="ml-1 text-detail empty:hidden">
              {isActive(wallet, id) ? id === "AMEX" && describeAmex(balance, wallet) : "inactive"}
            </span>
          </p>
        ))}
        {!entered && (
          <p className="text-muted md:border-l md:pl-6">
            Add your Qantas and Velocity balances to see which rewards you can afford.
          </p>
        )}
      </div>
      <Button variant="link" onClick={openWallet}>
        {entered ? "Edit balances" : "Add balances"}
      </Button>
      <ExpiryWarnings className="order-last col-span-full" />
      <AccountNotices className="order-last col-span-full" />
      <WalletDialogHost />
    </section>
  );
}
