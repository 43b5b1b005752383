import { BITRE_SOURCE, type FlightCounts, type OnTimeSeries } from "@flights/core/bitre/figures";
import type { Evidence } from "@flights/core/evidence";
import { lastDayOf, type Month } from "@flights/core/time/month";
import { identifyAirline } from "@flights/providers/bitre/airlines";
import { monthSpan } from "./merge-release";

interface Performance {
  firstMonth: Month;
  lastMonth: Month;
  /** How many were flown. */
  flights: number;
  /** Of flights flown, from 0 to 1. */
  onTimeRate: number;
  /** Of flights scheduled, from 0 to 1. */
  cancelledRate: number;
}

export interface Punctuality extends Evidence {
  overall: Performance;
  /** The busiest first. An airline and its regional arm share a code. */
  airlines: (Performance & { code: string | null; name: string })[];
}

const rate = (part: number, whole: number): number =>
  whole > 0 ? Math.round((part / whole) * 1000) / 1000 : 0;

function measure(all: OnTimeSeries[]): Performance {
  const months = all.flatMap((series) => Object.values(series.months));
  const total = (count: keyof FlightCounts): number =>
    months.reduce((sum, month) => sum + month[count], 0);
  return {
    ...monthSpan(all),
    flights: Math.round(total("flown")),
    onTimeRate: rate(total("onTime"), total("flown")),
    cancelledRate: rate(total("cancelled"), total("scheduled")),
  };
}

/** Null where nothing flew, since a rate of no flights is unknown and not zero. */
export function summarisePunctuality(route: OnTimeSeries[]): Punctuality | null {
  const overall = measure(route);
  if (overall.flights === 0) return null;
  const airlines = [...Map.groupBy(route, ({ airline }) => airline)]
    .map(([airline, series]) => ({ ...identifyAirline(airline), ...measure(series) }))
    .filter(({ flights }) => flights > 0)
    .sort((a, b) => b.flights - a.flights || a.name.localeCompare(b.name));
  const asOf = lastDayOf(overall.lastMonth);
  return { basis: "seen", source: BITRE_SOURCE, asOf, overall, airlines };
}
