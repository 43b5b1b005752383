import { sum } from "../sum";

export interface Weighted {
  value: number;
  weight: number;
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

export function median(values: readonly number[]): number {
  const sorted = Float64Array.from(values).sort();
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? Number.NaN) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}

export function weightedMean(points: readonly Weighted[]): number {
  return sum(points.map(({ value, weight }) => value * weight)) / totalWeight(points);
}

export function weightedMedian(points: readonly Weighted[]): number {
  const sorted = points.toSorted((a, b) => a.value - b.value);
  let remaining = totalWeight(points) / 2;
  for (const { value, weight } of sorted) {
    remaining -= weight;
    if (remaining <= 0) return value;
  }
  return Number.NaN;
}

export function totalWeight(points: readonly Weighted[]): number {
  return sum(points.map(({ weight }) => weight));
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

/** A deviation counts for no more than this, so that one wild fare cannot stretch a range. */
const MAX_DEVIATION = Math.log(2);

/** The variance of logarithms about `centre`. */
export function spreadAbout(centre: number, points: readonly Weighted[]): number {
  return weightedMean(
    points.map(({ value, weight }) => ({
      value: Math.min(Math.abs(value - centre), MAX_DEVIATION) ** 2,
      weight,
    })),
  );
}

export function groupsOf<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[][] {
  return [...Map.groupBy(items, keyOf).values()];
}
