import { and, eq } from "drizzle-orm";
import type { Database } from "../database";
import { tableEditions } from "../schema/table-editions";

export type StoredEdition = typeof tableEditions.$inferSelect;

const { tableId, effectiveFrom } = tableEditions;

export function listEditions(db: Database): Promise<StoredEdition[]> {
  return db.select().from(tableEditions).orderBy(tableId, effectiveFrom);
}

export async function saveEdition(tx: Database, edition: StoredEdition): Promise<void> {
  await tx
    .insert(tableEditions)
    .values(edition)
    .onConflictDoUpdate({ target: [tableId, effectiveFrom], set: edition });
}

/** False if there was none. */
export async function deleteEdition(tx: Database, id: string, from: string): Promise<boolean> {
  const deleted = await tx
    .delete(tableEditions)
    .where(and(eq(tableId, id), eq(effectiveFrom, from)))
    .returning({ tableId });
  return deleted.length > 0;
}
