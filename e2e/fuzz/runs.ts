import * as fc from "fast-check";

const SUITE_SEED = 1;
const LONG_RUN_FACTOR = 15;
const MAX_QUOTED_CHARS = 600;

const chosenSeed = process.env.FUZZ_SEED;
const firstSeed = chosenSeed ? Number(chosenSeed) : SUITE_SEED;
if (!Number.isInteger(firstSeed)) throw new Error("FUZZ_SEED must be a whole number");

export const TIMEOUT_MS = chosenSeed ? 3_600_000 : 300_000;

/** How many cases to try: `inSuite`, or many more when FUZZ_SEED is set. */
export function runs(inSuite: number): number {
  return Math.floor(chosenSeed ? inSuite * LONG_RUN_FACTOR : inSuite);
}

export type Draw = <Value>(arbitrary: fc.Arbitrary<Value>) => Promise<Value>;

/**
 * Draws one value at a time, so that each may depend on the replies so far. A name has a sequence
 * of its own, which a new procedure or test leaves as it was.
 */
export function drawFor(name: string): Draw {
  let count = 0;
  return async <Value>(arbitrary: fc.Arbitrary<Value>): Promise<Value> => {
    const seed = Bun.hash.xxHash32(`${firstSeed} ${name} ${count++}`);
    const [value] = await fc.sample(arbitrary, { seed, numRuns: 1, plugins: [fc.unbiased()] });
    return value as Value;
  };
}

export interface Faults {
  add(problems: string[], cause: string): void;
  list(): string[];
}

/** Keeps each problem once, with its shortest cause, so that one run shows every fault. */
export function collectFaults(): Faults {
  const causes = new Map<string, string>();
  const abridge = (text: string): string =>
    text.replace(/([^\s",]{60})[^\s",]+/g, "$1…").slice(0, MAX_QUOTED_CHARS);
  return {
    add(problems, cause): void {
      for (const problem of problems.map(abridge)) {
        if (cause.length < (causes.get(problem)?.length ?? Infinity)) causes.set(problem, cause);
      }
    },
    list: () => [...causes].map(([problem, cause]) => `${problem} ← ${abridge(cause)}`),
  };
}
