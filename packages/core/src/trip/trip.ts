import * as z from "zod/mini";
import { cabinSchema, placeCodeSchema, plainDateSchema, wholeNumberSchema } from "./fields";
import { MAX_BAGS_EACH, MAX_SEATED } from "./limits";
import { seatedCount } from "./party";

function countSchema(min: number, max: number): z.ZodMiniDefault<z.ZodMiniNumberFormat> {
  return z._default(wholeNumberSchema(min, max), min);
}

/** Checks a trip's shape. Whether its places exist and its dates are in reach needs more than this. */
export const tripSchema = z
  .object({
    from: placeCodeSchema,
    to: placeCodeSchema,
    departDate: plainDateSchema,
    returnDate: z.optional(plainDateSchema),
    adults: countSchema(1, MAX_SEATED),
    children: countSchema(0, MAX_SEATED - 1),
    infants: countSchema(0, MAX_SEATED),
    cabin: z._default(cabinSchema, "economy"),
    /** Checked bags for each seated traveller. */
    bags: countSchema(0, MAX_BAGS_EACH),
    directOnly: z._default(z.boolean("Use true or false"), false),
  })
  .check(
    z.refine((trip) => trip.from !== trip.to, {
      path: ["to"],
      error: "Choose a destination that differs from the origin",
    }),
    z.refine((trip) => !trip.returnDate || trip.returnDate >= trip.departDate, {
      path: ["returnDate"],
      error: "The return cannot be before the departure",
    }),
    z.refine((trip) => seatedCount(trip) <= MAX_SEATED, {
      path: ["children"],
      error: `A search seats at most ${MAX_SEATED} adults and children`,
    }),
    z.refine((trip) => trip.infants <= trip.adults, {
      path: ["infants"],
      error: "Each infant needs an adult's lap",
    }),
  );

export type Trip = z.output<typeof tripSchema>;
