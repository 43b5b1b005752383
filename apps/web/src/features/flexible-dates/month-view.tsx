import { compareDates } from "@flights/core/flexible/compare-dates";
import { leavingOn } from "@flights/core/flexible/trip-dates";
import type { HolidayCalendar } from "@flights/core/time/holidays";
import { daysFrom, firstDayOf, lastDayOf, monthContaining } from "@flights/core/time/month";
import type { PlainDate } from "@flights/core/time/plain-date";
import { type ReactNode, useState } from "react";
import { MonthStepper } from "../../shared/calendar/month-stepper";
import { MonthTable } from "../../shared/calendar/month-table";
import { DayMarks } from "../../shared/holidays/holiday-marks";
import { lastBookableDay } from "../../shared/search/search-rules";
import { useToday } from "../../shared/time/today";
import { Skeleton } from "../../ui/skeleton";
import type { Chosen } from "./day-cell";
import { DayTile } from "./day-tile";
import { PriceNotes } from "./price-notes";
import { TableSummary } from "./table-summary";
import { describePrices } from "./trip-view";
import { useDayPrices } from "./use-day-prices";

/** A month of departures, each for a trip of the same length. */
export function MonthView(props: Chosen & { calendar: HolidayCalendar | undefined }): ReactNode {
  const { search, trip, calendar } = props;
  const today = useToday();
  const [month, setMonth] = useState(monthContaining(trip.departDate));
  const dates = daysFrom(firstDayOf(month), lastDayOf(month));
  const trips = dates.map((date) => leavingOn(trip, date));
  const prices = useDayPrices(trip, trips, month);
  const comparison = compareDates(prices.days, trip);

  function drawDay(date: PlainDate): ReactNode {
    const at = dates.indexOf(date);
    const day = prices.days[at];
    if (!day || prices.loading) return <Skeleton className="h-21 rounded-button md:h-16" />;
    return (
      <DayTile
        {...{ search, trip, day }}
        recommendation={comparison.options[at]?.recommendation}
        heading={
          <span className="flex items-center gap-1 font-medium text-detail">
            {Number(date.slice(8))}
            <DayMarks calendar={calendar} date={date} />
          </span>
        }
      />
    );
  }

  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-x-3">
        <TableSummary days={prices.days} prices={describePrices(trip)} />
        <MonthStepper
          month={month}
          earliest={monthContaining(today)}
          latest={monthContaining(lastBookableDay(today))}
          onChange={setMonth}
        />
      </div>
      <div className="max-md:-mx-3">
        <MonthTable
          month={month}
          subject={`Fares from ${trip.from} to ${trip.to} by departure day`}
          busy={prices.loading}
          drawDay={drawDay}
        />
      </div>
      <PriceNotes prices={prices} trip={trip} />
    </>
  );
}
