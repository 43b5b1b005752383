import { median } from "@flights/core/oracle/statistics";
import type { Measurement } from "../bench/measurement";
import { megabytesOf } from "../bench/process-usage";

const SAMPLE_MS = 1000;
/** Any less, and caches and the compiler are still warming up when it ends. */
const LEAST_SAMPLES = 300;

/** A process's resident megabytes, each second. */
export async function sampleMemory(pid: number, ms: number): Promise<number[]> {
  const samples: number[] = [];
  for (const end = performance.now() + ms; performance.now() < end; await Bun.sleep(SAMPLE_MS)) {
    samples.push(await megabytesOf(pid, "now"));
  }
  return samples;
}

/** Compares the last third with the middle one. The first is for warming up. */
export function judgeMemory(samples: number[]): Measurement | undefined {
  if (samples.length < LEAST_SAMPLES) return undefined;
  const third = (index: number): number =>
    median(samples.slice((index * samples.length) / 3, ((index + 1) * samples.length) / 3));
  return {
    name: "Memory growth, last third",
    value: (third(2) / third(1) - 1) * 100,
    unit: "%",
    target: { atMost: 5 },
    detail: `medians of ${[0, 1, 2].map((index) => Math.round(third(index))).join(", ")} MB over ${samples.length} s`,
  };
}
