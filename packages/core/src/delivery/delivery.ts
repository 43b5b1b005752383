import * as z from "zod/mini";

export const CHANNELS = ["email", "sms", "webhook"] as const;
export type Channel = (typeof CHANNELS)[number];

export const WEBHOOK_FORMATS = ["json", "zapier", "ntfy"] as const;
export type WebhookFormat = (typeof WEBHOOK_FORMATS)[number];

export const DELIVERY_STATUSES = ["queued", "retrying", "sent", "failed", "cancelled"] as const;
export type DeliveryStatus = (typeof DELIVERY_STATUSES)[number];

export const UNSENT: DeliveryStatus[] = ["queued", "retrying"];

export const LOG_KEPT_DAYS = 30;

/** A line of the delivery log. It holds nothing that is secret. */
export const deliverySchema = z.object({
  id: z.string(),
  subjectId: z.string(),
  kind: z.string(),
  channel: z.enum(CHANNELS),
  /** Masked. */
  destination: z.string(),
  status: z.enum(DELIVERY_STATUSES),
  attempts: z.number(),
  /** A sentence for a traveller. */
  outcome: z.string(),
  createdAt: z.iso.datetime(),
  updatedAt: z.iso.datetime(),
  nextAttemptAt: z.nullable(z.iso.datetime()),
});

export type Delivery = z.output<typeof deliverySchema>;
