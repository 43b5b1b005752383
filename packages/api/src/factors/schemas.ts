import { z } from "zod";

export const factorSchema = z.object({
  id: z.string(),
  type: z.enum(["totp", "sms"]),
  name: z.string(),
  phoneEnding: z.string().nullable(),
  createdAt: z.iso.datetime(),
});
export type FactorSummary = z.infer<typeof factorSchema>;

export const pendingSchema = z.object({ factors: z.array(factorSchema) });

export const factorListSchema = pendingSchema.extend({ recoveryCodesLeft: z.number() });
export type FactorList = z.infer<typeof factorListSchema>;

export const totpDraftSchema = z.object({
  id: z.string(),
  /** For typing into an app by hand. */
  secret: z.string(),
  uri: z.string(),
  /** Draw `path` in black on white, in an SVG whose viewBox is `0 0 size size`. */
  qr: z.object({ size: z.number(), path: z.string() }),
});
export type TotpDraft = z.infer<typeof totpDraftSchema>;
