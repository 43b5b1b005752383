import {
  type InsurerFigures,
  PRICE_FIELDS,
  PRICE_NAMES,
  TOP_RATING,
} from "@flights/core/insurance/figures";
import type { InsurerName } from "@flights/core/insurance/insurers";
import type { ReactNode } from "react";
import { useToday } from "../../../shared/time/today";
import { TextField } from "../../../ui/text-field";
import { EntryForm, FieldGroup } from "../entry-form";
import { useEntryForm } from "../use-entry-form";
import { draftOf, readDraft } from "./figures-draft";

interface FiguresFormProps {
  insurer: InsurerName;
  figures: InsurerFigures | undefined;
  onClose: () => void;
}

export function FiguresForm({ insurer, figures, onClose }: FiguresFormProps): ReactNode {
  const today = useToday();
  const form = useEntryForm({
    initial: draftOf(figures),
    read: (draft) => readDraft(draft, today),
    save: ({ insurers }, input) => insurers.save.mutate({ ...input, insurer }),
    done: "Figures saved",
    onClose,
  });
  const { text } = form;

  return (
    <EntryForm
      title={`Figures for ${insurer}`}
      lead="Give prices, a rating or both. Visitors see everything here."
      form={form}
      label="Save Figures"
    >
      <FieldGroup legend="Prices, in AUD for everyone on the policy">
        {PRICE_FIELDS.map((field) => (
          <TextField key={field} label={PRICE_NAMES[field]} inputMode="decimal" {...text(field)} />
        ))}
        <TextField label="Quoted on" {...text("quotedOn")} />
        <TextField
          label="Quoted for"
          className="col-span-2"
          hint="The plan, place, days and ages. Use one trip for every insurer"
          {...text("quotedFor")}
        />
        <TextField
          label="Source of the prices"
          className="col-span-2"
          hint="Such as the insurer's quote page"
          {...text("priceSource")}
        />
      </FieldGroup>
      <FieldGroup legend="Someone else's rating">
        <TextField label={`Rating out of ${TOP_RATING}`} inputMode="decimal" {...text("rating")} />
        <TextField label="Seen on" {...text("ratedOn")} />
        <TextField
          label="Source of the rating"
          className="col-span-2"
          hint="Such as a review site. A rating of your own may count as financial advice"
          {...text("ratingSource")}
        />
      </FieldGroup>
    </EntryForm>
  );
}
