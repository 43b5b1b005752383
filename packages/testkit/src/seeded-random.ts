export interface Random {
  /** From `low` up to, but not including, `high`. */
  between(low: number, high: number): number;
  /** From `low` to `high`, both included. */
  whole(low: number, high: number): number;
}

/** The same seed gives the same numbers, on any machine and any day. */
export function seededRandom(seed: string): Random {
  let draws = 0;
  const between = (low: number, high: number): number =>
    low + (Bun.hash.xxHash32(seed, draws++) / 2 ** 32) * (high - low);
  return { between, whole: (low, high) => Math.floor(between(low, high + 1)) };
}
