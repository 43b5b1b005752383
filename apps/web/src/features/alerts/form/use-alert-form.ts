import type { WatchedTrip } from "@flights/core/alerts/alert";
import { type NewAlert, newAlertSchema } from "@flights/core/alerts/alert-input";
import { countOf } from "@flights/core/format/words";
import { seatedCount } from "@flights/core/trip/party";
import { useState } from "react";
import { describeFailure, type Failure } from "../../../shared/api/describe-failure";
import { trpc } from "../../../shared/api/trpc";
import { useMoney } from "../../../shared/currency/use-money";
import { useToday } from "../../../shared/time/today";
import { useWallet } from "../../../shared/wallet/wallet-store";
import { toast } from "../../../ui/toast";
import { useAlertOptions } from "../channels";
import { describeAmount, describeProgrammes, useRouteName } from "../describe-alert";
import type { Addresses } from "./address-fields";
import type { AlertDraft } from "./alert-draft";
import { programmesFor } from "./condition-fields";
import { readTarget } from "./target";
import { readTrip } from "./trip-draft";
import { type SearchedFare, useSuggestion } from "./use-suggestion";

interface AlertFormState {
  draft: AlertDraft;
  edit: (changes: Partial<AlertDraft>) => void;
  addresses: Addresses;
  editAddresses: (changes: Addresses) => void;
  /** Undefined while its dates cannot be read. */
  trip: WatchedTrip | undefined;
  target: { text: string; hint: string | undefined };
  failure: Failure | undefined;
  isSaving: boolean;
  submit: () => void;
}

function promiseOf(alert: NewAlert, route: string, liveFares: boolean): string {
  const { kind, target, targetScope, programmes = [] } = alert;
  if (target) {
    return liveFares
      ? `We'll notify you when ${route} drops below ${describeAmount(target, targetScope, alert)}`
      : "It cannot fire until this site has a live fare source.";
  }
  const names = describeProgrammes(programmes);
  return kind === "seats"
    ? `We'll notify you when ${route} has ${countOf(seatedCount(alert), "reward seat")} with ${names}`
    : `We'll notify you when ${names} opens bookings for ${route}`;
}

export function useAlertForm(initial: AlertDraft, searched?: SearchedFare): AlertFormState {
  const [changes, setChanges] = useState<Partial<AlertDraft>>({});
  const [typedAddresses, setTypedAddresses] = useState<Addresses>({});
  const [failure, setFailure] = useState<Failure>();
  const draft = { ...initial, ...changes };
  const { kind, targetScope, frequency } = draft;
  const { trip, problem } = readTrip(draft.trip, useToday());
  const suggestion = useSuggestion(kind === "fare" ? trip : undefined, targetScope, searched);
  const targetText = draft.target ?? suggestion?.target ?? "";
  const { currency } = useMoney();
  const tier = useWallet().accounts.QFF?.tier;
  const route = useRouteName(draft.trip);
  const options = useAlertOptions().data;
  const confirmed = options?.channels.email ? options.confirmed : [];
  const addresses = {
    email: confirmed.find((contact) => contact.kind === "email")?.value,
    ...typedAddresses,
  };
  const api = trpc.useUtils();
  const create = trpc.alerts.create.useMutation({
    onSuccess: () => api.alerts.invalidate(),
    onError: (error) => setFailure(describeFailure(error)),
  });

  function readCondition(): Pick<NewAlert, "target" | "programmes" | "qantasTier"> | Failure {
    if (kind !== "fare") {
      const programmes = programmesFor(kind).filter((id) => draft.programmes.includes(id));
      return { programmes, qantasTier: newAlertSchema.shape.qantasTier.safeParse(tier).data };
    }
    const target = readTarget(targetText, currency);
    if (target.status === "ok") return { target: target.value };
    return { field: "target", message: target.problem };
  }

  function submit(): void {
    if (create.isPending) return;
    const { from, to, departDate } = draft.trip;
    if (![from, to, departDate, kind === "fare" ? targetText : kind].every((it) => it.trim())) {
      toast("Missing Information", "Please fill in all fields to create a price alert.");
    }
    const condition = readCondition();
    if (!from || !to) {
      setFailure({ message: `Choose where you're flying ${from ? "to" : "from"}.` });
    } else if (problem) setFailure(problem);
    else if ("message" in condition) setFailure(condition);
    else save({ ...trip, ...condition, ...addresses, kind, targetScope, frequency });
  }

  function save(alert: NewAlert): void {
    setFailure(undefined);
    create.mutate(alert, {
      onSuccess(): void {
        toast("Price Alert Created! 🔔", promiseOf(alert, route, options?.liveFares ?? true));
        setChanges({ frequency: "daily" });
        setTypedAddresses({});
      },
    });
  }

  const lead = draft.target === undefined ? "10% below" : "Compare with";
  return {
    draft,
    edit(next): void {
      setFailure(undefined);
      setChanges({ ...changes, ...next });
    },
    addresses,
    editAddresses(next): void {
      setFailure(undefined);
      setTypedAddresses({ ...typedAddresses, ...next });
    },
    trip,
    target: { text: targetText, hint: suggestion && `${lead} ${suggestion.source}.` },
    failure,
    isSaving: create.isPending,
    submit,
  };
}
