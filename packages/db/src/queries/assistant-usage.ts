import { eq, lt, sql } from "drizzle-orm";
import type { Database } from "../database";
import { assistantUsage } from "../schema/assistant-usage";

type Row = typeof assistantUsage.$inferSelect;

export type NewMessage = Pick<Row, "askedAt" | "model" | "reservedTokens"> & { userId: string };
export type MessageUsage = Omit<Row, "id" | keyof NewMessage>;

/** What had been used when a message arrived. */
export type UsedSoFar = {
  /** When each of the user's recent messages was asked, in epoch milliseconds, newest first. */
  recent: number[];
  userTokens: number;
  installTokens: number;
};

/**
 * Records a message unless `check` throws. Messages take turns, across every process, so each is
 * checked against all that came before it.
 */
export function admitMessage(
  db: Database,
  message: NewMessage,
  since: { recent: Date; tokens: Date },
  check: (used: UsedSoFar) => void,
): Promise<string> {
  const { userId, askedAt, reservedTokens, inputTokens, outputTokens } = assistantUsage;
  const tokens = sql`${reservedTokens} + ${inputTokens} + ${outputTokens}`;
  const isOwn = eq(userId, message.userId);
  return db.transaction(async (tx) => {
    // Nobody waits on the disk for a first word. The row is synced when it is settled, if not before.
    await tx.execute(sql`
      select
        set_config('synchronous_commit', 'off', true),
        pg_advisory_xact_lock(hashtext('flights assistant'))`);
    const [used] = await tx.execute<UsedSoFar>(sql`
      select
        to_json(array(
          select extract(epoch from ${askedAt}) * 1000 from ${assistantUsage}
          where ${isOwn} and ${askedAt} > ${since.recent.toISOString()} order by 1 desc
        )) as "recent",
        coalesce(sum(${tokens}) filter (where ${isOwn}), 0)::float8 as "userTokens",
        coalesce(sum(${tokens}), 0)::float8 as "installTokens"
      from ${assistantUsage} where ${askedAt} >= ${since.tokens.toISOString()}`);
    if (used) check(used);
    const id = crypto.randomUUID();
    await tx.insert(assistantUsage).values({ id, ...message });
    return id;
  });
}

export async function settleMessage(db: Database, id: string, usage: MessageUsage): Promise<void> {
  await db
    .update(assistantUsage)
    .set({ ...usage, reservedTokens: 0 })
    .where(eq(assistantUsage.id, id));
}

export function readOwnAssistantUsage(db: Database, userId: string): Promise<Partial<Row>[]> {
  const { askedAt, model, inputTokens, outputTokens, tools, outcome } = assistantUsage;
  return db
    .select({ askedAt, model, inputTokens, outputTokens, tools, outcome })
    .from(assistantUsage)
    .where(eq(assistantUsage.userId, userId))
    .orderBy(askedAt, assistantUsage.id);
}

export async function deleteAssistantUsageBefore(db: Database, moment: Date): Promise<number> {
  const { count } = await db.delete(assistantUsage).where(lt(assistantUsage.askedAt, moment));
  return count;
}
