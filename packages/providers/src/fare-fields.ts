import type { Cabin } from "@flights/core/trip/cabin";
import { z } from "zod";

export const MAX_SEGMENTS = 8;
/** Far longer than any one flight. */
export const MAX_FLIGHT_MINS = 48 * 60;
const MAX_DOLLARS = 1_000_000;

/** Providers do not document their words for cabins, so these are read loosely. */
const CABIN_PATTERNS: [RegExp, Cabin][] = [
  [/premium|^w$/i, "premium_economy"],
  [/economy|^m$/i, "economy"],
  [/business|^c$/i, "business"],
  [/first|^f$/i, "first"],
];

export const cabinSchema = z
  .string()
  .transform((text) => CABIN_PATTERNS.find(([pattern]) => pattern.test(text))?.[1])
  .optional()
  .catch(undefined);

export const nameSchema = z
  .string()
  .trim()
  .regex(/^\P{C}{1,100}$/u)
  .optional()
  .catch(undefined);

/** A time with an offset would mean that the format has changed, so it is not accepted. */
export const localTimeSchema = z.iso
  .datetime({ local: true })
  .refine((time) => !time.endsWith("Z"))
  .transform((time) => time.slice(0, 16));

export const priceSchema = z.number().min(1).max(MAX_DOLLARS);
