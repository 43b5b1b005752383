import { publicProcedure, router } from "../trpc";
import { quoteRequestSchema } from "./quote-request";

export const awardsRouter = router({
  quote: publicProcedure
    .input(quoteRequestSchema)
    .query(({ ctx, input }) => ctx.services.awards.quote(input)),
  transfers: publicProcedure.query(({ ctx }) => ctx.services.awards.transfers()),
  editions: publicProcedure.query(({ ctx }) => ctx.services.awards.editions()),
});
