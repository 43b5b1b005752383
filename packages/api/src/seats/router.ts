import { seatMonthSchema } from "@flights/core/seats/seat-month";
import { tripSchema } from "@flights/core/trip/trip";
import { publicProcedure, router } from "../trpc";

export const seatsRouter = router({
  access: publicProcedure.query(({ ctx }) => ctx.services.seats.access(ctx)),
  trip: publicProcedure
    .input(tripSchema)
    .query(({ ctx, input }) => ctx.services.seats.trip(input, ctx)),
  month: publicProcedure
    .input(seatMonthSchema)
    .query(({ ctx, input }) => ctx.services.seats.month(input, ctx)),
});
