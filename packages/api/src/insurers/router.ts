import { sheetFileSchema } from "../admin/sheets/sheet";
import { adminProcedure, publicProcedure, router } from "../trpc";
import { figuresSchema, insurerSchema } from "./schemas";

export const insurersRouter = router({
  figures: publicProcedure.query(({ ctx }) => ctx.services.insurers.figures()),
});

/** Served as `admin.insurers`. */
export const insurersAdminRouter = router({
  list: adminProcedure.query(({ ctx }) => ctx.services.insurers.figures()),
  save: adminProcedure
    .input(figuresSchema)
    .mutation(({ ctx, input }) => ctx.services.insurers.save(ctx.actor, input)),
  delete: adminProcedure
    .input(insurerSchema)
    .mutation(({ ctx, input }) => ctx.services.insurers.delete(ctx.actor, input.insurer)),
  export: adminProcedure.query(({ ctx }) => ctx.services.insurers.export()),
  import: adminProcedure
    .input(sheetFileSchema)
    .mutation(({ ctx, input }) => ctx.services.insurers.import(ctx.actor, input.file)),
});
