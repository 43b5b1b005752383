import * as z from "zod/mini";
import { cabinSchema, placeCodeSchema } from "../trip/fields";

const MONTH_MESSAGE = "Use a real month, written yyyy-MM";

export const seatMonthSchema = z.object({
  from: placeCodeSchema,
  to: placeCodeSchema,
  month: z.string(MONTH_MESSAGE).check(z.regex(/^2\d{3}-(0[1-9]|1[0-2])$/, MONTH_MESSAGE)),
  cabin: z._default(cabinSchema, "economy"),
});

export type SeatMonth = z.output<typeof seatMonthSchema>;
