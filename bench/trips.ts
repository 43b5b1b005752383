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
export function familyTrips(daysAhead: number, nights = 14): FamilyTrip[] {
  const departDate = addDays(new Date().toISOString().slice(0, 10), daysAhead);
  const returnDate = addDays(departDate, nights);
  return ROUTES.map(([from, to]) => ({ from, to, departDate, returnDate, adults: 2, children: 2 }));
}

/** The same returns on 1,500 pairs of dates: more than any cache in the server holds. */
export function variedTrips(): FamilyTrip[] {
  const stays = [7, 10, 14, 17, 21];
  return stays.flatMap((nights) =>
    Array.from({ length: 300 }, (_, day) => familyTrips(30 + day, nights)).flat(),
  );
}
