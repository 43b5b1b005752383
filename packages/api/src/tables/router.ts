import { z } from "zod";
import { partyOf } from "../admin/audit";
import { sheetFileSchema } from "../admin/sheets/sheet";
import { adminProcedure, router } from "../trpc";
import {
  editionKeySchema,
  exportedSchema,
  exportRequestSchema,
  previewsSchema,
  tableListSchema,
} from "./schemas";

const managing = adminProcedure.use(({ ctx, next }) =>
  next({ ctx: { tables: ctx.services.tables, actor: partyOf(ctx.user) } }),
);

/** Served as `admin.tables`. */
export const tablesAdminRouter = router({
  list: managing.output(tableListSchema).query(({ ctx }) => ctx.tables.list()),
  export: managing
    .input(exportRequestSchema)
    .output(exportedSchema)
    .query(({ ctx, input }) => ctx.tables.export(input.name)),
  /** It changes nothing, but a file is too long for a query's address. */
  check: managing
    .input(sheetFileSchema)
    .output(previewsSchema)
    .mutation(({ ctx, input }) => ctx.tables.check(input.file)),
  add: managing
    .input(sheetFileSchema)
    .output(previewsSchema)
    .mutation(({ ctx, input }) => ctx.tables.add(ctx.actor, input.file)),
  remove: managing
    .input(editionKeySchema)
    .output(z.null())
    .mutation(({ ctx, input }) => ctx.tables.remove(ctx.actor, input)),
});
