import { octetInputParser } from "@trpc/server/http";
import { z } from "zod";
import { InputError } from "../errors";
import { adminProcedure, router } from "../trpc";
import { periodInputSchema } from "./period";
import { activitySchema, assistantReportSchema, healthSchema } from "./schemas";

/** An empty file arrives as no stream at all, which tRPC would refuse in a programmer's words. */
const fileParser: typeof octetInputParser = {
  ...octetInputParser,
  parse(body): ReadableStream {
    if (body instanceof ReadableStream) return body;
    throw new InputError("file", "Send a file that is not empty, as application/octet-stream");
  },
};

/** Served as `admin.monitoring`. */
export const monitoringRouter = router({
  health: adminProcedure.output(healthSchema).query(({ ctx }) => ctx.services.monitoring.health()),
  activity: adminProcedure
    .input(periodInputSchema)
    .output(activitySchema)
    .query(({ ctx, input }) => ctx.services.monitoring.activity(input.period)),
  assistant: adminProcedure
    .input(periodInputSchema)
    .output(assistantReportSchema)
    .query(({ ctx, input }) => ctx.services.monitoring.assistant(input.period)),

  /** The input is a stream, so none of it is read until the caller is known to be an admin. */
  importBitre: adminProcedure
    .input(fileParser)
    .output(z.object({ report: z.array(z.string()) }))
    .mutation(({ ctx, input }) => ctx.services.monitoring.importBitre(ctx.actor, input)),
  sendTestMail: adminProcedure
    .output(z.object({ to: z.string() }))
    .mutation(({ ctx }) => ctx.services.monitoring.sendTestMail(ctx.user)),
});
