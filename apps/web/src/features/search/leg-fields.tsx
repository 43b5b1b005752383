import { clsx } from "clsx";
import { ArrowLeftRight } from "lucide-react";
import type { ReactNode } from "react";
import { DateField } from "../../shared/search/date-field";
import { setDeparture, setPlaces } from "../../shared/search/edit-search";
import { PlaceField } from "../../shared/search/place-field";
import { earliestDay } from "../../shared/search/search-rules";
import type { Search, SearchLeg } from "../../shared/search/search-url";
import { useToday } from "../../shared/time/today";

export type EditSearch = (edit: (search: Search) => Search) => void;

interface LegFieldsProps {
  search: Search;
  leg: SearchLeg;
  index: number;
  onEdit: EditSearch;
  className?: string;
}

function scopeOf(search: Search, index: number): string | undefined {
  return search.type === "multi" ? `Flight ${index + 1}` : undefined;
}

export function PlaceFields({ search, leg, index, onEdit, className }: LegFieldsProps): ReactNode {
  const scope = scopeOf(search, index);
  const change = (places: Partial<SearchLeg>): void =>
    onEdit((latest) => setPlaces(latest, index, places));
  return (
    <div className={clsx("field-box relative grid sm:grid-cols-2", className)}>
      <PlaceField
        label="From"
        scope={scope}
        code={leg.from}
        onChange={(from) => change({ from })}
        isFirst={index === 0}
        className="[--end:60px] max-sm:border-b sm:border-r sm:[--end:22px]"
      />
      <PlaceField
        label="To"
        scope={scope}
        code={leg.to}
        onChange={(to) => change({ to })}
        className="max-sm:[--end:60px] sm:[--start:30px]"
      />
      <span className="absolute top-1/2 right-4 -translate-y-1/2 sm:right-1/2 sm:translate-x-1/2">
        <button
          type="button"
          aria-label={`Swap origin and destination${scope ? ` of flight ${index + 1}` : ""}`}
          onClick={() => change({ from: leg.to, to: leg.from })}
          className="touch-area grid size-8 place-items-center rounded-full border bg-card text-primary transition-colors hover:border-primary"
        >
          <ArrowLeftRight size={15} className="max-sm:rotate-90" />
        </button>
      </span>
    </div>
  );
}

export function DateFields({ search, leg, index, onEdit, className }: LegFieldsProps): ReactNode {
  const today = useToday();
  const trip = { first: leg.date, last: search.returnDate };
  const setReturn = (returnDate?: string): void => onEdit((latest) => ({ ...latest, returnDate }));
  const depart = (date: string): void => onEdit((latest) => setDeparture(latest, index, date));
  const places = [leg.from, leg.to];
  return (
    <div className={clsx("field-box grid auto-cols-fr grid-flow-col", className)}>
      <DateField
        label="Depart"
        scope={scopeOf(search, index)}
        title="Departure date"
        date={leg.date}
        earliest={earliestDay(search.legs, index, today)}
        trip={trip}
        places={places}
        onChoose={depart}
        onChooseHoliday={({ first, last }) => {
          depart(first);
          if (search.type === "return") setReturn(last);
        }}
        className="[--end:4px]"
      />
      {search.type === "return" && (
        <DateField
          label="Return"
          title="Return date"
          placeholder={leg.date ? "Add date" : "Optional"}
          disabled={!leg.date}
          date={search.returnDate}
          earliest={earliestDay(search.legs, 1, today)}
          trip={trip}
          places={places}
          onChoose={setReturn}
          onChooseHoliday={({ last }) => setReturn(last)}
          onClear={() => setReturn(undefined)}
          className="border-l [--end:4px]"
        />
      )}
    </div>
  );
}
