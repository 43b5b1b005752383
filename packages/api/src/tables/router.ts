import { z } from "zod";
import { sheetFileSchema } from "../admin/sheets/sheet";
import { adminProcedure, router } from "../trpc";
import {
  editionKeySchema,
  exportedSchema,
  exportRequestSchema,
  previewsSchema,
  tableListSchema,
} from "./schemas";

/** Served as `admin.tables`. */
export const tablesAdminRouter = router({
  list: adminProcedure.output(tableListSchema).query(({ ctx }) => ctx.services.tables.list()),
  export: adminProcedure
    .input(exportRequestSchema)
    .output(exportedSchema)
    .query(({ ctx, input }) => ctx.services.tables.export(input.name)),
  /** It changes nothing, but a file is too long for a query's address. */
  check: adminProcedure
    .input(sheetFileSchema)
    .output(previewsSchema)
    .mutation(({ ctx, input }) => ctx.services.tables.check(input.file)),
  add: adminProcedure
    .input(sheetFileSchema)
    .output(previewsSchema)
    .mutation(({ ctx, input }) => ctx.services.tables.add(ctx.actor, input.file)),
  remove: adminProcedure
    .input(editionKeySchema)
    .output(z.null())
    .mutation(({ ctx, input }) => ctx.services.tables.remove(ctx.actor, input)),
});
