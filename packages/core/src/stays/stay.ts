import * as z from "zod/mini";
import { countOf } from "../format/words";
import { daysBetween, type PlainDate } from "../time/plain-date";
import { plainDateSchema, wholeNumberSchema } from "../trip/fields";
import { MAX_SEATED } from "../trip/limits";
import { describeParty, type Party } from "../trip/party";

export const MAX_NIGHTS = 30;
export const MAX_CHILD_AGE = 17;
export const MAX_PLACE_LENGTH = 100;

export interface Guests {
  adults: number;
  childAges: number[];
}

export interface Stay extends Guests {
  /** A city, an area or a hotel, in the traveller's words. */
  place: string;
  checkIn: PlainDate;
  checkOut: PlainDate;
  rooms: number;
}

export function nightsOf({ checkIn, checkOut }: Pick<Stay, "checkIn" | "checkOut">): number {
  return daysBetween(checkIn, checkOut);
}

export const staySchema = z
  .object({
    place: z
      .string("Say where you are staying")
      .check(
        z.trim(),
        z.minLength(1, "Say where you are staying"),
        z.maxLength(MAX_PLACE_LENGTH, `Use at most ${MAX_PLACE_LENGTH} characters`),
        z.regex(/^[^\p{Cc}\p{Cs}]*$/u, "Use one line of ordinary text"),
      ),
    checkIn: plainDateSchema,
    checkOut: plainDateSchema,
    adults: z._default(wholeNumberSchema(1, MAX_SEATED), 1),
    childAges: z._default(
      z
        .array(wholeNumberSchema(0, MAX_CHILD_AGE))
        .check(z.maxLength(MAX_SEATED, `Give at most ${MAX_SEATED} children`)),
      [],
    ),
    rooms: z._default(wholeNumberSchema(1, MAX_SEATED), 1),
  })
  .check(
    z.refine((stay) => nightsOf(stay) >= 1 && nightsOf(stay) <= MAX_NIGHTS, {
      path: ["checkOut"],
      error: `Check out 1 to ${MAX_NIGHTS} nights after checking in`,
    }),
    z.refine((stay) => stay.rooms <= stay.adults, {
      path: ["rooms"],
      error: "Each room needs an adult",
    }),
  );

/** The most that any room holds when guests are spread evenly, with the oldest children. */
export function fullestRoom({ adults, childAges, rooms }: Stay): Guests {
  const guests = Math.ceil((adults + childAges.length) / rooms);
  const roomAdults = Math.ceil(adults / rooms);
  return {
    adults: roomAdults,
    childAges: childAges.toSorted((a, b) => b - a).slice(0, guests - roomAdults),
  };
}

/** The same people, as an airline counts them. */
export function partyOf({ adults, childAges }: Guests): Party {
  const infants = childAges.filter((age) => age < 2).length;
  const teenagers = childAges.filter((age) => age >= 12).length;
  return { adults: adults + teenagers, children: childAges.length - teenagers - infants, infants };
}

export function describeGuests({ adults, childAges }: Guests): string {
  return describeParty({ adults, children: childAges.length, infants: 0 });
}

/** "7 nights · 2 adults, 1 child · 1 room". */
export function describeStay(stay: Stay): string {
  const nights = countOf(nightsOf(stay), "night");
  return `${nights} · ${describeGuests(stay)} · ${countOf(stay.rooms, "room")}`;
}
