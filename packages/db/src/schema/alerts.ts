import type { Address } from "@flights/core/accounts/address";
import type {
  AlertKind,
  AlertStatus,
  ChannelState,
  Frequency,
  TargetScope,
  WatchedTrip,
} from "@flights/core/alerts/alert";
import type { CheckOutcome, Finding, PricePoint } from "@flights/core/alerts/finding";
import type { WebhookFormat } from "@flights/core/delivery/delivery";
import type { Money } from "@flights/core/money/money";
import type { ProgrammeId } from "@flights/core/rewards/programmes";
import { boolean, date, index, integer, jsonb, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { moment } from "../moment-column";
import { users } from "./users";

/** An account, or a guest whose cookie names this row. */
export const alertOwners = pgTable("alert_owners", {
  id: uuid("id").primaryKey().defaultRandom(),
  userId: uuid("user_id")
    .unique()
    .references(() => users.id, { onDelete: "cascade" }),
  createdAt: moment("created_at").notNull(),
  /** To the nearest day. */
  seenAt: moment("seen_at").notNull().defaultNow(),
});

/** An address that an owner has asked us to write to, so that it is confirmed only once. */
export const contacts = pgTable(
  "contacts",
  {
    id: uuid("id").primaryKey().defaultRandom(),
    ownerId: uuid("owner_id")
      .notNull()
      .references(() => alertOwners.id, { onDelete: "cascade" }),
    kind: text("kind").$type<Address["kind"]>().notNull(),
    value: text("value").notNull(),
    confirmedAt: moment("confirmed_at"),
    /** When a confirmation was last sent. */
    askedAt: moment("asked_at").notNull(),
  },
  (table) => [index("contacts_owner_idx").on(table.ownerId)],
);

/** One distinct trip. It is checked once, however many alerts point to it. */
export const watches = pgTable(
  "watches",
  {
    id: uuid("id").primaryKey().defaultRandom(),
    /** The kind and the trip, spelled one way. */
    key: text("key").notNull().unique(),
    kind: text("kind").$type<AlertKind>().notNull(),
    trip: jsonb("trip").$type<WatchedTrip>().notNull(),
    /** The last day of departure. */
    endsOn: date("ends_on").notNull(),
    /** Null while none of its alerts is active. */
    nextCheckAt: moment("next_check_at"),
    lastCheck: jsonb("last_check").$type<CheckOutcome>(),
    /** From the last check that got an answer. */
    current: jsonb("current").$type<Finding>(),
    history: jsonb("history").$type<PricePoint[]>().notNull().default([]),
    /** When a check last got an answer. */
    answeredAt: moment("answered_at"),
    /** How many checks since then have had none. */
    failures: integer("failures").notNull().default(0),
    /** Where the turn through a window's days has got to. */
    nextDay: date("next_day"),
  },
  (table) => [index("watches_next_check_idx").on(table.nextCheckAt)],
);

export const alerts = pgTable(
  "alerts",
  {
    id: uuid("id").primaryKey().defaultRandom(),
    ownerId: uuid("owner_id")
      .notNull()
      .references(() => alertOwners.id, { onDelete: "cascade" }),
    watchId: uuid("watch_id")
      .notNull()
      .references(() => watches.id),
    /** In the owner's currency, and converted at each check. */
    target: jsonb("target").$type<Money>(),
    targetScope: text("target_scope").$type<TargetScope>().notNull().default("each"),
    programmes: jsonb("programmes").$type<ProgrammeId[]>().notNull().default([]),
    qantasTier: text("qantas_tier"),
    frequency: text("frequency").$type<Frequency>().notNull(),
    status: text("status").$type<AlertStatus>().notNull().default("active"),
    /** Whether it was set, or last resumed, from a private network. A seat audience may ask. */
    isPrivate: boolean("is_private").notNull().default(false),
    // Each address's state is kept here, so that the lock on this row orders a check against a
    // confirmation, and a check needs no join.
    email: text("email"),
    emailState: text("email_state").$type<ChannelState>(),
    phone: text("phone"),
    phoneState: text("phone_state").$type<ChannelState>(),
    webhookUrl: text("webhook_url"),
    webhookFormat: text("webhook_format").$type<WebhookFormat>(),
    /** Since when its condition has been met. Null while it is not. */
    triggeredAt: moment("triggered_at"),
    /** What the last message said. */
    lastSent: jsonb("last_sent").$type<Finding>(),
    lastSentAt: moment("last_sent_at"),
    /** Addresses confirmed too late for the last message, which are told when it is next met. */
    owedTo: jsonb("owed_to").$type<Address["kind"][]>().notNull().default([]),
    /** How many messages it has earned. Each one's number is what keeps it from going twice. */
    messages: integer("messages").notNull().default(0),
    createdAt: moment("created_at").notNull(),
  },
  (table) => [
    index("alerts_owner_idx").on(table.ownerId),
    index("alerts_watch_idx").on(table.watchId, table.id),
  ],
);

export type Contact = typeof contacts.$inferSelect;
export type Watch = typeof watches.$inferSelect;
export type AlertRow = typeof alerts.$inferSelect;
