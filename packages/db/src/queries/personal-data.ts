import { eq, or, sql } from "drizzle-orm";
import type { Database } from "../database";
import { alertOwners, alerts, contacts, watches } from "../schema/alerts";
import { auditLog } from "../schema/audit-log";
import { factors, recoveryCodes } from "../schema/factors";
import { identities } from "../schema/identities";
import { oneTimeCodes } from "../schema/one-time-codes";
import { sessions } from "../schema/sessions";
import { users } from "../schema/users";
import { wallets } from "../schema/wallets";
import { readOwnAssistantUsage } from "./assistant-usage";
import { readOwnFeedback, readOwnSubscription } from "./correspondence";

type Rows = Record<string, unknown>[];

/**
 * By table, how to read what it holds about a user. Columns are named one by one, so that a secret
 * cannot slip in. A test fails for a table that refers to users and is not here.
 */
const READERS: Record<string, (db: Database, userId: string) => Promise<Rows>> = {
  users: (db, userId) =>
    db
      .select({
        id: users.id,
        email: users.email,
        emailVerifiedAt: users.emailVerifiedAt,
        phone: users.phone,
        phoneVerifiedAt: users.phoneVerifiedAt,
        hasPassword: sql<boolean>`${users.passwordHash} is not null`,
        role: users.role,
        disabledAt: users.disabledAt,
        profile: users.profile,
        createdAt: users.createdAt,
        lastSignInAt: users.lastSignInAt,
      })
      .from(users)
      .where(eq(users.id, userId)),
  wallets: (db, userId) =>
    db
      .select({ data: wallets.data, revision: wallets.revision, updatedAt: wallets.updatedAt })
      .from(wallets)
      .where(eq(wallets.userId, userId)),
  sessions: (db, userId) =>
    db
      .select({
        userAgent: sessions.userAgent,
        createdAt: sessions.createdAt,
        lastSeenAt: sessions.lastSeenAt,
        authenticatedAt: sessions.authenticatedAt,
        expiresAt: sessions.expiresAt,
      })
      .from(sessions)
      .where(eq(sessions.userId, userId))
      .orderBy(sessions.createdAt, sessions.id),
  identities: (db, userId) =>
    db
      .select({
        issuer: identities.issuer,
        subject: identities.subject,
        email: identities.email,
        createdAt: identities.createdAt,
      })
      .from(identities)
      .where(eq(identities.userId, userId))
      .orderBy(identities.createdAt, identities.id),
  factors: (db, userId) =>
    db
      .select({
        type: factors.type,
        name: factors.name,
        phone: factors.phone,
        verifiedAt: factors.verifiedAt,
        createdAt: factors.createdAt,
      })
      .from(factors)
      .where(eq(factors.userId, userId))
      .orderBy(factors.createdAt, factors.id),
  recovery_codes: async (db, userId) => [
    { unused: await db.$count(recoveryCodes, eq(recoveryCodes.userId, userId)) },
  ],
  assistant_usage: readOwnAssistantUsage,
  feedback: readOwnFeedback,
  subscribers: readOwnSubscription,
  one_time_codes: (db, userId) =>
    db
      .select({
        purpose: oneTimeCodes.purpose,
        createdAt: oneTimeCodes.createdAt,
        expiresAt: oneTimeCodes.expiresAt,
      })
      .from(oneTimeCodes)
      .where(eq(oneTimeCodes.userId, userId))
      .orderBy(oneTimeCodes.createdAt, oneTimeCodes.id),
  alert_owners: (db, userId) =>
    db
      .select({ createdAt: alertOwners.createdAt })
      .from(alertOwners)
      .where(eq(alertOwners.userId, userId)),
  alerts: (db, userId) =>
    db
      .select({
        id: alerts.id,
        kind: watches.kind,
        trip: watches.trip,
        target: alerts.target,
        targetScope: alerts.targetScope,
        programmes: alerts.programmes,
        qantasTier: alerts.qantasTier,
        frequency: alerts.frequency,
        status: alerts.status,
        email: alerts.email,
        phone: alerts.phone,
        // The rest of a webhook's address is its password.
        webhookOrigin: sql<
          string | null
        >`regexp_replace(${alerts.webhookUrl}, '^(\\w+://)([^/]*@)?([^/]+).*$', '\\1\\3')`,
        lastSent: alerts.lastSent,
        lastSentAt: alerts.lastSentAt,
        createdAt: alerts.createdAt,
      })
      .from(alerts)
      .innerJoin(alertOwners, eq(alertOwners.id, alerts.ownerId))
      .innerJoin(watches, eq(watches.id, alerts.watchId))
      .where(eq(alertOwners.userId, userId))
      .orderBy(alerts.createdAt, alerts.id),
  contacts: (db, userId) =>
    db
      .select({ kind: contacts.kind, value: contacts.value, confirmedAt: contacts.confirmedAt })
      .from(contacts)
      .innerJoin(alertOwners, eq(alertOwners.id, contacts.ownerId))
      .where(eq(alertOwners.userId, userId))
      .orderBy(contacts.kind, contacts.value),
  // The labels and detail are left out, because they can name someone else.
  audit_log: (db, userId) =>
    db
      .select({
        action: auditLog.action,
        byYou: sql<boolean>`${auditLog.actorId} is not distinct from ${userId}`,
        aboutYou: sql<boolean>`${auditLog.targetId} is not distinct from ${userId}`,
        createdAt: auditLog.createdAt,
      })
      .from(auditLog)
      .where(or(eq(auditLog.actorId, userId), eq(auditLog.targetId, userId)))
      .orderBy(auditLog.id),
};

export async function readPersonalData(
  db: Database,
  userId: string,
): Promise<Record<string, Rows>> {
  const tables: Record<string, Rows> = {};
  for (const [table, read] of Object.entries(READERS)) tables[table] = await read(db, userId);
  return tables;
}
