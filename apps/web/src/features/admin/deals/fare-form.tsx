import { AIRLINES } from "@flights/core/airlines/airlines";
import { DEFAULT_VALID_DAYS } from "@flights/core/deals/deal";
import { type ReactNode, useId } from "react";
import { CABIN_CHOICES } from "../../../shared/search/cabin-choices";
import { PlaceField } from "../../../shared/search/place-field";
import { useToday } from "../../../shared/time/today";
import { SelectField } from "../../../ui/select-field";
import { TextField } from "../../../ui/text-field";
import { EntryForm, FieldGroup } from "../entry-form";
import { type EntryFormState, useEntryForm } from "../use-entry-form";
import { BLANK_FARE, draftOf, type FareDraft, readDraft } from "./fare-draft";
import type { ManagedFare } from "./fare-row";

const TRIP_OPTIONS = [
  { value: "return", label: "Return" },
  { value: "oneway", label: "One way" },
] as const;

interface FareFormProps {
  /** Absent for a new fare. */
  fare?: ManagedFare;
  onClose: () => void;
}

export function FareForm({ fare, onClose }: FareFormProps): ReactNode {
  const today = useToday();
  const airlines = useId();
  const form = useEntryForm({
    initial: fare ? draftOf(fare) : BLANK_FARE,
    read: (draft) => readDraft(draft, today),
    save: ({ fares }, input) =>
      fare ? fares.update.mutate({ ...input, id: fare.id }) : fares.create.mutate(input),
    done: "Fare saved",
    onClose,
  });
  const { choice, text } = form;

  return (
    <EntryForm
      title={fare ? "Edit fare" : "Add a fare"}
      lead="Visitors see everything here, with the day that you save it."
      form={form}
      label={fare?.status === "ended" ? "Save and Show Again" : "Save Fare"}
    >
      <FieldGroup legend="The fare">
        <Place form={form} name="origin" label="From" />
        <Place form={form} name="destination" label="To" />
        <TextField label="Airline" list={airlines} hint="A name or a code" {...text("airline")} />
        <TextField
          label="Price each"
          inputMode="decimal"
          hint="In AUD, with taxes"
          {...text("price")}
        />
        <SelectField label="Trip" options={TRIP_OPTIONS} {...choice("trip")} />
        <SelectField label="Cabin" options={CABIN_CHOICES} {...choice("cabin")} />
        <datalist id={airlines}>
          {AIRLINES.map(({ code, name }) => (
            <option key={code} value={name} />
          ))}
        </datalist>
      </FieldGroup>
      <FieldGroup legend="Dates">
        <TextField label="On sale from" hint="Today, if left blank" {...text("validFrom")} />
        <TextField
          label="Book by"
          hint={`${DEFAULT_VALID_DAYS} days on, if left blank`}
          {...text("validTo")}
        />
        <TextField label="Travel from" hint="Optional" {...text("travelFrom")} />
        <TextField label="Travel until" hint="Optional" {...text("travelTo")} />
      </FieldGroup>
      <FieldGroup legend="The offer">
        <TextField
          label="Booking link"
          className="col-span-2"
          inputMode="url"
          autoCapitalize="none"
          spellCheck={false}
          {...text("bookingUrl")}
        />
        <TextField
          label="Source"
          className="col-span-2"
          hint="Where you saw it, such as the airline's sale page"
          {...text("source")}
        />
        <TextField
          label="Restrictions"
          className="col-span-2"
          hint="Optional, with commas between them"
          {...text("restrictions")}
        />
        <TextField
          label="Partnership"
          className="col-span-2"
          hint="Optional. Name any business that pays you to show it"
          {...text("partnership")}
        />
        <TextField
          label="Why it is a deal"
          className="col-span-full"
          hint="Optional, in a sentence"
          {...text("note")}
        />
      </FieldGroup>
    </EntryForm>
  );
}

interface PlaceProps {
  form: EntryFormState<FareDraft>;
  name: "origin" | "destination";
  label: "From" | "To";
}

function Place({ form, name, label }: PlaceProps): ReactNode {
  const { value, onChange } = form.choice(name);
  const error = form.errors[name];
  return (
    <div data-invalid={error !== undefined} className="group col-span-2 min-w-0">
      <PlaceField
        label={label}
        code={value}
        onChange={onChange}
        className="field-box group-data-[invalid=true]:border-poor"
      />
      <p aria-live="polite" className="text-detail text-poor not-empty:mt-1">
        {error}
      </p>
    </div>
  );
}
