import { sum } from "../sum";
import type { Timeline } from "./periods";

/** How often something happened in one step of a timeline. */
export interface Tally {
  step: number;
  label: string;
  /** For a measurement, the round figure that it did not exceed. Otherwise 0. */
  bucket: number;
  count: number;
}

const ROUND_FIGURES = [10, 12, 15, 18, 20, 25, 30, 35, 40, 45, 50, 60, 70, 80, 90];

/** Rounds up by a quarter at most. Unlike percentiles, counts of buckets add across processes. */
export function bucketOf(value: number): number {
  if (!(value > 0)) return 0;
  const [digits = 0, power = 0] = value.toExponential().split("e").map(Number);
  const figure = ROUND_FIGURES.find((round) => round / 10 >= digits) ?? 100;
  return Number(`${figure}e${power - 1}`);
}

export function totalOf(tallies: Tally[]): number {
  return sum(tallies.map(({ count }) => count));
}

export function labelled(tallies: Tally[], ...labels: string[]): Tally[] {
  return tallies.filter(({ label }) => labels.includes(label));
}

/** The least bucket that holds this share of the measurements. Null when there are none. */
export function percentileOf(tallies: Tally[], percent: number): number | null {
  let needed = (totalOf(tallies) * percent) / 100;
  for (const { bucket, count } of tallies.toSorted((a, b) => a.bucket - b.bucket)) {
    needed -= count;
    if (needed <= 0) return bucket;
  }
  return null;
}

/** The tallies of each step, in order, with an empty list where nothing happened. */
export function byStep(tallies: Tally[], { steps }: Timeline): Tally[][] {
  const groups = Map.groupBy(tallies, ({ step }) => step);
  return Array.from({ length: steps }, (_, step) => groups.get(step) ?? []);
}

/** Each label's total, largest first. */
export function totalsByLabel(tallies: Tally[]): { label: string; count: number }[] {
  return [...Map.groupBy(tallies, ({ label }) => label)]
    .map(([label, group]) => ({ label, count: totalOf(group) }))
    .toSorted((a, b) => b.count - a.count || a.label.localeCompare(b.label));
}
