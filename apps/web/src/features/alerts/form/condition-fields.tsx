import { type AlertKind, FREQUENCIES } from "@flights/core/alerts/alert";
import type { Currency } from "@flights/core/money/money";
import { DAYS_AHEAD } from "@flights/core/reminders/booking-windows";
import { PROGRAMME_IDS, PROGRAMMES, type ProgrammeId } from "@flights/core/rewards/programmes";
import type { ReactNode } from "react";
import type { Failure } from "../../../shared/api/describe-failure";
import { Notice } from "../../../ui/notice";
import { SegmentedControl } from "../../../ui/segmented-control";
import { SelectField } from "../../../ui/select-field";
import { TextField } from "../../../ui/text-field";
import { FREQUENCY_NAMES } from "../describe-alert";
import type { AlertDraft } from "./alert-draft";
import { errorIn, isInField } from "./field-error";

type Condition = Pick<AlertDraft, "target" | "targetScope" | "frequency" | "programmes">;

interface ConditionFieldsProps {
  kind: AlertKind;
  draft: Omit<Condition, "target">;
  /** A fare alert's. */
  target: { text: string; currency: Currency; seats: number; hint?: string };
  failure: Failure | undefined;
  onChange: (changes: Partial<Condition>) => void;
  /** The address fields, which share the grid. */
  children: ReactNode;
}

const FREQUENCY_CHOICES = FREQUENCIES.map((value) => ({ value, label: FREQUENCY_NAMES[value] }));

/** What an alert waits for and how often it looks, both when it is made and when it is edited. */
export function ConditionFields(props: ConditionFieldsProps): ReactNode {
  const { kind, draft, failure, onChange, children } = props;
  return (
    <>
      {kind !== "fare" && (
        <ProgrammesField
          kind={kind}
          chosen={draft.programmes}
          error={errorIn(failure, "programmes")}
          onChange={(programmes) => onChange({ programmes })}
        />
      )}
      <div className="grid gap-3 empty:hidden md:grid-cols-3">
        {kind === "fare" && <TargetField {...props} />}
        {kind !== "opening" && (
          <SelectField
            label="Frequency"
            options={FREQUENCY_CHOICES}
            value={draft.frequency}
            onChange={(frequency) => onChange({ frequency })}
          />
        )}
        {children}
      </div>
      {failure && !isInField(failure) && <Notice tone="problem">{failure.message}</Notice>}
    </>
  );
}

function TargetField({ target, draft, failure, onChange }: ConditionFieldsProps): ReactNode {
  const { text, currency, seats, hint } = target;
  return (
    // The control sits over the field's end, so that the hint has the whole width.
    <div className="relative min-w-0">
      <TextField
        label={`Target Price (${currency})`}
        inputMode="decimal"
        maxLength={30}
        value={text}
        hint={hint}
        error={errorIn(failure, "target")}
        onChange={(event) => onChange({ target: event.target.value })}
        className={seats > 1 ? "[&>div]:mr-43" : undefined}
      />
      {seats > 1 && (
        <SegmentedControl
          label="The target is"
          options={[
            { value: "each", label: "Each" },
            { value: "total", label: `Total for ${seats}` },
          ]}
          value={draft.targetScope}
          onChange={(targetScope) => onChange({ targetScope })}
          className="absolute top-5 right-0 w-41 md:top-5.5 [&>label]:px-2"
        />
      )}
    </div>
  );
}

/** We can watch for a window only where we know how far ahead the programme books. */
export function programmesFor(kind: "seats" | "opening"): ProgrammeId[] {
  return PROGRAMME_IDS.filter((id) => kind === "seats" || id in DAYS_AHEAD);
}

interface ProgrammesFieldProps {
  kind: "seats" | "opening";
  chosen: ProgrammeId[];
  error: string | undefined;
  onChange: (programmes: ProgrammeId[]) => void;
}

function ProgrammesField(props: ProgrammesFieldProps): ReactNode {
  const { kind, chosen, error, onChange } = props;
  return (
    <fieldset className="min-w-0">
      <legend className="font-medium text-detail text-muted">Programmes</legend>
      <div className="mt-1 flex flex-wrap gap-1.5">
        {programmesFor(kind).map((id) => (
          <label
            key={id}
            className="flex h-11 cursor-pointer items-center gap-2 rounded-button border px-2.5 has-checked:border-primary has-checked:bg-selected md:h-10"
          >
            <input
              type="checkbox"
              checked={chosen.includes(id)}
              onChange={({ target }) =>
                onChange(target.checked ? [...chosen, id] : chosen.filter((it) => it !== id))
              }
              className="accent-primary"
            />
            {PROGRAMMES[id].shortName}
          </label>
        ))}
      </div>
      <p aria-live="polite" className="text-detail text-poor not-empty:mt-1">
        {error}
      </p>
    </fieldset>
  );
}
