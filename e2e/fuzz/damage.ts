import * as fc from "fast-check";

/** Stands for nesting too deep for JSON.stringify, until `toJson` writes it out. */
const DEEP = "(deeply nested)";
const DEPTH = 20_000;

/** Longer than a PostgreSQL index allows, and it does not compress. */
const NOISE = Array.from({ length: 300 }, (_, n) => Bun.hash(`${n}`).toString(36)).join("");

const INHERITED_NAMES = ["__proto__", "constructor", "toString", "hasOwnProperty"];
const ODD_CHARACTERS = [
  ..."\0\n\t%_\\'\"<&;,/?#@ ß😀\u202e\ufeff",
  "\ud800",
  "\udfff",
  "%00",
  "%zz",
];

const ODD_TEXTS = [
  ...INHERITED_NAMES,
  ...["", " ", "\0", "\ud800", "null", "NaN", "-1", "0", "1e99", "2147483648", "1.5", "ZZZ"],
  ...[NOISE, "😀".repeat(99), `a${"😀".repeat(999)}`, "x".repeat(70_000)],
];

const ODD_DAYS = [
  ...["0000-01-01", "0001-01-01", "0099-12-31", "1899-12-31", "1969-12-31", "9999-12-31"],
  ...["2024-02-29", "2027-02-29", "2028-02-29", "2027-13-01", "2026-12-24", "2028-12-25"],
];

const ODD_NUMBERS = [
  ...[0, -1, 0.5, 1e-9, 32_768, 2 ** 31 - 1, 2 ** 31, -(2 ** 31) - 1],
  ...[Number.MAX_SAFE_INTEGER, 1e21, Number.MAX_VALUE, -Number.MAX_VALUE],
];

const anyOddValue = fc.oneof(
  fc.constantFrom<unknown>(null, undefined, true, [], {}, [null], [[]], DEEP),
  fc.constantFrom(...ODD_TEXTS, ...ODD_NUMBERS),
);

export function damagedText(text: string): fc.Arbitrary<string> {
  const spliced = fc
    .tuple(fc.nat(text.length), fc.constantFrom(...ODD_CHARACTERS, "\0", "\ud800", NOISE))
    .map(([at, odd]) => text.slice(0, at) + odd + text.slice(at));
  const anyText = fc.oneof(spliced, fc.constantFrom(...ODD_TEXTS));
  const day = /^\d{4}-\d\d(-\d\d)?/.exec(text)?.[0];
  if (!day) return anyText;
  const moved = fc.constantFrom(...ODD_DAYS).map((odd) => odd.slice(0, day.length));
  return fc.oneof(
    anyText,
    ...Array(3).fill(moved.map((odd) => odd + text.slice(day.length))),
  ) as fc.Arbitrary<string>;
}

function damagedContainer(value: object): fc.Arbitrary<unknown> {
  if (Array.isArray(value)) {
    return fc.constantFrom([], [...value, ...value], Array(300).fill(value[0]), value.toReversed());
  }
  return fc
    .tuple(fc.constantFrom(...INHERITED_NAMES, "\0", "\ud800"), anyOddValue)
    .map((entry) => Object.fromEntries([...Object.entries(value), entry]));
}

/** Most often of the same type, since only that gets far. */
function replacementFor(value: unknown): fc.Arbitrary<unknown> {
  let alike: fc.Arbitrary<unknown> = anyOddValue;
  if (typeof value === "string") alike = damagedText(value);
  if (typeof value === "number") alike = fc.constantFrom(...ODD_NUMBERS);
  if (typeof value === "object" && value) alike = damagedContainer(value);
  return fc.oneof({ arbitrary: alike, weight: 3 }, { arbitrary: anyOddValue, weight: 1 });
}

function* placesIn(value: unknown, path: string[] = []): Generator<[string[], unknown]> {
  yield [path, value];
  if (typeof value !== "object" || !value) return;
  for (const [key, inner] of Object.entries(value)) yield* placesIn(inner, [...path, key]);
}

function replaceAt(value: unknown, [key, ...rest]: string[], replacement: unknown): unknown {
  if (key === undefined) return replacement;
  const entries = Object.entries(value as object).map(([name, inner]) => [
    name,
    name === key ? replaceAt(inner, rest, replacement) : inner,
  ]);
  return Array.isArray(value) ? entries.map(([, inner]) => inner) : Object.fromEntries(entries);
}

export function toJson(value: unknown): string {
  const json = JSON.stringify(value) ?? "";
  return json.replaceAll(`"${DEEP}"`, "[".repeat(DEPTH) + "]".repeat(DEPTH));
}

export interface Damaged {
  text: string;
  /** What was done, for the report. */
  change: string;
}

/** The value as JSON, with one part replaced. A field is no likelier for being in many rows. */
export function damagedJson(value: unknown): fc.Arbitrary<Damaged> {
  const fields = Map.groupBy(placesIn(value), ([path]) => path.join().replace(/\d+/g, ""));
  return fc
    .constantFrom(...fields.values())
    .chain((places) => fc.constantFrom(...places))
    .chain(([path, old]) =>
      replacementFor(old).map((replacement) => ({
        text: toJson(replaceAt(value, path, replacement)),
        change: `${path.join(".")} = ${JSON.stringify(replacement)}`,
      })),
    );
}

/** The file with one cell replaced, or cut short. */
export function damagedCsv(csv: string): fc.Arbitrary<Damaged> {
  const cells = [...csv.matchAll(/[^,\r\n]+/g)];
  const replaced = fc.constantFrom(...cells).chain(({ 0: old, index }) =>
    fc.oneof(damagedText(old), fc.constantFrom(...ODD_NUMBERS).map(String)).map((cell) => ({
      text: csv.slice(0, index) + cell + csv.slice(index + old.length),
      change: `${old} at ${index} = ${JSON.stringify(cell)}`,
    })),
  );
  return fc.oneof({ arbitrary: replaced, weight: 9 }, { arbitrary: cutShort(csv), weight: 1 });
}

/** A provider's reply, whether that is JSON, a stream of JSON events or CSV. */
export function damagedReply(body: string): fc.Arbitrary<Damaged> {
  const pieces = /^[[{]/.test(body) ? [body] : (body.match(/(?<=^data: )\{.*/gm) ?? []);
  if (pieces.length === 0) return damagedCsv(body);
  const replaced = fc.constantFrom(...pieces).chain((piece) =>
    damagedJson(JSON.parse(piece)).map(({ text, change }) => ({
      text: body.replace(piece, () => text),
      change,
    })),
  );
  return fc.oneof({ arbitrary: replaced, weight: 19 }, { arbitrary: cutShort(body), weight: 1 });
}

function cutShort(text: string): fc.Arbitrary<Damaged> {
  return fc.nat(text.length).map((at) => ({ text: text.slice(0, at), change: `cut at ${at}` }));
}

const SIGNED_FIELDS = /offset|\b(lat|lon)$|change|difference|saving/i;
const LARGEST_FIGURE = 1e9;

/** The fields of a result that no traveller should be shown. */
export function absurdFigures(result: unknown): string[] {
  return [...placesIn(result)].flatMap(([path, value]) => {
    const least = SIGNED_FIELDS.test(path.join()) ? -LARGEST_FIGURE : 0;
    const isAbsurd =
      (typeof value === "number" && !(value >= least && value <= LARGEST_FIGURE)) ||
      (value instanceof Date && Number.isNaN(value.getTime()));
    return isAbsurd ? [`${path.join(".").replace(/\d+/g, "n")} is absurd`] : [];
  });
}
