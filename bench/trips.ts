import { addDays } from "@flights/core/time/plain-date";

const ROUTES = [
  ["SYD", "TYO"],
  ["MEL", "LON"],
  ["WGA", "AKL"],
  ["SYD", "MEL"],
] as const;

export interface FamilyTrip {
  from: string;
  to: string;
  departDate: string;
  returnDate: string;
  adults: number;
  children: number;
}

/** Returns for a family of four: medium haul, long haul, regional and domestic. */
export function familyTrips(daysAhead: number): FamilyTrip[] {
  const departDate = addDays(new Date().toISOString().slice(0, 10), daysAhead);
  const returnDate = addDays(departDate, 14);
  return ROUTES.map(([from, to]) => ({ from, to, departDate, returnDate, adults: 2, children: 2 }));
}
