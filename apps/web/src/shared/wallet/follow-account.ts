import { readAlternatives } from "@flights/core/wallet/alternatives";
import { editsBetween, hasEdits, walletEditsSchema } from "@flights/core/wallet/merge-wallets";
import { fieldsOf } from "@flights/core/wallet/saved-wallet";
import * as z from "zod/mini";
import { toast } from "../../ui/toast";
import { refusalOf } from "../api/refusal";
import type { ApiClient } from "../api/trpc";
import { createLocalStore } from "../storage/local-store";
import { accountCopy } from "./account-copy";
import { editCount, guestWallet } from "./wallet-store";
import { type AccountWallet, type Device, leaveAccount, syncWallet } from "./wallet-sync";

const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 120_000;

const device: Device = {
  guest: guestWallet,
  copy: accountCopy,
  unsent: createLocalStore({
    name: "unsent-wallet-edits",
    schema: z.record(z.string(), walletEditsSchema),
    initial: {},
  }),
};

export function leaveWallet(): void {
  if (!leaveAccount(device)) return;
  toast(
    "A change to your points wasn't saved",
    "It will reach your account when you next sign in on this device.",
  );
}

/** For a deleted account, which has nowhere to send an edit. */
export function forgetWallet(): void {
  accountCopy.set(null);
}

function countAlternatives(): number {
  return readAlternatives(accountCopy.get()?.wallet).length;
}

async function syncAndTell(account: AccountWallet, signal: AbortSignal): Promise<void> {
  const isJoining = hasEdits(editsBetween({}, guestWallet.get()));
  const before = countAlternatives();
  await syncWallet(device, account, signal);
  if (signal.aborted) return;
  if (countAlternatives() > before) {
    toast("Your account holds different figures", "Choose which to keep under Your points.");
  } else if (isJoining) {
    toast("Your points are now in your account", "Sign in on any device to use them.");
  }
}

interface FollowOptions {
  api: ApiClient;
  owner: string;
  signal: AbortSignal;
  onSessionLost: () => void;
}

/** Keeps the wallet in step with the account until `signal` aborts. */
export function followAccount({ api, owner, signal, onSessionLost }: FollowOptions): void {
  if (signal.aborted) return;
  const account: AccountWallet = {
    owner,
    load: () => api.account.wallet.query({ owner }),
    save: async ({ revision, data }) =>
      (await api.account.saveWallet.mutate({ owner, revision, data: fieldsOf(data) })).revision,
  };
  let queue = Promise.resolve();
  let retry: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;

  async function attempt(): Promise<void> {
    clearTimeout(retry);
    if (signal.aborted) return;
    try {
      await syncAndTell(account, signal);
      failures = 0;
    } catch (error) {
      const copy = accountCopy.get();
      if (copy?.status === "sending") accountCopy.set({ ...copy, status: "failed" });
      const code = refusalOf(error)?.code;
      if (code === "UNAUTHORIZED" || code === "FORBIDDEN") onSessionLost();
      retry = setTimeout(sync, Math.min(FIRST_RETRY_MS * 2 ** failures++, LONGEST_RETRY_MS));
    }
  }

  function sync(): void {
    queue = queue.then(attempt);
  }

  if (accountCopy.get()?.owner !== owner) leaveWallet();
  signal.addEventListener("abort", editCount.subscribe(sync));
  window.addEventListener("online", sync, { signal });
  document.addEventListener("visibilitychange", () => document.hidden || sync(), { signal });
  sync();
}
