import { idSchema, pageSchema } from "../admin/schemas";
import { adminProcedure, publicProcedure, router } from "../trpc";
import { dealQuerySchema, fareChangeSchema, fareEntrySchema } from "./schemas";

export const faresRouter = router({
  list: publicProcedure
    .input(dealQuerySchema.prefault({}))
    .query(({ ctx, input }) => ctx.services.fares.list(input)),
});

/** Served as `admin.fares`. */
export const enteredFaresRouter = router({
  list: adminProcedure
    .input(pageSchema.prefault({}))
    .query(({ ctx, input }) => ctx.services.fares.manage.list(input.page)),
  create: adminProcedure
    .input(fareEntrySchema)
    .mutation(({ ctx, input }) => ctx.services.fares.manage.create(ctx.actor, input)),
  update: adminProcedure
    .input(fareChangeSchema)
    .mutation(({ ctx, input }) => ctx.services.fares.manage.update(ctx.actor, input)),
  end: adminProcedure
    .input(idSchema)
    .mutation(({ ctx, input }) => ctx.services.fares.manage.end(ctx.actor, input.id)),
  delete: adminProcedure
    .input(idSchema)
    .mutation(({ ctx, input }) => ctx.services.fares.manage.delete(ctx.actor, input.id)),
});
