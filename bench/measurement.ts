export interface Measurement {
  name: string;
  value: number;
  unit: string;
  /** With none, the figure is only reported. */
  target?: { atLeast: number } | { atMost: number };
  /** The raw figures behind the value. */
  detail: string;
}

export function meetsTarget({ value, target }: Measurement): boolean {
  if (!target) return true;
  return "atLeast" in target ? value >= target.atLeast : value <= target.atMost;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}
