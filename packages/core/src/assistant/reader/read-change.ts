import { addDays } from "../../time/plain-date";
import { COUNT, readCount } from "./numbers";
import { readAges } from "./read-ages";
import { readJoiners } from "./read-party";
import type { Reading } from "./read-question";

const BY = `\\b(${COUNT}) (day|night|week)s?`;
const MOVED = new RegExp(`\\b(${COUNT}) (week)s? (earlier|later)\\b`);
const STRETCHED = new RegExp(`${BY} (longer|more|shorter|less)\\b`);
const REVERSED = /\b(other (way a?round|direction)|in reverse|opposite direction)\b/;
const JOINING =
  /\b(add|another|as well|(more|extra) (adult|child|kid|infant|bab|person|people)\w*)\b/;

function daysIn(pattern: RegExp, text: string): number {
  const [, count, unit, direction = ""] = text.match(pattern) ?? [];
  const sign = /earlier|shorter|less/.test(direction) ? -1 : 1;
  return count ? sign * readCount(count) * (unit === "week" ? 7 : 1) : 0;
}

/** What a follow-up says in terms of the trip so far: "a week later", "add a baby". In lower case. */
export function readChange(text: string, trip: Reading): Reading {
  const { from, to, departDate, returnDate, nights, party } = trip;
  if (from && to && REVERSED.test(text)) return { from: to, to: from };

  const [moved, stretched] = [daysIn(MOVED, text), daysIn(STRETCHED, text)];
  if (departDate && (moved || stretched)) {
    return {
      departDate: addDays(departDate, moved),
      returnDate: returnDate && addDays(returnDate, moved + stretched),
      nights: nights && nights + stretched,
    };
  }

  const { ages, rest } = readAges(text);
  const joiners = to && JOINING.test(text) ? readJoiners(rest, ages) : undefined;
  if (!joiners) return {};
  const { adults = 1, children = 0, infants = 0 } = party ?? {};
  return {
    party: {
      adults: adults + joiners.adults,
      children: children + joiners.children,
      infants: infants + joiners.infants,
      isGuess: true,
    },
  };
}
