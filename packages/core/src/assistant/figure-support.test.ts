import { expect, test } from "bun:test";
import { isSupported, travellersSupport, withToolResult } from "./figure-support";
import { figuresIn } from "./figures";

test.each([
  ["$1,200–$1,500.", "1200 dollars,1500 dollars"],
  ["A$90-120 or AUD 75", "90 dollars,120 dollars,75 dollars"],
  ["about 600 dollars, or **US\\$1.2k**", "600 dollars,1200 dollars"],
  ["72,400–90,000 Qatar Avios", "72400 points,90000 points"],
  ["60-80k Qantas Frequent Flyer points", "60000 points,80000 points"],
  ["1.2 million miles, 9200pts", "1200000 points,9200 points"],
  ["| Qantas | 72,400 | $310 |", "72400 either,310 dollars"],
  ["2 adults on 10 April 2027, 9h 45m, QF25, 7,800 km", ""],
  ["2 adults need points, so fly in 2027 with points", ""],
])("the figures in %p", (text, expected) => {
  expect(
    figuresIn(text)
      .map(({ value, unit }) => `${value} ${unit}`)
      .join(),
  ).toBe(expected);
});

const SUPPORT = withToolResult(
  travellersSupport("We have 240k points and want to pay under 2750"),
  { target: 333 },
  {
    fare: "$3,651 total for 3, $1,217 each (live fare)",
    reward: "108,600 Qantas points plus about $465 in taxes, total for 3",
    watchFor: "a fare of $333",
  },
);

test.each([
  ["a tool's figure", "$1,217", true],
  ["one rounded", "about $1,200, under $3,700 or 109k points", true],
  ["a share", "36,200 points and $155 each", true],
  ["a multiple", "217,200 points return", true],
  ["a difference", "you save $3,186 and keep 131,400 points", true],
  ["the traveller's own", "$2,750 or 240,000 points", true],
  ["a figure in a table", "| 108,600 |", true],
  ["an invented fare", "$899", false],
  ["a near miss", "$1,249", false],
  ["too coarse a rounding", "$1,000", false],
  ["dollars given as points", "3,651 points", false],
  ["an invented figure in a table", "| 55,000 |", false],
  ["the model's own figure, echoed by a tool", "$333", false],
])("%s: %p", (_, text, expected) => {
  const verdicts = figuresIn(text).map((figure) => isSupported(figure, SUPPORT));
  expect(new Set(verdicts)).toEqual(new Set([expected]));
});
