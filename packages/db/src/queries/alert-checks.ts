import type { AlertKind, Frequency, WatchedTrip } from "@flights/core/alerts/alert";
import { and, asc, countDistinct, eq, gt, gte, inArray, ne, not, type SQL, sql } from "drizzle-orm";
import type { Database } from "../database";
import { type AlertRow, alerts, type Watch, watches } from "../schema/alerts";

export type AlertProgress = Pick<
  AlertRow,
  "id" | "triggeredAt" | "lastSent" | "lastSentAt" | "owedTo" | "messages"
>;

export type WatchProgress = Partial<
  Pick<Watch, "lastCheck" | "current" | "history" | "answeredAt" | "failures" | "nextDay">
>;

/** The alert belongs to an account that meets a condition on `users`. */
function ownerIs(condition: SQL): SQL {
  return sql`exists (
    select 1 from alert_owners owner join users on users.id = owner.user_id
    where owner.id = ${alerts.ownerId} and ${condition})`;
}

function isActiveOn(watchId: string): SQL | undefined {
  return and(eq(alerts.watchId, watchId), eq(alerts.status, "active"));
}

const isWanted = and(eq(alerts.status, "active"), not(ownerIs(sql`users.disabled_at is not null`)));

/**
 * The watches to check, in the order to check them: every owner's longest unanswered, then every
 * owner's second, and so on. One that several owners share takes a first turn of its own.
 */
export async function findDueWatches(db: Database, now: Date, limit: number): Promise<string[]> {
  const rows = await db.execute<{ id: string }>(sql`
    with due as (
      select watch.id, watch.answered_at, watch.next_check_at,
        case when exists (
          select 1 from alerts other
          where other.watch_id = watch.id and other.status = 'active'
            and other.owner_id <> earliest.owner_id
        ) then watch.id else earliest.owner_id end as turn_of
      from watches watch
      left join lateral (
        select owner_id from alerts where watch_id = watch.id and status = 'active'
        order by id limit 1
      ) earliest on true
      where watch.next_check_at <= ${now.toISOString()}
    )
    select id from due
    order by
      row_number() over (partition by turn_of order by answered_at nulls first, next_check_at),
      answered_at nulls first, next_check_at
    limit ${limit}`);
  return rows.map(({ id }) => id);
}

/**
 * The trips of a watch's kind that its only owner has had answered since `since`. Empty when
 * several owners share the watch.
 */
export async function findOwnersAnswered(
  db: Database,
  watch: Watch,
  since: Date,
): Promise<WatchedTrip[]> {
  const [owner, another] = await db
    .selectDistinct({ id: alerts.ownerId })
    .from(alerts)
    .where(isActiveOn(watch.id))
    .limit(2);
  if (!owner || another) return [];
  const owned = db.select({ id: alerts.watchId }).from(alerts).where(eq(alerts.ownerId, owner.id));
  const rows = await db
    .select({ trip: watches.trip })
    .from(watches)
    .where(
      and(inArray(watches.id, owned), eq(watches.kind, watch.kind), gte(watches.answeredAt, since)),
    );
  return rows.map(({ trip }) => trip);
}

export async function countActiveOwners(db: Database, kind: AlertKind): Promise<number> {
  const [row] = await db
    .select({ owners: countDistinct(alerts.ownerId) })
    .from(alerts)
    .innerJoin(watches, eq(watches.id, alerts.watchId))
    .where(and(eq(alerts.status, "active"), eq(watches.kind, kind)));
  return row?.owners ?? 0;
}

export async function findWatch(db: Database, id: string): Promise<Watch | undefined> {
  const [watch] = await db.select().from(watches).where(eq(watches.id, id));
  return watch;
}

/** Empty when nobody is waiting on the watch. */
export async function findFrequencies(db: Database, watchId: string): Promise<Frequency[]> {
  const rows = await db
    .selectDistinct({ frequency: alerts.frequency })
    .from(alerts)
    .where(and(eq(alerts.watchId, watchId), isWanted));
  return rows.map(({ frequency }) => frequency);
}

/** Even one whose account is disabled. */
export async function hasActiveAlert(db: Database, watchId: string): Promise<boolean> {
  return (await db.$count(alerts, isActiveOn(watchId))) > 0;
}

export function findActiveAlerts(
  db: Database,
  watchId: string,
  { after, limit }: { after: string | undefined; limit: number },
): Promise<AlertRow[]> {
  return db
    .select()
    .from(alerts)
    .where(and(eq(alerts.watchId, watchId), after ? gt(alerts.id, after) : undefined, isWanted))
    .orderBy(asc(alerts.id))
    .limit(limit);
}

/** In order of id, so that two checks cannot each hold what the other waits for. */
export function lockActiveAlerts(tx: Database, ids: string[]): Promise<AlertRow[]> {
  return tx
    .select()
    .from(alerts)
    .where(and(inArray(alerts.id, ids), isWanted))
    .orderBy(asc(alerts.id))
    .for("update");
}

export async function saveAlertProgress(tx: Database, progress: AlertProgress[]): Promise<void> {
  await tx.execute(sql`
    update alerts set triggered_at = saved."triggeredAt", last_sent = saved."lastSent",
      last_sent_at = saved."lastSentAt", owed_to = saved."owedTo", messages = saved.messages
    from jsonb_to_recordset(${JSON.stringify(progress)}::text::jsonb) as saved(
      id uuid, "triggeredAt" timestamptz, "lastSent" jsonb, "lastSentAt" timestamptz,
      "owedTo" jsonb, messages int)
    where alerts.id = saved.id`);
}

/** If an alert was added or changed during the check, the watch stays due. */
export async function saveWatchProgress(
  db: Database,
  checked: Watch,
  progress: WatchProgress & Pick<Watch, "nextCheckAt">,
): Promise<void> {
  const [was, next] = [checked, progress].map((it) => it.nextCheckAt?.toISOString() ?? null);
  const nextCheckAt = sql`case when ${watches.nextCheckAt} is not distinct from ${was}
    then ${next} else ${watches.nextCheckAt} end`;
  await db
    .update(watches)
    .set({ ...progress, nextCheckAt })
    .where(eq(watches.id, checked.id));
}

/** Who may go on hearing of reward seats, for each audience that leaves someone out. */
const IN_AUDIENCE = {
  private: sql`${alerts.isPrivate}`,
  users: ownerIs(sql`true`),
  admins: ownerIs(sql`users.role = 'admin'`),
};

export async function pauseAlertsOutside(
  db: Database,
  watchId: string,
  audience: keyof typeof IN_AUDIENCE,
): Promise<void> {
  await db
    .update(alerts)
    .set({ status: "paused" })
    .where(and(isActiveOn(watchId), not(IN_AUDIENCE[audience])));
}

export async function endAlerts(db: Database, watchId: string): Promise<void> {
  await db
    .update(alerts)
    .set({ status: "ended", triggeredAt: null })
    .where(and(eq(alerts.watchId, watchId), ne(alerts.status, "ended")));
}
