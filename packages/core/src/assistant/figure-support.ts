import { type Figure, figuresIn, numbersIn } from "./figures";

/** A rounded figure must also be this near. Sums are many, so they are held closer. */
const ROUNDING = { given: 0.05, worked: 0.01 };
/** A traveller's smaller numbers are days, ages and people. */
const SMALLEST_BARE_PRICE = 50;
/** Only the latest are added up, which bounds the work. */
const MOST_TERMS = 60;
const PARTY_SIZE = /\btotal for (\d)\b|\b(\d) (?:adults|people|travellers|of us)\b/gi;

/** The figures that an answer may use. */
export interface Support {
  figures: Omit<Figure, "text">[];
  /** What a figure may be multiplied or divided by: two directions, and the party's size. */
  counts: number[];
}

function countsIn(text: string): number[] {
  return [...text.matchAll(PARTY_SIZE)].map(([, total, people]) => Number(total ?? people));
}

export function travellersSupport(words: string): Support {
  const bare = numbersIn(words)
    .filter((value) => value >= SMALLEST_BARE_PRICE)
    .map((value) => ({ value, unit: "either" as const }));
  return { figures: [...bare, ...figuresIn(words)], counts: [2, ...countsIn(words)] };
}

/** A figure that the model gave the tool, such as an alert's target, is not the tool's own. */
export function withToolResult(support: Support, input: unknown, summary: unknown): Support {
  const text = JSON.stringify(summary);
  const given = Object.values(Object(input)).map(Number);
  const figures = figuresIn(text).filter(({ value }) => !given.includes(value));
  return {
    figures: [...support.figures, ...figures],
    counts: [...new Set([...support.counts, ...countsIn(text)])],
  };
}

/** Whether `stated` is `exact`, or is `exact` rounded up or down to the place that it shows. */
function isRounding(stated: number, exact: number, tolerance: number): boolean {
  const place = 10 ** (String(stated).match(/0*$/)?.[0].length ?? 0);
  const gap = Math.abs(stated - exact);
  return gap < 1 || (gap < place && gap <= tolerance * exact);
}

/** Whether a figure was given, or is one step from those given: a sum, difference, share or multiple. */
export function isSupported({ value, unit }: Figure, { figures, counts }: Support): boolean {
  const alike = figures.filter((it) => it.unit === unit || [it.unit, unit].includes("either"));
  const given = [...new Set(alike.map((it) => it.value))];
  if (given.some((exact) => isRounding(value, exact, ROUNDING.given))) return true;
  const terms = given.slice(-MOST_TERMS);
  return terms.some((a, at) =>
    [
      ...counts.flatMap((count) => [a * count, a / count]),
      ...terms.slice(0, at).flatMap((b) => [a + b, Math.abs(a - b)]),
    ].some((exact) => isRounding(value, exact, ROUNDING.worked)),
  );
}
