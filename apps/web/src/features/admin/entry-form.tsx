import { type ReactNode, useEffect, useRef, useState } from "react";
import { Button } from "../../ui/button";
import { Notice } from "../../ui/notice";
import { Panel } from "./panel";
import type { EntryFormState } from "./use-entry-form";

interface EntryFormProps {
  title: string;
  lead?: string;
  form: Pick<EntryFormState<unknown>, "action" | "problem" | "submit" | "cancel">;
  /** On the button that saves. */
  label: string;
  /** `FieldGroup`s. */
  children: ReactNode;
}

const CONTROLS = "input, select, button";

/** A form too long for a dialog. Focus starts on its first field, and returns to a wrong one. */
export function EntryForm({ title, lead, form, label, children }: EntryFormProps): ReactNode {
  const ref = useRef<HTMLFormElement>(null);
  const [tries, setTries] = useState(0);
  useEffect(() => {
    const wrong = `[aria-invalid=true], [data-invalid=true] :is(${CONTROLS})`;
    ref.current?.querySelector<HTMLElement>(tries === 0 ? CONTROLS : wrong)?.focus();
  }, [tries]);

  return (
    <Panel title={title} lead={lead}>
      <form
        ref={ref}
        noValidate
        onSubmit={async (event) => {
          event.preventDefault();
          await form.submit();
          setTries((count) => count + 1);
        }}
      >
        {children}
        <div className="grid gap-3 border-t p-4 md:px-5">
          {form.problem && <Notice tone="problem">{form.problem}</Notice>}
          <div className="flex justify-end gap-2 max-md:*:flex-1">
            <Button variant="secondary" onClick={form.cancel}>
              Cancel
            </Button>
            <Button type="submit" aria-busy={form.action.isBusy}>
              {label}
            </Button>
          </div>
        </div>
      </form>
      {form.action.dialog}
    </Panel>
  );
}

/** Fields in four columns, or two on a phone. A wide one takes `col-span-2`. */
export function FieldGroup({
  legend,
  children,
}: {
  legend: string;
  children: ReactNode;
}): ReactNode {
  return (
    <fieldset className="min-w-0 border-t p-4 md:px-5">
      <legend className="float-left mb-3 font-semibold">{legend}</legend>
      <div className="clear-left grid grid-cols-2 gap-3 md:grid-cols-4">{children}</div>
    </fieldset>
  );
}
