import type { PlainDate } from "@flights/core/time/plain-date";
import type { ReactNode } from "react";
import type { ApiOutputs } from "../../../shared/api/trpc";
import { useToday } from "../../../shared/time/today";
import { TextField } from "../../../ui/text-field";
import { AddressField } from "../address-field";
import { EntryForm, FieldGroup } from "../entry-form";
import {
  centsAsTyped,
  DOLLARS_PROBLEM,
  dayAsTyped,
  PAST_DAY_PROBLEM,
  readCents,
  readPastDay,
} from "../typed-entries";
import { type Reading, useEntryForm } from "../use-entry-form";
import { YesNoField } from "../yes-no-field";

export type ManagedItem = ApiOutputs["admin"]["shop"]["list"][number];

type Text = "name" | "category" | "description" | "url" | "priceCents" | "priceSeenOn";
type ItemDraft = Record<Text, string> & { isAffiliate: boolean; isShown: boolean };

function draftOf(item: ManagedItem | undefined): ItemDraft {
  return {
    name: item?.name ?? "",
    category: item?.category ?? "",
    description: item?.description ?? "",
    url: item?.url ?? "",
    priceCents: centsAsTyped(item?.priceCents),
    priceSeenOn: dayAsTyped(item?.priceSeenOn),
    isAffiliate: item?.isAffiliate ?? false,
    isShown: item?.isShown ?? true,
  };
}

function readDraft(draft: ItemDraft, today: PlainDate): Reading<ItemDraft, ManagedItem> {
  const priceCents = draft.priceCents.trim() ? readCents(draft.priceCents) : null;
  if (priceCents === undefined) return { errors: { priceCents: DOLLARS_PROBLEM } };
  const priceSeenOn = readPastDay(draft.priceSeenOn.trim() || "today", today);
  if (!priceSeenOn) return { errors: { priceSeenOn: PAST_DAY_PROBLEM } };
  return { input: { ...draft, priceCents, priceSeenOn: priceCents === null ? null : priceSeenOn } };
}

export function ItemForm({
  item,
  onClose,
}: {
  item?: ManagedItem;
  onClose: () => void;
}): ReactNode {
  const today = useToday();
  const form = useEntryForm({
    initial: draftOf(item),
    read: (draft) => readDraft(draft, today),
    save: ({ shop }, input) => shop.save.mutate({ ...input, replacing: item?.name }),
    done: "Item saved",
    onClose,
  });
  const { choice, text } = form;

  return (
    <EntryForm
      title={item ? "Edit item" : "Add an item"}
      lead="Visitors buy it on the other site."
      form={form}
      label="Save Item"
    >
      <FieldGroup legend="The item">
        <TextField label="Name" className="col-span-2" {...text("name")} />
        <TextField
          label="Category"
          className="col-span-2"
          hint="Optional, such as Luggage"
          {...text("category")}
        />
        <TextField
          label="Description"
          className="col-span-full"
          hint="Optional, in a sentence or two"
          {...text("description")}
        />
        <AddressField label="Link" {...text("url")} />
      </FieldGroup>
      <FieldGroup legend="The offer">
        <TextField
          label="Price"
          inputMode="decimal"
          hint="Optional, in AUD"
          {...text("priceCents")}
        />
        <TextField label="Price seen on" hint="Today, if left blank" {...text("priceSeenOn")} />
        <YesNoField label="Affiliate link" yes="Yes" no="No" {...choice("isAffiliate")} />
        <YesNoField label="In the shop" yes="Showing" no="Hidden" {...choice("isShown")} />
      </FieldGroup>
    </EntryForm>
  );
}
