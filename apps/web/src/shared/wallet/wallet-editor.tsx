import { VALUATION_SOURCE } from "@flights/core/rewards/programmes";
import { ACCOUNT_IDS, ACCOUNTS, type AccountId } from "@flights/core/wallet/accounts";
import { changeWallet, readWallet } from "@flights/core/wallet/saved-wallet";
import type { Wallet } from "@flights/core/wallet/wallet";
import { clsx } from "clsx";
import { Plus } from "lucide-react";
import { type FocusEvent, type ReactNode, type SubmitEvent, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { Button } from "../../ui/button";
import { Select } from "../../ui/select";
import { useStore } from "../storage/store";
import { useToday } from "../time/today";
import { accountCopy } from "./account-copy";
import { AccountFields } from "./account-fields";
import { type AccountDraft, readDraft, type WalletDraft } from "./wallet-draft";
import { saveWallet, useWallet } from "./wallet-store";

/** What most Australians hold. The rest are added on request. */
const USUAL_ACCOUNTS: AccountId[] = ["QFF", "VELOCITY", "AMEX"];

const SAVE_WORDS = {
  guest: "Saved on this device.",
  sending: "Saving…",
  saved: "Saved to your account.",
  failed: "Saved on this device, but not yet to your account.",
};

function accountsInUse(wallet: Wallet): AccountId[] {
  return ACCOUNT_IDS.filter((id) =>
    Object.values(wallet.accounts[id] ?? {}).some((field) => field !== undefined),
  );
}

interface WalletEditorProps {
  /** Closes the dialog around the editor. With no dialog, a field is also saved on leaving it. */
  onDone?: () => void;
}

export function WalletEditor({ onDone }: WalletEditorProps): ReactNode {
  const today = useToday();
  const saved = useWallet();
  const saveStatus = useStore(accountCopy)?.status ?? "guest";
  const form = useRef<HTMLFormElement>(null);
  const [draft, setDraft] = useState<WalletDraft>({});
  const [opened, setOpened] = useState<AccountId[]>([]);
  /** The unreadable text as it stood at the last save. Nothing is called wrong while being typed. */
  const [refused, setRefused] = useState<WalletDraft>();

  const changed = changeWallet(saved, readDraft(draft, today).changes, today);
  const preview = { ...saved, ...readWallet(changed) };
  const { problems } = readDraft(refused ?? {}, today);
  const shown = [...new Set([...USUAL_ACCOUNTS, ...opened, ...accountsInUse(saved)])];
  const addable = ACCOUNT_IDS.filter((id) => !shown.includes(id));

  /** Saves all that can be read, and keeps the rest on show. True if nothing is left. */
  function save(edits: WalletDraft): boolean {
    const { changes, unread } = readDraft(edits, today);
    if (Object.keys(changes).length > 0) saveWallet(changes, today);
    setOpened(shown);
    setDraft(unread);
    setRefused(unread);
    return Object.keys(unread).length === 0;
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (flushSync(() => save(draft))) onDone?.();
    else form.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
  }

  function edit(id: AccountId, fields: AccountDraft): void {
    const edits = { ...draft, [id]: { ...draft[id], ...fields } };
    const isChoice = "active" in fields || "tier" in fields;
    if (isChoice && !onDone) save(edits);
    else setDraft(edits);
  }

  function add(id: AccountId | ""): void {
    if (!id) return;
    flushSync(() => setOpened([...shown, id]));
    form.current?.querySelector<HTMLElement>(`[name="${id}.balance"]`)?.focus();
  }

  const isEdited = Object.keys(draft).length > 0;

  function saveOnLeaving({ relatedTarget }: FocusEvent): void {
    // A save can move the page, which would pull a button out from under a click on it.
    const isClicking =
      form.current?.contains(relatedTarget) && relatedTarget?.matches("button:hover");
    if (isEdited && !isClicking) save(draft);
  }

  const hasProblems = Object.keys(problems).length > 0;
  return (
    <form
      ref={form}
      onSubmit={submit}
      onBlur={onDone ? undefined : saveOnLeaving}
      noValidate
      className="grid grid-cols-1 gap-3 [&_input]:scroll-mb-28"
    >
      <div className="grid grid-cols-1 gap-3">
        {shown.map((id) => (
          <AccountFields
            key={id}
            id={id}
            wallet={preview}
            draft={draft[id] ?? {}}
            problems={problems[id] ?? {}}
            onEdit={(fields) => edit(id, fields)}
          />
        ))}
      </div>
      {addable.length > 0 && (
        <Select<AccountId | "">
          label="Add a programme"
          icon={<Plus size={15} />}
          variant="ghost"
          value=""
          options={[
            { value: "", label: "Add a programme" },
            ...addable.map((id) => ({ value: id, label: ACCOUNTS[id].name })),
          ]}
          onChange={add}
          className="-ml-2 justify-self-start text-primary"
        />
      )}
      <p className="text-detail text-muted">
        A point's value is the least you would accept for one. We start from {VALUATION_SOURCE}, and
        value Amex points at their best transfer.
      </p>
      <div
        className={clsx(
          "flex items-center justify-end gap-2",
          onDone && "sticky -bottom-4 -mb-4 border-t bg-card py-3 md:-bottom-6 md:-mb-6",
        )}
      >
        <p role="status" className="mr-auto text-detail text-muted">
          {hasProblems && "All but the marked entries are saved."}
          {refused && !hasProblems && !isEdited && SAVE_WORDS[saveStatus]}
        </p>
        {onDone && (
          <Button variant="secondary" onClick={onDone}>
            Cancel
          </Button>
        )}
        <Button type="submit" variant={onDone ? "primary" : "outline"}>
          Save balances
        </Button>
      </div>
    </form>
  );
}
