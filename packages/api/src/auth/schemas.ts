import { ROLES } from "@flights/core/accounts/role";
import { z } from "zod";
import { factorSchema } from "../factors/schemas";

/** An address that we stored ourselves. */
export const addressSchema = z.object({ kind: z.enum(["email", "phone"]), value: z.string() });

const CODE_ERROR = "Enter the 6-digit code";

export const codeSchema = z
  .string(CODE_ERROR)
  .overwrite((typed) => typed.replace(/[\s-]/g, ""))
  .regex(/^\d{6}$/, CODE_ERROR);

export const tokenSchema = z.string("Give the link's token").trim().max(200, "That is not a token");

export const signedInSchema = z.object({ status: z.literal("signed_in") });
export type SignedInResult = z.infer<typeof signedInSchema>;

export const signInResultSchema = z.discriminatedUnion("status", [
  signedInSchema,
  z.object({
    status: z.literal("second_factor"),
    /** Stands for the half-finished sign-in, in calls to `factors`. */
    challenge: z.string(),
    factors: z.array(factorSchema),
  }),
]);
export type SignInResult = z.infer<typeof signInResultSchema>;

export const meSchema = z.object({
  id: z.string(),
  email: z.string().nullable(),
  emailConfirmed: z.boolean(),
  phone: z.string().nullable(),
  phoneConfirmed: z.boolean(),
  role: z.enum(ROLES),
  hasPassword: z.boolean(),
});
export type Me = z.infer<typeof meSchema>;
