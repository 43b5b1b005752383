import { formatDate } from "@flights/core/format/dates";
import { formatCents, formatPoints } from "@flights/core/format/numbers";
import { ACCOUNTS, type AccountId } from "@flights/core/wallet/accounts";
import {
  type Alternative,
  dismissAlternative,
  readAlternatives,
  takeAlternative,
} from "@flights/core/wallet/alternatives";
import type { Account } from "@flights/core/wallet/wallet";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Button } from "../../ui/button";
import { Caution } from "../cards/caution";
import { useStore } from "../storage/store";
import { useToday } from "../time/today";
import { accountCopy } from "./account-copy";
import { tiersOf } from "./tiers";
import { editWallet, useWallet } from "./wallet-store";

const FIELD_NAMES: Record<keyof Account, string> = {
  balance: "balance",
  valueCents: "point value",
  active: "switch",
  tier: "status tier",
  expiresOn: "expiry date",
};

function describe(id: AccountId, field: keyof Account, value: Alternative["value"]): string {
  if (field === "active") return value === false ? "inactive" : "active";
  if (value === undefined) return "blank";
  if (typeof value === "number") return (field === "balance" ? formatPoints : formatCents)(value);
  if (field === "expiresOn") return formatDate(String(value));
  return tiersOf(id).find((tier) => tier.id === value)?.name ?? String(value);
}

/** What a signed-in traveller must know: a save that is stuck, and figures that disagree. */
export function SyncNotices({ className }: { className?: string }): ReactNode {
  const copy = useStore(accountCopy);
  return (
    <div aria-live="polite" className={clsx("grid gap-2 empty:hidden", className)}>
      {copy?.status === "failed" && (
        <Caution>
          Your latest change hasn't reached your account. It is kept on this device, and we'll keep
          trying.
        </Caution>
      )}
      {readAlternatives(copy?.wallet).map((alternative) => (
        <Disagreement key={JSON.stringify(alternative)} alternative={alternative} />
      ))}
    </div>
  );
}

function Disagreement({ alternative }: { alternative: Alternative }): ReactNode {
  const { account, field, value } = alternative;
  const today = useToday();
  const kept = describe(account, field, useWallet().accounts[account]?.[field]);
  const other = describe(account, field, value);
  const subject = `${ACCOUNTS[account].shortName} ${FIELD_NAMES[field]}`;
  return (
    <fieldset
      aria-label={subject}
      className="flex min-w-0 flex-wrap items-center gap-2 rounded-button bg-selected px-3 py-2"
    >
      <p className="wrap-anywhere mr-auto">
        <strong className="font-semibold">{subject}:</strong> your account has {kept}, but {other}{" "}
        was also entered.
      </p>
      <div className="flex flex-wrap gap-2">
        <Button
          variant="secondary"
          size="sm"
          onClick={() => editWallet((saved) => dismissAlternative(saved, alternative))}
        >
          Keep {kept}
        </Button>
        <Button
          variant="secondary"
          size="sm"
          onClick={() => editWallet((saved) => takeAlternative(saved, alternative, today))}
        >
          Use {other}
        </Button>
      </div>
    </fieldset>
  );
}
