import { plainDateSchema } from "@flights/core/trip/fields";
import { z } from "zod";

const editionSchema = z.object({
  id: z.string(),
  name: z.string(),
  effectiveFrom: z.string(),
  source: z.string(),
});

export const editionKeySchema = z.object({
  id: z
    .string()
    .trim()
    .toLowerCase()
    .regex(/^[a-z-]{1,100}$/, 'must be an id, such as "qff-partner"'),
  effectiveFrom: plainDateSchema,
});

export const exportRequestSchema = z.object({ name: z.string().max(100) });
export const exportedSchema = z.object({ json: z.string() });

export const previewsSchema = z.array(
  editionSchema.extend({
    changes: z.array(z.object({ what: z.string(), before: z.string(), after: z.string() })),
    cautions: z.array(z.string()),
  }),
);

export const tableListSchema = z.object({
  /** Every table and ratio in force today, whether built in or added. */
  current: z.array(z.object({ id: z.string(), name: z.string(), asOf: z.string() })),
  added: z.array(
    editionSchema.extend({ standing: z.enum(["upcoming", "in_force", "superseded"]) }),
  ),
});

export type EditionKey = z.output<typeof editionKeySchema>;
export type TableList = z.output<typeof tableListSchema>;
