import type { DateSpan } from "@flights/core/time/holidays";
import type { ReactNode } from "react";
import type { Failure } from "../../../shared/api/describe-failure";
import { DateField } from "../../../shared/search/date-field";
import { useToday } from "../../../shared/time/today";
import { TextField } from "../../../ui/text-field";
import { errorIn } from "./field-error";
import { holidayWindow, type TripDraft } from "./trip-draft";

export interface TripFieldsProps {
  trip: TripDraft;
  onChange: (changes: Partial<TripDraft>) => void;
  failure?: Failure;
}

export function DateFields({ trip, onChange, failure }: TripFieldsProps): ReactNode {
  const today = useToday();
  const { isWindow, departDate } = trip;
  const second = isWindow ? "lastDepartDate" : "returnDate";
  const error = errorIn(failure, "departDate") ?? errorIn(failure, second);
  const calendar = {
    trip: { first: departDate, last: trip[second] },
    places: [trip.from, trip.to],
    onChooseHoliday: (holiday: DateSpan): void =>
      onChange(
        isWindow
          ? holidayWindow(trip, holiday)
          : { departDate: holiday.first, returnDate: holiday.last },
      ),
  };
  return (
    <div className="flex items-start gap-3 max-sm:flex-col">
      <div className="w-full min-w-0">
        <div className="grid grid-cols-2 field-box">
          <DateField
            {...calendar}
            label={isWindow ? "Leave from" : "Depart"}
            title={isWindow ? "First day to leave" : "Departure date"}
            date={departDate}
            earliest={today}
            onChoose={(date) => onChange({ departDate: date })}
            className="[--end:4px]"
          />
          <DateField
            {...calendar}
            label={isWindow ? "Leave by" : "Return"}
            title={isWindow ? "Last day to leave" : "Return date"}
            placeholder={isWindow ? undefined : "One way"}
            date={trip[second]}
            earliest={departDate || today}
            onChoose={(date) => onChange({ [second]: date })}
            onClear={isWindow ? undefined : () => onChange({ returnDate: undefined })}
            className="border-l [--end:4px]"
          />
        </div>
        {error && (
          <p role="alert" className="mt-1 text-detail text-poor">
            {error}
          </p>
        )}
      </div>
      {isWindow && (
        <TextField
          label="Nights away"
          placeholder="One way"
          maxLength={30}
          value={trip.nights}
          // The server knows a stay only by its return date.
          error={errorIn(failure, "nights") ?? errorIn(failure, "returnDate")}
          onChange={(event) => onChange({ nights: event.target.value })}
          className="w-full shrink-0 sm:w-26"
        />
      )}
    </div>
  );
}
