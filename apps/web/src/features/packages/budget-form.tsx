import { parseCount } from "@flights/core/format/parse-count";
import type { Typed } from "@flights/core/format/typed-number";
import type { ReactNode } from "react";
import { AmountField } from "../../shared/currency/amount-field";
import { useMoney } from "../../shared/currency/use-money";
import { CABIN_CHOICES } from "../../shared/search/cabin-choices";
import { partyLimits } from "../../shared/search/edit-search";
import { editBudget } from "../../shared/trip/budget-draft";
import { CountField } from "../../ui/count-field";
import { SelectField } from "../../ui/select-field";
import { TypedField } from "../../ui/typed-field";
import type { Budget } from "./use-budget";

const TRAVELLERS = [
  ["adults", "Adults"],
  ["children", "Children"],
  ["infants", "Lap infants"],
] as const;

function parseNights(text: string): Typed<number> {
  return text.trim() ? parseCount(text, 0, 999) : { status: "blank" };
}

export function BudgetForm({ budget }: { budget: Budget }): ReactNode {
  const { draft, trip, rooms, nights, fare, hotel } = budget;
  const money = useMoney();
  const limits = partyLimits(trip);
  return (
    <>
      <div className="grid grid-cols-2 gap-3 sm:grid-cols-3 xl:grid-cols-6">
        {TRAVELLERS.map(([field, label]) => (
          <CountField
            key={field}
            label={label}
            {...limits[field]}
            value={trip[field]}
            onChange={(count) => editBudget({ trip: { ...trip, [field]: count } })}
          />
        ))}
        <SelectField
          label="Cabin"
          options={CABIN_CHOICES}
          value={trip.cabin}
          onChange={(cabin) => editBudget({ trip: { ...trip, cabin } })}
        />
        <CountField
          label="Rooms"
          min={1}
          max={trip.adults}
          value={rooms}
          onChange={(count) => editBudget({ rooms: count })}
        />
        <TypedField
          label="Nights"
          inputMode="numeric"
          value={String(nights ?? "")}
          parse={parseNights}
          onRead={(count) => editBudget({ nights: count })}
        />
      </div>
      <div className="grid gap-3 sm:grid-cols-3">
        <AmountField
          label="Fare for each traveller"
          placeholder={fare.each && money.formatRange(fare.each)}
          hint="Optional: a fare that you have found"
          value={draft.fare}
          onChange={(amount) => editBudget({ fare: amount })}
        />
        <AmountField
          label="Nightly rate for a room"
          placeholder={hotel && money.format(hotel.nightly)}
          hint="With taxes and fees"
          value={draft.nightly}
          onChange={(nightly) => editBudget({ nightly })}
        />
        <AmountField
          label="Daily spending each"
          hint="Optional: meals, transport, outings"
          value={draft.daily}
          onChange={(daily) => editBudget({ daily })}
        />
      </div>
    </>
  );
}
