import type { AustralianState } from "../places/australian-states";
import type { PlainDate } from "./plain-date";
import { SCHOOL_TERMS, STATES, type Term } from "./school-terms";

/** Whether government schools are on holiday in any state or territory. */
export function isSchoolHoliday(date: PlainDate): boolean {
  return STATES.some((state) => isSchoolHolidayIn(state, date));
}

/** For a year that we do not hold, a day counts if it is a holiday in any year that we do. */
export function isSchoolHolidayIn(state: AustralianState, date: PlainDate): boolean {
  const years = SCHOOL_TERMS[state];
  const terms = years[date.slice(0, 4)];
  const day = date.slice(5);
  if (terms) return isOutOfTerm(day, terms);
  return Object.values(years).some((usualTerms) => isOutOfTerm(day, usualTerms));
}

function isOutOfTerm(day: string, terms: readonly Term[]): boolean {
  return !terms.some(([first, last]) => first <= day && day <= last);
}
