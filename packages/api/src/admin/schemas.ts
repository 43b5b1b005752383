import { emailSchema } from "@flights/core/accounts/address";
import { ROLES } from "@flights/core/accounts/role";
import { z } from "zod";
import { SIGN_UP_MODES } from "../auth/users";

const role = z.enum(ROLES, `Choose ${ROLES.join(" or ")}`);
const moment = z.iso.datetime();

export const idSchema = z.object({ id: z.uuid("Give an id from the list") });

export const newcomerSchema = z.object({ email: emailSchema, role: role.default("user") });
export type Newcomer = z.output<typeof newcomerSchema>;

export const userChangeSchema = idSchema.extend({
  email: z.optional(emailSchema),
  role: role.optional(),
});
export type UserChange = z.output<typeof userChangeSchema>;

export const linkRequestSchema = idSchema.extend({ kind: z.enum(["sign_in", "password"]) });
export type LinkRequest = z.output<typeof linkRequestSchema>;

export const pageSchema = z.object({ page: z.int().min(1, "Pages start at 1").default(1) });

export const userQuerySchema = pageSchema.extend({
  search: z
    .string()
    .max(254, "Search for something shorter")
    .overwrite((typed) =>
      typed
        .replace(/\p{Cc}/gu, "")
        .trim()
        .toLowerCase(),
    )
    .default(""),
});
export type UserQuery = z.output<typeof userQuerySchema>;

export const linkSchema = z.object({ url: z.string(), expiresAt: moment });
export type OneTimeLink = z.output<typeof linkSchema>;

export const sentInvitationSchema = linkSchema.extend({
  delivery: z.enum(["sent", "failed", "no_mail"]),
});
export type SentInvitation = z.output<typeof sentInvitationSchema>;

export const invitationSchema = z.object({
  id: z.string(),
  email: z.string(),
  role,
  expiresAt: moment,
});
export type Invitation = z.output<typeof invitationSchema>;

export const overviewSchema = z.object({
  signup: z.enum(SIGN_UP_MODES),
  counts: z.object({
    users: z.number(),
    admins: z.number(),
    disabled: z.number(),
    withSecondFactor: z.number(),
  }),
});
export type Overview = z.output<typeof overviewSchema>;

export const pagingSchema = z.object({ page: z.number(), pageSize: z.number(), total: z.number() });
export type Paging = z.output<typeof pagingSchema>;

export const userPageSchema = z.object({
  paging: pagingSchema,
  users: z.array(
    z.object({
      id: z.string(),
      label: z.string(),
      email: z.string().nullable(),
      phone: z.string().nullable(),
      role,
      isDisabled: z.boolean(),
      hasSecondFactor: z.boolean(),
      createdAt: moment,
      lastSignInAt: moment.nullable(),
    }),
  ),
});
export type UserPage = z.output<typeof userPageSchema>;

export const logPageSchema = z.object({
  paging: pagingSchema,
  entries: z.array(
    z.object({
      id: z.number(),
      at: moment,
      actor: z.string(),
      action: z.string(),
      summary: z.string(),
      target: z.string().nullable(),
      detail: z.string().nullable(),
    }),
  ),
});
export type LogPage = z.output<typeof logPageSchema>;
