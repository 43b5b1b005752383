import { inboxOf } from "@flights/core/accounts/address";
import {
  confirmSubscriber,
  deleteSubscriber,
  deleteUnconfirmedBefore,
  requestSubscription,
} from "@flights/db/queries/subscribers";
import { deadLink } from "../auth/by-link";
import { requireChannel } from "../auth/sending";
import type { Rule } from "../auth/throttle";
import { queueDigests } from "./digest";
import { confirmationLetter } from "./letters";
import {
  CONFIRM_MS,
  confirmLink,
  NEWSLETTER_LIST,
  readConfirmation,
  readUnsubscription,
} from "./links";
import { createSubscriberManager, type SubscriberManager } from "./manage-subscribers";
import type { NewsletterParts } from "./parts";

const BY_VISITOR: Rule = { name: "newsletter-visitor", limit: 10, seconds: 3600, byVisitor: true };
const BY_ADDRESS: Rule = { name: "newsletter-address", limit: 3, seconds: 86_400 };

export interface NewsletterService {
  /** Does the same work, and gives the same answer, whether or not the address is subscribed. */
  subscribe(request: { email: string; homeAirport: string | null }, visitor: string): Promise<null>;
  confirm(token: string): Promise<null>;
  unsubscribe(token: string): Promise<null>;
  /** For a scheduled job: forgets addresses never confirmed, and queues the digests that are due. */
  run(): Promise<{ pruned: number; queued: number }>;
  manage: SubscriberManager;
}

export function createNewsletterService(parts: NewsletterParts): NewsletterService {
  const { db, now, calendar, kit, delivery } = parts;
  const { secrets, throttle } = kit;

  const forget = (id: string): Promise<void> =>
    db.transaction(async (tx) => {
      await deleteSubscriber(tx, id);
      await delivery.forget(tx, [id]);
    });
  delivery.onUnsubscribe(NEWSLETTER_LIST, forget);

  return {
    async subscribe({ email, homeAirport }, visitor): Promise<null> {
      requireChannel(kit, { kind: "email", value: email });
      await throttle.spend([BY_VISITOR, visitor], [BY_ADDRESS, inboxOf(email)]);
      const id = await requestSubscription(db, email, now());
      const link = await confirmLink(secrets, { id, homeAirport }, now());
      await delivery.enqueue(db, {
        subjectId: id,
        kind: "newsletter.confirm",
        to: { channel: "email", address: email },
        content: confirmationLetter(link, parts),
        priority: "high",
      });
      return null;
    },

    async confirm(token): Promise<null> {
      const { id, homeAirport } = await readConfirmation(secrets, token, now());
      const consent = { homeAirport, at: now(), today: calendar.today() };
      if (!(await confirmSubscriber(db, id, consent))) throw deadLink();
      return null;
    },

    async unsubscribe(token): Promise<null> {
      await forget(await readUnsubscription(secrets, token));
      return null;
    },

    run: async () => ({
      pruned: await deleteUnconfirmedBefore(db, new Date(now().getTime() - CONFIRM_MS)),
      ...(await queueDigests(parts)),
    }),

    manage: createSubscriberManager(parts),
  };
}
