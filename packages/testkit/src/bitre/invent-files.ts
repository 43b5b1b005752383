import { type Month, monthContaining, previousMonth } from "@flights/core/time/month";
import type { PlainDate } from "@flights/core/time/plain-date";

/** Invented return fares, in dollars. */
const ROUTES = [
  ["Melbourne", "Sydney", 200],
  ["Brisbane", "Sydney", 220],
  ["Brisbane", "Melbourne", 300],
  ["Perth", "Sydney", 600],
] as const;
const SEASON = [1, 0.92, 0.98, 1.04, 0.9, 0.96, 1, 0.95, 1.08, 1, 0.97, 1.25];
const MONTHS = 36;

/** Scheduled, flown and on time, the same on every route in every month. */
const FLIGHTS = [
  ["Qantas", 204, 200, 160],
  ["Virgin Australia", 101, 100, 75],
  ["Jetstar", 105, 100, 65],
  ["All Airlines", 410, 400, 300],
] as const;

export const FARES_HEADER = "Year,Month,YearMonth,Port1,Port2,Route,$Value,$Real";
export const ON_TIME_HEADER =
  "Route,Departing_Port,Arriving_Port,Airline,Month,Sectors_Scheduled,Sectors_Flown,Cancellations,Departures_On_Time,Arrivals_On_Time,Departures_Delayed,Arrivals_Delayed,Year,Month_Num";

function monthsBefore(today: PlainDate): { year: number; month: number }[] {
  const months: Month[] = [monthContaining(today)];
  while (months.length <= MONTHS) months.unshift(previousMonth(months[0] ?? ""));
  return months.slice(0, -1).map((it) => ({ year: +it.slice(0, 4), month: +it.slice(5) }));
}

/** A fares file in BITRE's format, for the three years to last month. */
export function inventBitreFares(today: PlainDate): string {
  const rows = monthsBefore(today).flatMap(({ year, month }) =>
    ROUTES.map(([a, b, usual]) => {
      const wobble = 1 + (((year * 12 + month) % 5) - 2) * 0.04;
      const fare = Math.round(usual * (SEASON[month - 1] ?? 1) * wobble);
      return [year, month, year * 100 + month, a, b, `${a} - ${b}`, fare, fare].join();
    }),
  );
  return `${[FARES_HEADER, ...rows].join("\n")}\n`;
}

/** An on-time file in BITRE's format, subtotals included, for the three years to last month. */
export function inventBitreOnTime(today: PlainDate): string {
  const directions = ROUTES.flatMap(([a, b]) => [`${a}-${b}`, `${b}-${a}`]);
  const rows = monthsBefore(today).flatMap(({ year, month }) => {
    const name = new Date(year, month - 1).toLocaleString("en-US", { month: "short" });
    return [...directions, "All Ports-All Ports"].flatMap((route) =>
      FLIGHTS.map(([airline, scheduled, flown, onTime]) => {
        const late = flown - onTime;
        const routes = route.startsWith("All") ? directions.length : 1;
        const counts = [scheduled, flown, scheduled - flown, onTime, onTime, late, late];
        const place = [route, ...route.split("-"), airline, `${name}-${year % 100}`];
        return [...place, ...counts.map((count) => count * routes), year, month].join();
      }),
    );
  });
  return `${[ON_TIME_HEADER, ...rows].join("\n")}\n`;
}
