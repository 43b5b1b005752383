import { seatMonthSchema } from "@flights/core/seats/seat-month";
import { HOLIDAY_REGIONS } from "@flights/core/time/holidays";
import { tripSchema } from "@flights/core/trip/trip";
import { z } from "zod";
import { publicProcedure, router } from "../trpc";

const REGION_MESSAGE = `Use one of ${HOLIDAY_REGIONS.join(", ")}`;

const monthSchema = z.object({ month: z.optional(seatMonthSchema.shape.month) });
const regionSchema = z.object({
  region: z
    .string(REGION_MESSAGE)
    .trim()
    .toUpperCase()
    .pipe(z.enum(HOLIDAY_REGIONS, REGION_MESSAGE)),
});

export const datesRouter = router({
  known: publicProcedure
    .input(tripSchema)
    .input(monthSchema)
    .query(({ ctx, input: { month, ...trip } }) => ctx.services.dates.known(trip, month)),
  check: publicProcedure
    .input(tripSchema)
    .query(({ ctx, input }) => ctx.services.dates.check(input, ctx.visitor)),
  nearby: publicProcedure
    .input(tripSchema)
    .query(({ ctx, input }) => ctx.services.dates.nearby(input, ctx.visitor)),
  holidays: publicProcedure
    .input(regionSchema)
    .query(({ ctx, input }) => ctx.services.dates.holidays(input.region)),
});
