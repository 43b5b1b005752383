import { type ChangeEvent, useState } from "react";
import type { ApiClient } from "../../shared/api/trpc";
import { toast } from "../../ui/toast";
import { type AdminAction, useAdminAction } from "./use-admin-action";

export type FieldErrors<Draft> = Partial<Record<keyof Draft, string>>;

/** What was typed, as the server's input, or else what is wrong with each field. */
export type Reading<Draft, Input> = { input: Input } | { errors: FieldErrors<Draft> };

interface EntryFormOptions<Draft, Input> {
  /** Name each field as the server's input does, so that its refusals land beside the field. */
  initial: Draft;
  read: (draft: Draft) => Reading<Draft, Input>;
  save: (admin: ApiClient["admin"], input: Input) => Promise<unknown>;
  /** Announced once it is saved. */
  done: string;
  onClose: () => void;
}

interface ChoiceProps<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

interface TextProps<Value> {
  value: Value;
  error: string | undefined;
  onChange: (event: ChangeEvent<HTMLInputElement>) => void;
}

export interface EntryFormState<Draft> {
  errors: FieldErrors<Draft>;
  /** A failure that belongs to no field. */
  problem: string | undefined;
  action: AdminAction;
  /** The props for a `SelectField` or a `YesNoField`. */
  choice: <Name extends keyof Draft>(name: Name) => ChoiceProps<Draft[Name]>;
  /** The props for a `TextField`. */
  text: <Name extends keyof Draft>(name: Name) => TextProps<Draft[Name]>;
  submit: () => Promise<void>;
  cancel: () => void;
}

/** The state of a form that adds or changes a record. Nothing typed is lost when saving fails. */
export function useEntryForm<Draft extends Record<keyof Draft, string | boolean>, Input>(
  options: EntryFormOptions<Draft, Input>,
): EntryFormState<Draft> {
  const action = useAdminAction();
  const [draft, setDraft] = useState(options.initial);
  const [tried, setTried] = useState<{ draft: Draft; errors?: FieldErrors<Draft> }>();

  // "restrictions[2]" and "price.minor" belong to the fields that they are part of.
  const refused = action.problem?.field?.split(/[.[]/)[0];
  const errors: FieldErrors<Draft> = {};
  for (const name in draft) {
    const fromServer = name === refused ? action.problem?.message : undefined;
    if (tried?.draft[name] === draft[name])
      errors[name] = tried.errors ? tried.errors[name] : fromServer;
  }
  const set = (name: keyof Draft, value: unknown): void =>
    setDraft((old) => ({ ...old, [name]: value }));

  function finish(): void {
    options.onClose();
    toast(options.done);
  }

  return {
    errors,
    problem: refused && refused in draft ? undefined : action.problem?.message,
    action,
    choice: (name) => ({ value: draft[name], onChange: (value) => set(name, value) }),
    text: (name) => ({
      value: draft[name],
      error: errors[name],
      onChange: ({ target }) => set(name, target.value),
    }),
    async submit(): Promise<void> {
      const reading = options.read(draft);
      setTried({ draft, errors: "errors" in reading ? reading.errors : undefined });
      if ("input" in reading)
        await action.run((admin) => options.save(admin, reading.input), finish);
    },
    cancel: options.onClose,
  };
}
