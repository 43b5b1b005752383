import type { ReactNode } from "react";
import { TextField } from "../../../ui/text-field";
import { AddressField } from "../address-field";
import { EntryForm, FieldGroup } from "../entry-form";
import { useEntryForm } from "../use-entry-form";
import { YesNoField } from "../yes-no-field";
import type { Fallback } from "./link-row";

interface FallbackFormProps {
  code: string;
  /** Absent for a new one. */
  fallback?: Fallback;
  onClose: () => void;
}

export function FallbackForm({ code, fallback, onClose }: FallbackFormProps): ReactNode {
  const form = useEntryForm({
    initial: {
      fallbackUrl: fallback?.fallbackUrl ?? "",
      priority: String(fallback?.priority ?? 0),
      isActive: fallback?.isActive ?? true,
    },
    read: (draft) => ({ input: { ...draft, code, priority: Number(draft.priority) } }),
    save: ({ fallbacks }, input) =>
      fallbacks.save.mutate({ ...input, replacing: fallback?.fallbackUrl }),
    done: "Fallback saved",
    onClose,
  });

  return (
    <EntryForm
      title={fallback ? "Edit fallback" : "Add a fallback"}
      lead={`Visitors go here while /go/${code} is marked down.`}
      form={form}
      label="Save Fallback"
    >
      <FieldGroup legend="The fallback">
        <AddressField label="Address" {...form.text("fallbackUrl")} />
        <TextField
          label="Priority"
          inputMode="numeric"
          hint="The highest is used"
          {...form.text("priority")}
        />
        <YesNoField label="Fallback" yes="On" no="Off" {...form.choice("isActive")} />
      </FieldGroup>
    </EntryForm>
  );
}
