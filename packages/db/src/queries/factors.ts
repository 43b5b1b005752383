import { and, eq, isNotNull, isNull, lt, or } from "drizzle-orm";
import type { Database } from "../database";
import { factors, recoveryCodes } from "../schema/factors";

export type Factor = typeof factors.$inferSelect;

interface OwnFactor {
  userId: string;
  id: string;
}

/** The factors that count, oldest first. */
export function listFactors(db: Database, userId: string): Promise<Factor[]> {
  return db
    .select()
    .from(factors)
    .where(and(eq(factors.userId, userId), isNotNull(factors.verifiedAt)))
    .orderBy(factors.createdAt, factors.id);
}

/** A user sets up one factor at a time, so those abandoned do not pile up. */
export async function replaceDraftFactor(
  db: Database,
  draft: typeof factors.$inferInsert,
): Promise<void> {
  await db.delete(factors).where(and(eq(factors.userId, draft.userId), isNull(factors.verifiedAt)));
  await db.insert(factors).values(draft);
}

export async function findDraftFactor(
  db: Database,
  { userId, id }: OwnFactor,
): Promise<Factor | undefined> {
  const [draft] = await db
    .select()
    .from(factors)
    .where(and(eq(factors.userId, userId), eq(factors.id, id), isNull(factors.verifiedAt)));
  return draft;
}

export async function markFactorVerified(
  db: Database,
  { userId, id }: OwnFactor,
  verifiedAt: Date,
): Promise<boolean> {
  const { count } = await db
    .update(factors)
    .set({ verifiedAt })
    .where(and(eq(factors.userId, userId), eq(factors.id, id)));
  return count > 0;
}

/** False if that step or a later one is spent. One statement, so a race has one winner. */
export async function spendTotpStep(db: Database, id: string, step: number): Promise<boolean> {
  const isUnspent = or(isNull(factors.lastUsedStep), lt(factors.lastUsedStep, step));
  const { count } = await db
    .update(factors)
    .set({ lastUsedStep: step })
    .where(and(eq(factors.id, id), isUnspent));
  return count > 0;
}

/** The recovery codes go with the last factor, since they stand in for nothing after that. */
export function deleteFactor(db: Database, { userId, id }: OwnFactor): Promise<boolean> {
  return db.transaction(async (tx) => {
    const { count } = await tx
      .delete(factors)
      .where(and(eq(factors.userId, userId), eq(factors.id, id)));
    const left = await tx.$count(
      factors,
      and(eq(factors.userId, userId), isNotNull(factors.verifiedAt)),
    );
    if (left === 0) await tx.delete(recoveryCodes).where(eq(recoveryCodes.userId, userId));
    return count > 0;
  });
}

/** Removes every factor and recovery code, for someone who has lost them all. */
export async function resetFactors(db: Database, userId: string): Promise<void> {
  await db.delete(factors).where(eq(factors.userId, userId));
  await db.delete(recoveryCodes).where(eq(recoveryCodes.userId, userId));
}

export function replaceRecoveryCodes(
  db: Database,
  userId: string,
  hashes: string[],
): Promise<void> {
  return db.transaction(async (tx) => {
    await tx.delete(recoveryCodes).where(eq(recoveryCodes.userId, userId));
    await tx.insert(recoveryCodes).values(hashes.map((codeHash) => ({ userId, codeHash })));
  });
}

export function countRecoveryCodes(db: Database, userId: string): Promise<number> {
  return db.$count(recoveryCodes, eq(recoveryCodes.userId, userId));
}

export async function spendRecoveryCode(
  db: Database,
  userId: string,
  hash: string,
): Promise<boolean> {
  const { count } = await db
    .delete(recoveryCodes)
    .where(and(eq(recoveryCodes.userId, userId), eq(recoveryCodes.codeHash, hash)));
  return count > 0;
}
