// An account's newsletter subscription and feedback, which are tied to it by its address.
import { and, eq, inArray, isNotNull, or, type SQL, type SQLWrapper } from "drizzle-orm";
import type { Database } from "../database";
import { feedback } from "../schema/feedback";
import { subscribers } from "../schema/subscribers";
import { users } from "../schema/users";
import { deleteDeliveriesOf } from "./deliveries";

/** Anyone can sign up with another's address, so only a confirmed one counts. */
function confirmedEmail(db: Database, userId: string): SQLWrapper {
  return db
    .select({ email: users.email })
    .from(users)
    .where(and(eq(users.id, userId), isNotNull(users.emailVerifiedAt)));
}

function feedbackOf(db: Database, userId: string): SQL | undefined {
  return or(eq(feedback.userId, userId), inArray(feedback.replyTo, confirmedEmail(db, userId)));
}

export function readOwnFeedback(db: Database, userId: string): Promise<Record<string, unknown>[]> {
  const { message, page, replyTo, createdAt } = feedback;
  return db
    .select({ message, page, replyTo, createdAt })
    .from(feedback)
    .where(feedbackOf(db, userId))
    .orderBy(createdAt, feedback.id);
}

export function readOwnSubscription(
  db: Database,
  userId: string,
): Promise<Record<string, unknown>[]> {
  const { email, homeAirport, requestedAt, confirmedAt } = subscribers;
  return db
    .select({ email, homeAirport, requestedAt, confirmedAt })
    .from(subscribers)
    .where(inArray(email, confirmedEmail(db, userId)));
}

/** Call it before the account itself is deleted. */
export async function eraseCorrespondence(tx: Database, userId: string): Promise<void> {
  await tx.delete(feedback).where(feedbackOf(tx, userId));
  const [subscriber] = await tx
    .delete(subscribers)
    .where(inArray(subscribers.email, confirmedEmail(tx, userId)))
    .returning({ id: subscribers.id });
  if (subscriber) await deleteDeliveriesOf(tx, [subscriber.id]);
}
