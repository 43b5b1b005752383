import { type Month, nextMonth } from "../time/month";

export const BITRE_DATASETS = ["fares", "on-time"] as const;
export type BitreDataset = (typeof BITRE_DATASETS)[number];

export const BITRE_SOURCE = "BITRE";

/**
 * A domestic route's cheapest advertised return fare for one adult, looked up once a month about
 * three weeks before a departure on the month's last Thursday. It serves both directions.
 */
export interface FareSeries {
  /** Airport codes, in alphabetical order. */
  airportA: string;
  airportB: string;
  /** Australian cents, in the dollars of that month. */
  months: Record<Month, number>;
}

export interface FlightCounts {
  scheduled: number;
  flown: number;
  cancelled: number;
  /** Arrivals less than 15 minutes late. */
  onTime: number;
}

/** One airline's flights in one direction. */
export interface OnTimeSeries {
  origin: string;
  destination: string;
  /** As BITRE names it. It reports Qantas and QantasLink apart. */
  airline: string;
  months: Record<Month, FlightCounts>;
}

/** The first of the twelve months that end with `last`. Older on-time figures are not kept. */
export function startOfYearTo(last: Month): Month {
  return nextMonth(`${Number(last.slice(0, 4)) - 1}${last.slice(4)}`);
}
