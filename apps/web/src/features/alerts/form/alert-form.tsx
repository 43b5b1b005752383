import type { AlertKind } from "@flights/core/alerts/alert";
import { seatedCount } from "@flights/core/trip/party";
import { BellPlus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Caution } from "../../../shared/cards/caution";
import { useMoney } from "../../../shared/currency/use-money";
import { QueryFailure } from "../../../shared/page/query-state";
import { PlaceField } from "../../../shared/search/place-field";
import { Button } from "../../../ui/button";
import type { Choice } from "../../../ui/choice";
import { SegmentedControl } from "../../../ui/segmented-control";
import { type AlertOptions, channelsSetUp, useAlertOptions } from "../channels";
import { describeWatchedTrip } from "../describe-alert";
import { AddressFields } from "./address-fields";
import type { AlertDraft } from "./alert-draft";
import { ConditionFields } from "./condition-fields";
import { DATE_FIELDS, isInField } from "./field-error";
import type { TripDraft } from "./trip-draft";
import { TripFields } from "./trip-fields";
import { useAlertForm } from "./use-alert-form";
import type { SearchedFare } from "./use-suggestion";

const KINDS: Choice<AlertKind>[] = [
  { value: "fare", label: "Fare drop" },
  { value: "seats", label: "Reward seats" },
  { value: "opening", label: "Bookings open" },
];

const PURPOSES: Record<AlertKind, string> = {
  fare: "One message at your target, and another only if the fare falls a further 5%.",
  seats: "A message when there are reward seats for your whole party.",
  opening: "A message on the day that a programme starts to book your dates.",
};

/** Why an alert of this kind could not fire here. */
function obstacleTo(kind: AlertKind, options: AlertOptions): string | undefined {
  if (kind === "fare" && !options.liveFares) {
    return "This site has no live fare source, and an estimate never triggers an alert. You can save a fare alert, but it cannot fire until the site has one.";
  }
  if (kind !== "seats" || options.seats === "on") return undefined;
  return options.seats === "off"
    ? "This site has no source of reward seats, so it cannot watch for them."
    : "This site shows reward seats only to some accounts. Sign in with one to watch for them.";
}

interface AlertFormProps {
  initial: AlertDraft;
  searched?: SearchedFare;
}

export function AlertForm({ initial, searched }: AlertFormProps): ReactNode {
  const form = useAlertForm(initial, searched);
  const { draft, edit, trip, failure } = form;
  const { kind } = draft;
  const { currency } = useMoney();
  const { data: options, error, refetch } = useAlertOptions();
  const obstacle = options && obstacleTo(kind, options);
  const [unfolded, setUnfolded] = useState(!trip);
  if (!unfolded && (!trip || isInField(failure, DATE_FIELDS))) setUnfolded(true);
  const editTrip = (changes: Partial<TripDraft>): void =>
    edit({ trip: { ...draft.trip, ...changes } });
  const offersSeats = options?.seats === "on" || initial.kind === "seats";

  return (
    <form
      aria-label="New alert"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        form.submit();
      }}
      className="grid grid-cols-1 gap-4"
    >
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <SegmentedControl
          label="Tell me about"
          options={KINDS.filter(({ value }) => value !== "seats" || offersSeats)}
          value={kind}
          onChange={(chosen) => edit({ kind: chosen })}
          className="max-sm:w-full"
        />
        <p className="text-detail text-muted">{PURPOSES[kind]}</p>
      </div>
      {obstacle && <Caution>{obstacle}</Caution>}
      <div className="grid grid-cols-2 field-box lg:grid-cols-4">
        <PlaceField label="From" code={draft.trip.from} onChange={(from) => editTrip({ from })} />
        <PlaceField
          label="To"
          code={draft.trip.to}
          onChange={(to) => editTrip({ to })}
          className="border-l"
        />
        <div className="col-span-2 flex min-h-12 items-center justify-between gap-4 px-3.5 py-2 max-lg:border-t lg:border-l">
          <p className={trip ? "font-medium" : "text-muted"}>
            {trip ? describeWatchedTrip(trip) : "Choose your dates below"}
          </p>
          {trip && (
            <Button variant="link" aria-expanded={unfolded} onClick={() => setUnfolded(!unfolded)}>
              {unfolded ? "Hide" : "Change"}
              <span className="sr-only"> dates and travellers</span>
            </Button>
          )}
        </div>
      </div>
      {unfolded && <TripFields trip={draft.trip} onChange={editTrip} failure={failure} />}
      <ConditionFields
        kind={kind}
        draft={draft}
        target={{ ...form.target, currency, seats: seatedCount(draft.trip) }}
        failure={failure}
        onChange={edit}
      >
        <AddressFields
          offered={channelsSetUp(options)}
          addresses={form.addresses}
          failure={failure}
          onChange={form.editAddresses}
        />
      </ConditionFields>
      {!options && Boolean(error) && (
        <QueryFailure query={{ error, refetch }} what="the ways to notify you" />
      )}
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <Button type="submit" aria-disabled={form.isSaving} className="max-sm:w-full">
          <BellPlus size={16} /> {form.isSaving ? "Creating…" : "Create Alert"}
        </Button>
        <p className="text-detail text-muted">
          The list below always shows when an alert fires.
          {options && !options.channels.email && !options.channels.sms && (
            <> E-mail and SMS notifications need setting up on this site's server.</>
          )}
        </p>
      </div>
    </form>
  );
}
