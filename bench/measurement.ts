import { availableParallelism, cpus } from "node:os";

export interface Measurement {
  name: string;
  value: number;
  unit: string;
  /** With none, the figure is only reported. */
  target?: { atLeast: number } | { atMost: number };
  /** The raw figures behind the value. */
  detail: string;
}

function meetsTarget({ value, target }: Measurement): boolean {
  if (!target) return true;
  return "atLeast" in target ? value >= target.atLeast : value <= target.atMost;
}

/** The 95th percentile. Of nothing it is NaN, which meets no target. */
export function p95(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * 0.95)] ?? Number.NaN;
}

/** Prints a row for each. A miss makes the process end with code 1. */
export function report(...measurements: Measurement[]): void {
  for (const measurement of measurements) {
    const { name, value, unit, target, detail } = measurement;
    const goal = target && ("atLeast" in target ? `≥ ${target.atLeast}` : `≤ ${target.atMost}`);
    const figure = `${Number(value.toPrecision(3))} ${unit}`;
    const outcome = goal ? `${goal} ${meetsTarget(measurement) ? "met" : "MISSED"}` : "";
    console.log(`${name.padEnd(33)}${figure.padEnd(14)}${outcome.padEnd(15)}${detail}`);
    if (!meetsTarget(measurement)) process.exitCode = 1;
  }
}

export function describeMachine(): string {
  return `Bun ${Bun.version} on ${availableParallelism()} cores of ${cpus()[0]?.model}`;
}
