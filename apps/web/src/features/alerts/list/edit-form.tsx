import type { Alert } from "@flights/core/alerts/alert";
import type { AlertRef } from "@flights/core/alerts/alert-input";
import { formatMoney } from "@flights/core/format/money";
import { seatedCount } from "@flights/core/trip/party";
import { type ReactNode, useState } from "react";
import { Button } from "../../../ui/button";
import { toast } from "../../../ui/toast";
import { channelsSetUp, useAlertOptions } from "../channels";
import { type Addresses, AddressFields } from "../form/address-fields";
import { ConditionFields } from "../form/condition-fields";
import { readTarget } from "../form/target";
import { useAlertActions } from "./use-alert-actions";

interface EditFormProps {
  alert: Alert;
  alertRef: AlertRef;
  onClose: () => void;
}

export function EditForm({ alert, alertRef, onClose }: EditFormProps): ReactNode {
  const { kind, target } = alert;
  const [draft, setDraft] = useState({
    target: target ? formatMoney(target) : "",
    targetScope: alert.targetScope,
    frequency: alert.frequency,
    programmes: alert.programmes,
  });
  const [addresses, setAddresses] = useState<Addresses>({});
  const [targetProblem, setTargetProblem] = useState<string>();
  const { run, failure: refusal } = useAlertActions();
  const failure = targetProblem ? { field: "target", message: targetProblem } : refusal;
  const edit = (changes: Partial<typeof draft>): void => setDraft({ ...draft, ...changes });
  const unused = channelsSetUp(useAlertOptions().data).filter(
    (channel) => !alert.channels.some((used) => used.channel === channel),
  );

  function save(): void {
    const { targetScope, frequency, programmes } = draft;
    // Left as it was, a target keeps any cents that the field does not show.
    const retyped = target && draft.target !== formatMoney(target);
    const read = retyped ? readTarget(draft.target, target.currency) : undefined;
    setTargetProblem(read?.status === "invalid" ? read.problem : undefined);
    if (read?.status === "invalid") return;
    const condition = target ? { target: read?.value, targetScope } : { programmes };
    run("save", async (alerts) => {
      await alerts.update.mutate({ ...alertRef, ...addresses, ...condition, frequency });
      toast("Alert updated");
      onClose();
    });
  }

  return (
    <form
      aria-label="Edit alert"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        save();
      }}
      className="grid grid-cols-1 gap-3 border-t p-4"
    >
      <ConditionFields
        kind={kind}
        draft={draft}
        target={{
          text: draft.target,
          currency: target?.currency ?? "AUD",
          seats: seatedCount(alert.trip),
        }}
        failure={failure}
        onChange={edit}
      >
        {!alertRef.token && (
          <AddressFields
            offered={unused}
            addresses={addresses}
            failure={failure}
            onChange={(changes) => setAddresses({ ...addresses, ...changes })}
          />
        )}
      </ConditionFields>
      <div className="flex gap-2">
        <Button type="submit">Save</Button>
        <Button variant="secondary" onClick={onClose}>
          Cancel
        </Button>
      </div>
    </form>
  );
}
