import { type Decision, decide, type Reading } from "@flights/core/alerts/decide";
import type { Database } from "@flights/db/database";
import {
  type AlertProgress,
  findActiveAlerts,
  lockActiveAlerts,
  saveAlertProgress,
} from "@flights/db/queries/alert-checks";
import type { AlertRow, Watch } from "@flights/db/schema/alerts";
import type { AuthKit } from "../../auth/kit";
import type { Message } from "../../delivery/message";
import type { Outbox } from "../../delivery/outbox";
import { goesTo, newsMessages } from "./messages";

/** Small enough that a traveller's query never waits long for the embedded database. */
const BATCH = 200;

export interface SettleDependencies {
  db: Database;
  kit: AuthKit;
  delivery: Outbox;
  now: () => Date;
}

function paysDebt(alert: AlertRow, { isMet }: Decision): boolean {
  return isMet && alert.owedTo.length > 0;
}

function changes(alert: AlertRow, decision: Decision): boolean {
  return (
    decision.isMet !== (alert.triggeredAt !== null) ||
    decision.lastSent !== alert.lastSent ||
    paysDebt(alert, decision)
  );
}

function progressAfter(alert: AlertRow, decision: Decision, now: Date): AlertProgress {
  const { isMet, news, lastSent } = decision;
  const isSending = news !== null || paysDebt(alert, decision);
  return {
    id: alert.id,
    triggeredAt: isMet ? (alert.triggeredAt ?? now) : null,
    lastSent,
    lastSentAt: isSending ? now : alert.lastSentAt,
    owedTo: isMet ? [] : alert.owedTo,
    messages: alert.messages + (isSending ? 1 : 0),
  };
}

/**
 * Puts one reading to every active alert on a watch. Most decisions change nothing, and write
 * nothing. The rest are made again under the alert's lock and commit with their messages, so
 * whichever check comes second finds that there is no news.
 */
export async function settleAlerts(
  { db, kit, delivery, now }: SettleDependencies,
  watch: Watch,
  reading: Reading,
  askedFor?: string,
): Promise<void> {
  async function tell(alert: AlertRow): Promise<Message[]> {
    const { news } = decide(alert, watch.trip, reading);
    return news ? newsMessages(kit, { alert, watch }, news) : [];
  }

  /** An address that missed the last message hears as if there had been none. */
  async function messagesFor(alert: AlertRow): Promise<Message[]> {
    const news = await tell(alert);
    if (alert.owedTo.length === 0) return news;
    const afresh = await tell({ ...alert, lastSent: null });
    const isOwed = (message: Message): boolean => goesTo(message, alert.owedTo);
    return [...news.filter((message) => !isOwed(message)), ...afresh.filter(isOwed)];
  }

  async function commit(tx: Database, ids: string[]): Promise<void> {
    const progress: AlertProgress[] = [];
    const messages: Message[] = [];
    for (const alert of await lockActiveAlerts(tx, ids)) {
      const after = progressAfter(alert, decide(alert, watch.trip, reading), now());
      progress.push(after);
      const priority = alert.id === askedFor ? "high" : "normal";
      const news = await messagesFor({ ...alert, messages: after.messages });
      messages.push(...news.map((message): Message => ({ ...message, priority })));
    }
    await saveAlertProgress(tx, progress);
    await delivery.enqueue(tx, messages);
  }

  await kit.secrets.load();
  let batch: AlertRow[] = [];
  do {
    batch = await findActiveAlerts(db, watch.id, { after: batch.at(-1)?.id, limit: BATCH });
    const ids = batch
      .filter((alert) => changes(alert, decide(alert, watch.trip, reading)))
      .map(({ id }) => id);
    if (ids.length > 0) await db.transaction((tx) => commit(tx, ids));
  } while (batch.length === BATCH);
}
