import type { Address } from "@flights/core/accounts/address";
import { and, eq, isNull, sql } from "drizzle-orm";
import type { Database } from "../database";
import { identities } from "../schema/identities";
import { type User, users } from "../schema/users";
import { resetFactors } from "./factors";
import { deleteCodesOf } from "./one-time-codes";
import { deleteSessions } from "./sessions";

export type NewUser = typeof users.$inferInsert;

/** The columns that record an address, and when it was confirmed. */
export function addressColumns({ kind, value }: Address, verifiedAt: Date | null): NewUser {
  return kind === "email"
    ? { email: value, emailVerifiedAt: verifiedAt }
    : { phone: value, phoneVerifiedAt: verifiedAt };
}

export async function findUser(db: Database, id: string): Promise<User | undefined> {
  const [user] = await db.select().from(users).where(eq(users.id, id));
  return user;
}

export async function findUserByAddress(db: Database, address: Address): Promise<User | undefined> {
  const [user] = await db.select().from(users).where(eq(users[address.kind], address.value));
  return user;
}

/** Nothing, if the address is taken. */
export async function insertUser(db: Database, values: NewUser): Promise<User | undefined> {
  const [user] = await db.insert(users).values(values).onConflictDoNothing().returning();
  return user;
}

/** False if the account has been disabled, or its password changed, since `user` was read. */
export async function recordSignIn(db: Database, user: User, now: Date): Promise<boolean> {
  const samePassword = sql`${users.passwordHash} is not distinct from ${user.passwordHash}`;
  const { count } = await db
    .update(users)
    .set({ lastSignInAt: now })
    .where(and(eq(users.id, user.id), isNull(users.disabledAt), samePassword));
  return count > 0;
}

export async function saveConfirmedAddress(
  db: Database,
  userId: string,
  address: Address,
  now: Date,
): Promise<void> {
  await db.update(users).set(addressColumns(address, now)).where(eq(users.id, userId));
}

/** Also ends the user's codes, links and sessions, but for the one named. */
export function replacePassword(
  db: Database,
  userId: string,
  passwordHash: string,
  keepSessionId?: string,
): Promise<void> {
  return db.transaction(async (tx) => {
    await tx.update(users).set({ passwordHash }).where(eq(users.id, userId));
    await deleteSessions(tx, userId, keepSessionId);
    await deleteCodesOf(tx, userId);
  });
}

/** Leaves `address`, now confirmed, as the only way into the account. */
export function reclaimUser(
  db: Database,
  userId: string,
  address: Address,
  now: Date,
): Promise<void> {
  const unreachable = { email: null, emailVerifiedAt: null, phone: null, phoneVerifiedAt: null };
  return db.transaction(async (tx) => {
    await tx
      .update(users)
      .set({ ...unreachable, ...addressColumns(address, now), passwordHash: null })
      .where(eq(users.id, userId));
    await deleteSessions(tx, userId);
    await deleteCodesOf(tx, userId);
    await tx.delete(identities).where(eq(identities.userId, userId));
    await resetFactors(tx, userId);
  });
}
