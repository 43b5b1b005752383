import { describeDestination } from "@flights/core/packing/describe-destination";
import { sheetFileSchema } from "../admin/sheets/sheet";
import { adminProcedure, publicProcedure, router } from "../trpc";
import { destinationQuerySchema, itemChangeSchema, itemKeySchema } from "./schemas";

export const shopRouter = router({
  items: publicProcedure.query(({ ctx }) => ctx.services.shop.catalogue()),
  destination: publicProcedure
    .input(destinationQuerySchema)
    .query(({ input }) => describeDestination(input.to, input.from)),
});

/** Served as `admin.shop`. */
export const shopAdminRouter = router({
  list: adminProcedure.query(({ ctx }) => ctx.services.shop.list()),
  save: adminProcedure
    .input(itemChangeSchema)
    .mutation(({ ctx, input }) => ctx.services.shop.save(ctx.actor, input)),
  delete: adminProcedure
    .input(itemKeySchema)
    .mutation(({ ctx, input }) => ctx.services.shop.delete(ctx.actor, input.name)),
  export: adminProcedure.query(({ ctx }) => ctx.services.shop.export()),
  import: adminProcedure
    .input(sheetFileSchema)
    .mutation(({ ctx, input }) => ctx.services.shop.import(ctx.actor, input.file)),
});
