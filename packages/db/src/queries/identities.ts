import { and, eq, sql } from "drizzle-orm";
import type { Database } from "../database";
import { identities } from "../schema/identities";
import { type User, users } from "../schema/users";

export type Identity = typeof identities.$inferSelect;

export async function findUserByIdentity(
  db: Database,
  { issuer, subject }: Pick<Identity, "issuer" | "subject">,
): Promise<User | undefined> {
  const [found] = await db
    .select({ user: users })
    .from(identities)
    .innerJoin(users, eq(users.id, identities.userId))
    .where(and(eq(identities.issuer, issuer), eq(identities.subject, subject)));
  return found?.user;
}

/** Until `tx` ends, no other transaction that asks about this identity goes on. It need not exist. */
export async function lockSubject(
  tx: Database,
  { issuer, subject }: Pick<Identity, "issuer" | "subject">,
): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext(${issuer}), hashtext(${subject}))`);
}

/** Does nothing, and gives false, if the identity is linked already, to this user or another. */
export async function addIdentity(
  db: Database,
  identity: typeof identities.$inferInsert,
): Promise<boolean> {
  const { count } = await db.insert(identities).values(identity).onConflictDoNothing();
  return count > 0;
}

export function listIdentities(db: Database, userId: string): Promise<Identity[]> {
  return db
    .select()
    .from(identities)
    .where(eq(identities.userId, userId))
    .orderBy(identities.createdAt, identities.id);
}

export async function deleteIdentity(db: Database, userId: string, id: string): Promise<void> {
  await db.delete(identities).where(and(eq(identities.userId, userId), eq(identities.id, id)));
}

/** Holds them until `tx` ends, so that two removals cannot each count on the other's identity. */
export function lockIdentities(tx: Database, userId: string): Promise<Identity[]> {
  return tx.select().from(identities).where(eq(identities.userId, userId)).for("update");
}
