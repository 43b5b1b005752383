import { feedbackSchema } from "@flights/core/feedback/feedback";
import { z } from "zod";
import { idSchema, pageSchema } from "../admin/schemas";
import { adminProcedure, publicProcedure, router } from "../trpc";

const done = z.boolean("Use true or false");

export const feedbackRouter = router({
  send: publicProcedure.input(feedbackSchema).mutation(async ({ ctx, input }) => {
    const userId = (await ctx.signedIn())?.user.id;
    return ctx.services.feedback.send(input, { visitor: ctx.visitor, userId });
  }),
});

/** Served as `admin.feedback`. */
export const feedbackAdminRouter = router({
  list: adminProcedure
    .input(pageSchema.extend({ done: done.default(false) }).prefault({}))
    .query(({ ctx, input }) => ctx.services.feedback.list(input)),
  setDone: adminProcedure
    .input(idSchema.extend({ done }))
    .mutation(({ ctx, input }) => ctx.services.feedback.setDone(input.id, input.done)),
  delete: adminProcedure
    .input(idSchema)
    .mutation(({ ctx, input }) => ctx.services.feedback.delete(ctx.actor, input.id)),
});
