import { formatMonthYear } from "@flights/core/format/dates";
import { daysFrom, firstDayOf, lastDayOf, type Month } from "@flights/core/time/month";
import { addDays, type PlainDate, weekdayOf } from "@flights/core/time/plain-date";
import type { KeyboardEvent, ReactNode } from "react";

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

const ARROW_DAYS: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -7,
  ArrowDown: 7,
};

function mondaysOf(month: Month): PlainDate[] {
  const first = firstDayOf(month);
  const monday = addDays(first, -((weekdayOf(first) + 6) % 7));
  return daysFrom(monday, lastDayOf(month)).filter((date) => weekdayOf(date) === 1);
}

function followArrow(event: KeyboardEvent<HTMLTableElement>): void {
  const step = ARROW_DAYS[event.key];
  if (!step || event.altKey || event.metaKey) return;
  const days = [...event.currentTarget.querySelectorAll<HTMLElement>("a, button")];
  event.preventDefault();
  days[days.findIndex((day) => day.matches(":focus")) + step]?.focus();
}

interface MonthTableProps {
  month: Month;
  /** What the days show, for the caption. */
  subject: string;
  busy: boolean;
  drawDay: (date: PlainDate) => ReactNode;
}

/** Weeks from Monday. The days are links or buttons, which the arrow keys move between. */
export function MonthTable({ month, subject, busy, drawDay }: MonthTableProps): ReactNode {
  return (
    <table
      aria-busy={busy}
      onKeyDown={followArrow}
      className="w-full table-fixed border-separate border-spacing-0.5 md:border-spacing-1"
    >
      <caption className="sr-only">
        {subject} in {formatMonthYear(firstDayOf(month))}
      </caption>
      <thead>
        <tr>
          {WEEKDAYS.map((name) => (
            <th key={name} scope="col" className="pb-1 font-medium text-detail text-muted">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {mondaysOf(month).map((monday) => (
          <tr key={monday}>
            {daysFrom(monday, addDays(monday, 6)).map((date) => (
              <td key={date} className="p-0">
                {date.startsWith(month) && drawDay(date)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
