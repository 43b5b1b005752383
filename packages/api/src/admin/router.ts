import { z } from "zod";
import { backupsAdminRouter } from "../backups/router";
import { enteredFaresRouter } from "../fares/router";
import { feedbackAdminRouter } from "../feedback/router";
import { insurersAdminRouter } from "../insurers/router";
import { fallbacksAdminRouter, linksAdminRouter } from "../links/router";
import { monitoringRouter } from "../monitoring/router";
import { newsletterAdminRouter } from "../newsletter/router";
import { seoAdminRouter } from "../seo/router";
import { shopAdminRouter } from "../shop/router";
import { tablesAdminRouter } from "../tables/router";
import { telemetryAdminRouter } from "../telemetry/router";
import { adminProcedure, recentProcedure, router } from "../trpc";
import {
  idSchema,
  invitationSchema,
  linkRequestSchema,
  linkSchema,
  logPageSchema,
  newcomerSchema,
  overviewSchema,
  pageSchema,
  sentInvitationSchema,
  userChangeSchema,
  userPageSchema,
  userQuerySchema,
} from "./schemas";

/** For whatever lets someone in, or cannot be undone. Shutting someone out never has to wait. */
const guarded = adminProcedure.concat(recentProcedure).meta({ access: "admin" });

export const adminRouter = router({
  overview: adminProcedure
    .output(overviewSchema)
    .query(({ ctx }) => ctx.services.admin.directory.overview()),
  users: adminProcedure
    .input(userQuerySchema.prefault({}))
    .output(userPageSchema)
    .query(({ ctx, input }) => ctx.services.admin.directory.users(input)),
  log: adminProcedure
    .input(pageSchema.prefault({}))
    .output(logPageSchema)
    .query(({ ctx, input }) => ctx.services.admin.directory.log(input.page)),
  monitoring: monitoringRouter,
  fares: enteredFaresRouter,
  links: linksAdminRouter,
  fallbacks: fallbacksAdminRouter,
  shop: shopAdminRouter,
  seo: seoAdminRouter,
  telemetry: telemetryAdminRouter,
  feedback: feedbackAdminRouter,
  newsletter: newsletterAdminRouter,
  insurers: insurersAdminRouter,
  backups: backupsAdminRouter,
  tables: tablesAdminRouter,

  createUser: guarded
    .input(newcomerSchema)
    .output(linkSchema)
    .mutation(({ ctx, input }) => ctx.services.admin.users.create(ctx.actor, input)),
  updateUser: guarded
    .input(userChangeSchema)
    .output(z.null())
    .mutation(({ ctx, input }) => ctx.services.admin.users.update(ctx.actor, input)),
  disableUser: adminProcedure
    .input(idSchema)
    .output(z.null())
    .mutation(({ ctx, input }) => ctx.services.admin.users.disable(ctx.actor, input.id)),
  enableUser: guarded
    .input(idSchema)
    .output(z.null())
    .mutation(({ ctx, input }) => ctx.services.admin.users.enable(ctx.actor, input.id)),
  deleteUser: guarded
    .input(idSchema)
    .output(z.null())
    .mutation(({ ctx, input }) => ctx.services.admin.users.delete(ctx.actor, input.id)),
  resetFactors: guarded
    .input(idSchema)
    .output(z.null())
    .mutation(({ ctx, input }) => ctx.services.admin.users.resetFactors(ctx.actor, input.id)),
  makeLink: guarded
    .input(linkRequestSchema)
    .output(linkSchema)
    .mutation(({ ctx, input }) => ctx.services.admin.users.makeLink(ctx.actor, input)),

  invitations: adminProcedure
    .output(z.array(invitationSchema))
    .query(({ ctx }) => ctx.services.admin.invitations.list()),
  invite: guarded
    .input(newcomerSchema)
    .output(sentInvitationSchema)
    .mutation(({ ctx, input }) => ctx.services.admin.invitations.invite(ctx.actor, input)),
  revokeInvitation: adminProcedure
    .input(idSchema)
    .output(z.null())
    .mutation(({ ctx, input }) => ctx.services.admin.invitations.revoke(ctx.actor, input.id)),
});
