import { DELIVERY_STATUSES, deliverySchema } from "@flights/core/delivery/delivery";
import { z } from "zod";
import { pageSchema, pagingSchema } from "../admin/schemas";
import { adminProcedure, publicProcedure, router } from "../trpc";
import { searchWebhookSchema } from "./user-webhooks";

const logQuerySchema = pageSchema.extend({ status: z.enum(DELIVERY_STATUSES).optional() });

export const deliveryRouter = router({
  channels: publicProcedure.query(({ ctx }) => ctx.services.delivery.channels),
  sendSearch: publicProcedure
    .input(searchWebhookSchema)
    .mutation(({ ctx, input }) => ctx.services.delivery.sendSearch(input, ctx.visitor)),
  log: adminProcedure
    .input(logQuerySchema.prefault({}))
    .output(z.object({ paging: pagingSchema, entries: z.array(deliverySchema) }))
    .query(({ ctx, input }) => ctx.services.delivery.log.page(input)),
});
