import { COUNT, readCount } from "./numbers";

const MONTHS_A_YEAR = 12;
const GROWN_UP = 18;

const AGE = `${COUNT}(?: ?(?:months?|mths?))?`;
const AGES = `${AGE}(?:(?:,? and |, ?| ?& ?)${AGE})*`;
/** In "aged 4 and 9, 3 May" or "aged 4, 2 adults", the last number is not an age. */
const NOT_AN_AGE = String.raw`[/\d]|[ -](?:adult|bab|infant|teen|bag|checked|way|week|night|day|fortnight|jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec)`;
const AGE_PHRASE = new RegExp(
  String.raw`\b(?:aged?|ages) (${AGES})\b(?!${NOT_AN_AGE})` +
    String.raw`|(?<=\b(?:kids?|child|children) )\((${AGES})\)` +
    String.raw`|\b((?:${COUNT} and )?${COUNT})[ -]?(?:(?:year|yr|(month|mth))s?[ -]olds?|yo)\b`,
  "g",
);
const EACH_AGE = new RegExp(String.raw`\b(${COUNT})(?: ?(m)|\b)`, "g");

export interface AgesRead {
  /** In years, of those under 18. */
  ages: number[];
  /** The text without them, so that an 18 month old is not an 18-month trip. */
  rest: string;
}

/** Reads "aged 4 and 9", "kids (3, 5)" or "our 18 month old", in lower case. */
export function readAges(text: string): AgesRead {
  const ages = [...text.matchAll(AGE_PHRASE)].flatMap(([, aged, bracketed, old = "", inMonths]) =>
    [...(aged ?? bracketed ?? old).matchAll(EACH_AGE)].map(
      ([, count = "", months]) => readCount(count) / (months || inMonths ? MONTHS_A_YEAR : 1),
    ),
  );
  const each = ages.length === 1 && /\btwins\b/.test(text) ? [...ages, ...ages] : ages;
  return { ages: each.filter((age) => age < GROWN_UP), rest: text.replace(AGE_PHRASE, "_") };
}
