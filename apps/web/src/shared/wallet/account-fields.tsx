import { formatDate } from "@flights/core/format/dates";
import { formatCents } from "@flights/core/format/numbers";
import { PROGRAMME_FACTS } from "@flights/core/rewards/programme-facts";
import { PROGRAMMES } from "@flights/core/rewards/programmes";
import { ACCOUNTS, type AccountId } from "@flights/core/wallet/accounts";
import { expiryWarnings } from "@flights/core/wallet/expiry";
import { defaultPointValue, isActive, pointValue, type Wallet } from "@flights/core/wallet/wallet";
import { clsx } from "clsx";
import { ChevronDown } from "lucide-react";
import { type ComponentProps, type ReactNode, useState } from "react";
import { SelectField } from "../../ui/select-field";
import { Switch } from "../../ui/switch";
import { TextField } from "../../ui/text-field";
import { Caution } from "../cards/caution";
import { useToday } from "../time/today";
import { tiersOf } from "./tiers";
import { type AccountDraft, type FieldTexts, type TypedField, textsOf } from "./wallet-draft";

interface AccountFieldsProps {
  id: AccountId;
  /** As it would be if saved now. */
  wallet: Wallet;
  draft: AccountDraft;
  problems: FieldTexts;
  onEdit: (fields: AccountDraft) => void;
}

/** One account: its balance and switch, with the rest folded behind a summary. */
export function AccountFields(props: AccountFieldsProps): ReactNode {
  const { id, wallet, draft, problems, onEdit } = props;
  const [open, setOpen] = useState(false);
  // A message must be seen, so a problem holds the fold open.
  if (!open && (problems.valueCents || problems.expiresOn)) setOpen(true);

  const account = wallet.accounts[id] ?? {};
  const tiers = tiersOf(id);
  const expiry = id === "AMEX" ? null : PROGRAMME_FACTS[id].expiry;
  const tier = tiers.find((some) => some.id === account.tier) ?? tiers[0];
  const warning = expiryWarnings(wallet, useToday()).find((some) => some.account === id);
  const summary = [
    `${formatCents(pointValue(wallet, id))} a point`,
    tier?.name,
    account.expiresOn ? `Expiry ${formatDate(account.expiresOn)}` : "Add expiry",
  ];

  function field(name: TypedField): ComponentProps<"input"> & { error?: string } {
    return {
      name: `${id}.${name}`,
      value: draft[name] ?? textsOf(account)[name],
      maxLength: 30,
      error: problems[name],
      onChange: (event) => onEdit({ [name]: event.target.value }),
    };
  }

  return (
    <fieldset className="grid min-w-0 gap-2 border-b pb-3">
      <legend className="sr-only">{ACCOUNTS[id].name}</legend>
      <div className="grid grid-cols-[1fr_auto] items-start gap-4">
        <TextField
          label={ACCOUNTS[id].pointsName}
          placeholder={id === "QFF" ? "240,000 or 240k" : undefined}
          {...field("balance")}
        />
        <div className="pt-5 md:pt-6">
          <Switch
            label="Active"
            checked={isActive(wallet, id)}
            onCheckedChange={(active) => onEdit({ active: active ? undefined : false })}
          />
        </div>
      </div>
      <button
        type="button"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
        className="-my-2 flex min-h-11 items-center gap-1 justify-self-start rounded-tag text-left text-[0.8125rem] text-muted hover:text-ink md:-my-1 md:min-h-7"
      >
        {summary.filter(Boolean).join(" · ")}
        <ChevronDown size={14} className={clsx("shrink-0 text-primary", open && "rotate-180")} />
      </button>
      {open && (
        <div className="grid grid-cols-2 gap-3">
          <TextField
            label="Cents a point"
            inputMode="decimal"
            placeholder={formatCents(defaultPointValue(wallet, id))}
            hint={id === "AMEX" ? undefined : PROGRAMMES[id].valueNote}
            {...field("valueCents")}
          />
          {tier && (
            <SelectField
              label={id === "AMEX" ? "Card" : "Status tier"}
              options={tiers.map((some) => ({ value: some.id, label: some.name }))}
              value={tier.id}
              onChange={(chosen) => onEdit({ tier: chosen })}
            />
          )}
          <TextField
            label="Expiry date"
            placeholder="Day, month and year"
            hint={
              expiry
                ? `${expiry.rule} Source: ${expiry.source}.`
                : "Your account shows the date, if there is one."
            }
            className={clsx(tier && "col-span-2")}
            {...field("expiresOn")}
          />
        </div>
      )}
      {!isActive(wallet, id) && (
        <p className="text-detail text-muted">Inactive: kept, but left out of every verdict.</p>
      )}
      {warning && <Caution>{warning.message}</Caution>}
    </fieldset>
  );
}
