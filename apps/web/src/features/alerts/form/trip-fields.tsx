import { MAX_BAGS_EACH, MAX_SEATED } from "@flights/core/trip/limits";
import type { ReactNode } from "react";
import { HolidayPresets } from "../../../shared/holidays/holiday-presets";
import { RegionSelect } from "../../../shared/holidays/region-select";
import { useHolidays } from "../../../shared/holidays/use-holidays";
import { CABIN_CHOICES } from "../../../shared/search/cabin-choices";
import { lastBookableDay } from "../../../shared/search/search-rules";
import { useToday } from "../../../shared/time/today";
import { SegmentedControl } from "../../../ui/segmented-control";
import { SelectField } from "../../../ui/select-field";
import { Switch } from "../../../ui/switch";
import { DateFields, type TripFieldsProps } from "./date-fields";
import { holidayWindow, withWindow } from "./trip-draft";

export function TripFields(props: TripFieldsProps): ReactNode {
  const { trip, onChange } = props;
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-1">
        <SegmentedControl
          label="Dates to watch"
          options={[
            { value: "exact", label: "Exact dates" },
            { value: "window", label: "Window or holidays" },
          ]}
          value={trip.isWindow ? "window" : "exact"}
          onChange={(dates) => onChange(withWindow(trip, dates === "window"))}
          className="max-sm:w-full"
        />
        <Switch
          label="Direct only"
          checked={trip.directOnly}
          onCheckedChange={(directOnly) => onChange({ directOnly })}
        />
      </div>
      <div className="grid gap-3 lg:grid-cols-[2fr_3fr]">
        <DateFields {...props} />
        <PartyFields {...props} />
      </div>
      {trip.isWindow && <HolidayWindows {...props} />}
    </>
  );
}

function PartyFields({ trip, onChange }: TripFieldsProps): ReactNode {
  const count = (
    name: "adults" | "children" | "infants" | "bags",
    label: string,
    min: number,
    max: number,
  ): ReactNode => (
    <SelectField
      label={label}
      options={Array.from({ length: max - min + 1 }, (_, index) => {
        const value = String(min + index);
        return { value, label: value };
      })}
      value={String(trip[name])}
      onChange={(value) => onChange({ [name]: Number(value) })}
    />
  );
  return (
    <div className="grid grid-cols-3 content-start gap-3 sm:grid-cols-6">
      {count("adults", "Adults", Math.max(1, trip.infants), MAX_SEATED - trip.children)}
      {count("children", "Children", 0, MAX_SEATED - trip.adults)}
      {count("infants", "Lap infants", 0, trip.adults)}
      {count("bags", "Bags each", 0, MAX_BAGS_EACH)}
      <SelectField
        label="Cabin"
        options={CABIN_CHOICES}
        value={trip.cabin}
        onChange={(cabin) => onChange({ cabin })}
        className="col-span-2"
      />
    </div>
  );
}

function HolidayWindows({ trip, onChange }: TripFieldsProps): ReactNode {
  const today = useToday();
  const holidays = useHolidays([trip.from, trip.to]);
  return (
    <div className="grid grid-cols-1 gap-2">
      <div className="flex flex-wrap items-end gap-x-4 gap-y-2">
        <RegionSelect holidays={holidays} className="w-full sm:w-60" />
        <p className="text-detail text-muted sm:pb-3">
          If your stay fits in a holiday, we watch the departures that have you back by its end.
        </p>
      </div>
      <HolidayPresets
        holidays={holidays}
        within={{ first: today, last: lastBookableDay(today) }}
        onChoose={(holiday) => onChange(holidayWindow(trip, holiday))}
        className="auto-cols-max grid-flow-col overflow-x-auto pb-1"
      />
    </div>
  );
}
