import { and, eq, isNull, sql } from "drizzle-orm";
import type { Database } from "../database";
import { oneTimeCodes } from "../schema/one-time-codes";
import { type User, users } from "../schema/users";

/** Until `tx` ends, no other transaction that asks for this lock goes on. */
export async function lockAdmins(tx: Database): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext('flights admins'))`);
}

/** The admins who can sign in: a disabled one is no help to anyone. */
export async function activeAdminIds(db: Database): Promise<string[]> {
  const admins = await db
    .select({ id: users.id })
    .from(users)
    .where(and(eq(users.role, "admin"), isNull(users.disabledAt)));
  return admins.map(({ id }) => id);
}

export async function hasAdmin(db: Database): Promise<boolean> {
  return (await activeAdminIds(db)).length > 0;
}

export async function updateManagedUser(
  tx: Database,
  id: string,
  changes: Partial<Pick<User, "email" | "emailVerifiedAt" | "role" | "disabledAt">>,
): Promise<void> {
  await tx.update(users).set(changes).where(eq(users.id, id));
}

/** The invitations and other links that an admin made, and no one has used yet. */
export async function deleteLinksMadeBy(tx: Database, adminId: string): Promise<void> {
  await tx.delete(oneTimeCodes).where(sql`${oneTimeCodes.payload} ->> 'madeBy' = ${adminId}`);
}
