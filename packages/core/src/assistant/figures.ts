/** "either" is a figure such as 72,400 in a table, whose unit is not beside it. */
export type Unit = "dollars" | "points" | "either";

export interface Figure {
  value: number;
  unit: Unit;
  /** As written, with the rest of its range. */
  text: string;
}

const NUMBER = String.raw`(?<![\d.]|\d,)\d+(?:,\d{3})*(?:\.\d+)?(?:[km]\b| (?:thousand|grand|million)\b)?`;
const SIGN = String.raw`(?:(?:\b[a-z]{1,2})?\$|[€£¥]|\b(?:AUD|USD|NZD)) ?`;
const RANGE = `(?:(${NUMBER}) ?(?:[–-]|to) ?)?(${NUMBER})`;
const MEASURES = "km|kilomet|met(?:re|er)|f(?:ee)?t|people|passengers|flights|routes|airports";

/** In order of precedence: what one has matched, the next cannot. */
const PATTERNS: [Unit, string][] = [
  ["dollars", `${SIGN}(${NUMBER})(?:[–-](${NUMBER}))?`],
  ["dollars", String.raw`${RANGE} ?(?:(?:Australian|Aussie) )?(?:dollars|bucks|AUD|USD|NZD)\b`],
  [
    "points",
    String.raw`${RANGE} ?(?:(?!(?:in|on|with|using|for|and|or|the|your)\b)[a-z]+ ){0,3}(?:points|pts|miles|avios)\b`,
  ],
  ["either", String.raw`\b(\d{1,3}(?:,\d{3})+|\d+(?:\.\d+)?(?:k| grand))\b(?! ?(?:${MEASURES}))`],
];
const FIGURE = new RegExp(PATTERNS.map(([, pattern]) => `(?:${pattern})`).join("|"), "gi");
/** The unit of each of `FIGURE`'s groups. */
const GROUP_UNITS = PATTERNS.flatMap(([unit]) => (unit === "either" ? [unit] : [unit, unit]));

/** No reward is this cheap, so "2 adults need points" names no figure. */
const FEWEST_POINTS = 100;

function readAmount(text: string): number {
  const scale = /(m|million)$/i.test(text) ? 1e6 : /[a-z]$/i.test(text) ? 1000 : 1;
  return Number.parseFloat(text.replaceAll(",", "")) * scale;
}

/** Each amount of money or points that a text gives in digits. Markdown's emphasis is ignored. */
export function figuresIn(markdown: string): Figure[] {
  const plain = markdown.replace(/[*_`\\]/g, "").replace(/[^\S\n]+/g, " ");
  return [...plain.matchAll(FIGURE)].flatMap(([text, ...groups]) => {
    // In "60-80k", both ends are thousands.
    const scale = /^[\d.]+ ?(?:[–-]|to) ?[\d.]+k/i.test(text.replace(/^\D+/, "")) ? 1000 : 1;
    return GROUP_UNITS.flatMap((unit, at) => {
      const amount = groups[at];
      if (!amount) return [];
      const value = readAmount(amount) * (/\d$/.test(amount) ? scale : 1);
      return unit === "points" && value < FEWEST_POINTS ? [] : { value, unit, text };
    });
  });
}

/** Every number, since travellers write "under 700" and mean dollars. */
export function numbersIn(text: string): number[] {
  return (text.match(new RegExp(NUMBER, "gi")) ?? []).map(readAmount);
}
