import * as z from "zod/mini";
import { CABINS } from "./cabin";

function codeSchema(pattern: RegExp, message: string): z.ZodMiniString<string> {
  return z.string(message).check(z.trim(), z.toUpperCase(), z.regex(pattern, message));
}

export const placeCodeSchema = codeSchema(
  /^[A-Z]{3}$/,
  "Use a three-letter airport or city code, such as SYD",
);

export const airlineCodeSchema = codeSchema(
  /^[A-Z0-9]{2}$/,
  "Use a two-character airline code, such as QF",
);

const DATE_ERROR = "Use a real date, written yyyy-MM-dd";

/** A year that starts with 0 is a slip, and PostgreSQL has no year 0000. */
export const plainDateSchema = z.iso.date(DATE_ERROR).check(z.regex(/^[^0]/, DATE_ERROR));

export const cabinSchema = z.enum(CABINS, `Use one of ${CABINS.join(", ")}`);

export function wholeNumberSchema(min: number, max: number): z.ZodMiniNumberFormat {
  const message = `Use a whole number from ${min} to ${max}`;
  return z.int(message).check(z.gte(min, message), z.lte(max, message));
}
