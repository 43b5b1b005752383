import { adminProcedure, router } from "../trpc";
import { backupStatusSchema } from "./service";

const procedure = adminProcedure.output(backupStatusSchema);

/** Served as `admin.backups`. A backup holds every secret, so none can be downloaded. */
export const backupsAdminRouter = router({
  status: procedure.query(({ ctx }) => ctx.services.backups.status()),
  take: procedure.mutation(({ ctx }) => ctx.services.backups.start(ctx.actor)),
});
