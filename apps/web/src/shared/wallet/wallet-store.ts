import type { PlainDate } from "@flights/core/time/plain-date";
import { changeWallet, readWallet, type WalletChanges } from "@flights/core/wallet/saved-wallet";
import { EMPTY_WALLET, type Wallet } from "@flights/core/wallet/wallet";
import { useMemo } from "react";
import * as z from "zod/mini";
import { createLocalStore } from "../storage/local-store";
import { createStore, useStore } from "../storage/store";
import { accountCopy } from "./account-copy";
import { useTransfers } from "./use-transfers";

export const WALLET_STORAGE = "wallet";

/** Held just as it was saved, so that the next save keeps what this release cannot read. */
export const guestWallet = createLocalStore<unknown>({
  name: WALLET_STORAGE,
  schema: z.unknown(),
  initial: EMPTY_WALLET,
});

/** Rises with each edit made in this tab, which is then the one to send it. */
export const editCount = createStore(0);

export function useWallet(): Wallet {
  const guest = useStore(guestWallet);
  const copy = useStore(accountCopy);
  const saved = copy ? copy.wallet : guest;
  const ratios = useTransfers();
  return useMemo(() => ({ ...readWallet(saved), ...ratios }), [saved, ratios]);
}

export function editWallet(edit: (saved: unknown) => unknown): void {
  const copy = accountCopy.get();
  if (copy) accountCopy.set({ ...copy, wallet: edit(copy.wallet), status: "sending" });
  else guestWallet.set(edit(guestWallet.get()));
  editCount.set(editCount.get() + 1);
}

export function saveWallet(changes: WalletChanges, today: PlainDate): void {
  editWallet((saved) => changeWallet(saved, changes, today));
}
