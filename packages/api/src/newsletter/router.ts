import { emailSchema } from "@flights/core/accounts/address";
import { z } from "zod";
import { idSchema, userQuerySchema } from "../admin/schemas";
import { knownPlaceSchema } from "../fares/schemas";
import { adminProcedure, publicProcedure, router } from "../trpc";

const homeSchema = z.object({
  homeAirport: z.preprocess((code) => code || null, knownPlaceSchema.nullable()).default(null),
});
const linkSchema = z.object({ token: z.string("Give the token from the link") });

export const newsletterRouter = router({
  subscribe: publicProcedure
    .input(homeSchema.extend({ email: emailSchema }))
    .mutation(({ ctx, input }) => ctx.services.newsletter.subscribe(input, ctx.visitor)),
  confirm: publicProcedure
    .input(linkSchema)
    .mutation(({ ctx, input }) => ctx.services.newsletter.confirm(input.token)),
  unsubscribe: publicProcedure
    .input(linkSchema)
    .mutation(({ ctx, input }) => ctx.services.newsletter.unsubscribe(input.token)),
});

/** Served as `admin.newsletter`. */
export const newsletterAdminRouter = router({
  list: adminProcedure
    .input(userQuerySchema.prefault({}))
    .query(({ ctx, input }) => ctx.services.newsletter.manage.list(input)),
  remove: adminProcedure
    .input(idSchema)
    .mutation(({ ctx, input }) => ctx.services.newsletter.manage.remove(ctx.actor, input.id)),
  export: adminProcedure.mutation(({ ctx }) => ctx.services.newsletter.manage.exportCsv(ctx.actor)),
  preview: adminProcedure
    .input(homeSchema.prefault({}))
    .query(({ ctx, input }) => ctx.services.newsletter.manage.preview(input.homeAirport)),
});
