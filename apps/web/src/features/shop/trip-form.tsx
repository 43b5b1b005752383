import type { DateSpan } from "@flights/core/time/holidays";
import { MAX_SEATED } from "@flights/core/trip/limits";
import type { ReactNode } from "react";
import { DateField } from "../../shared/search/date-field";
import { PlaceField } from "../../shared/search/place-field";
import { useToday } from "../../shared/time/today";
import { CountField } from "../../ui/count-field";
import type { PackingTripState } from "./use-packing-trip";

const TRAVELLERS = [
  { name: "adults", label: "Adults", min: 1 },
  { name: "children", label: "Children", min: 0 },
  { name: "infants", label: "Infants", min: 0 },
] as const;

export function TripForm({ fields, change }: PackingTripState): ReactNode {
  const today = useToday();
  const { to, departDate, returnDate } = fields;
  const dates = {
    className: "field-box max-lg:col-span-3",
    trip: departDate ? { first: departDate, last: returnDate || undefined } : undefined,
    places: [to],
    onChooseHoliday: ({ first, last }: DateSpan) => change({ departDate: first, returnDate: last }),
  };

  return (
    <fieldset
      aria-label="Your trip"
      className="grid min-w-0 grid-cols-6 gap-3 rounded-card border bg-card p-4 md:px-5 lg:grid-cols-[2.5fr_1.5fr_1.5fr_3fr] print:hidden"
    >
      <PlaceField
        label="To"
        code={to}
        onChange={(code) => change({ to: code })}
        className="field-box max-lg:col-span-6"
      />
      <DateField
        {...dates}
        label="Depart"
        title="When do you leave?"
        date={departDate || undefined}
        earliest={today}
        onChoose={(date) =>
          change({ departDate: date, returnDate: returnDate < date ? "" : returnDate })
        }
      />
      <DateField
        {...dates}
        label="Return"
        title="When do you come home?"
        date={returnDate || undefined}
        earliest={departDate || today}
        onChoose={(date) => change({ returnDate: date })}
        onClear={() => change({ returnDate: "" })}
      />
      <div className="grid grid-cols-3 gap-3 max-lg:col-span-6">
        {TRAVELLERS.map(({ name, label, min }) => (
          <CountField
            key={name}
            isBoxed
            label={label}
            min={min}
            max={MAX_SEATED}
            value={fields[name]}
            onChange={(count) => change({ [name]: count })}
          />
        ))}
      </div>
    </fieldset>
  );
}
