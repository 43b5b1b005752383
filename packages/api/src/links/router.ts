import { sheetFileSchema } from "../admin/sheets/sheet";
import { adminProcedure, publicProcedure, router } from "../trpc";
import { fallbackChangeSchema, fallbackKeySchema, linkKeySchema, linkSchema } from "./schemas";

export const linksRouter = router({
  tracked: publicProcedure.query(({ ctx }) => ctx.services.links.tracked()),
});

/** Served as `admin.links`. */
export const linksAdminRouter = router({
  list: adminProcedure.query(({ ctx }) => ctx.services.links.manage.list()),
  create: adminProcedure
    .input(linkSchema)
    .mutation(({ ctx, input }) => ctx.services.links.manage.create(ctx.actor, input)),
  update: adminProcedure
    .input(linkSchema)
    .mutation(({ ctx, input }) => ctx.services.links.manage.update(ctx.actor, input)),
  delete: adminProcedure
    .input(linkKeySchema)
    .mutation(({ ctx, input }) => ctx.services.links.manage.delete(ctx.actor, input.code)),
  export: adminProcedure.query(({ ctx }) => ctx.services.links.manage.export()),
  import: adminProcedure
    .input(sheetFileSchema)
    .mutation(({ ctx, input }) => ctx.services.links.manage.import(ctx.actor, input.file)),
});

/** Served as `admin.fallbacks`. */
export const fallbacksAdminRouter = router({
  save: adminProcedure
    .input(fallbackChangeSchema)
    .mutation(({ ctx, input }) => ctx.services.links.fallbacks.save(ctx.actor, input)),
  delete: adminProcedure
    .input(fallbackKeySchema)
    .mutation(({ ctx, input }) => ctx.services.links.fallbacks.delete(ctx.actor, input)),
  export: adminProcedure.query(({ ctx }) => ctx.services.links.fallbacks.export()),
  import: adminProcedure
    .input(sheetFileSchema)
    .mutation(({ ctx, input }) => ctx.services.links.fallbacks.import(ctx.actor, input.file)),
});
