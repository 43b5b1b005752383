import type { Channel, Delivery } from "@flights/core/delivery/delivery";
import type { Database } from "@flights/db/database";
import type { Jobs } from "@flights/db/jobs/jobs";
import type { AuthKit } from "../auth/kit";
import type { Logger } from "../logger";
import { createTransmit, type Senders, webhookSecret } from "./channels";
import { createDispatch } from "./dispatch";
import { createDeliveryLog, type DeliveryLog } from "./log";
import { createOutbox, type Outbox } from "./outbox";
import { RETRY_SECONDS } from "./outcome";
import { createUnsubscribing, type Unsubscribing } from "./unsubscribe";
import { createUserWebhooks, type UserWebhooks } from "./user-webhooks";

export interface DeliveryOptions extends Senders {
  db: Database;
  now: () => Date;
  logger: Logger;
  /** Lowered by tests. */
  retrySeconds?: number[];
}

type Listener = (delivery: Delivery) => unknown;

export interface DeliveryService
  extends Outbox,
    UserWebhooks,
    Omit<Unsubscribing, "unsubscribeUrl"> {
  /** Which are set up. */
  channels: Record<Channel, boolean>;
  log: DeliveryLog;
  /** Hears of each attempt once it is recorded, in the process that made it. */
  onOutcome(listener: Listener): void;
  /** What a subject's webhooks are signed with. Show it only to the subject's owner. */
  webhookSecret(subjectId: string): Promise<string>;
}

export function createDeliveryService(
  options: DeliveryOptions & { kit: AuthKit; jobs: Jobs },
): DeliveryService {
  const { kit, jobs } = options;
  const {
    db,
    now,
    logger,
    mailer,
    smsSender,
    webhookSender,
    retrySeconds = RETRY_SECONDS,
  } = options;
  const { unsubscribeUrl, ...unsubscribing } = createUnsubscribing(kit);
  const transmit = createTransmit({ ...options, kit, unsubscribeUrl });
  const listeners: Listener[] = [];

  async function onOutcome(delivery: Delivery): Promise<void> {
    for (const listener of listeners) await listener(delivery);
  }

  const dispatch = createDispatch({ db, jobs, now, logger, retrySeconds, transmit, onOutcome });
  return {
    ...createOutbox(dispatch, now),
    ...createUserWebhooks(webhookSender, kit, now),
    ...unsubscribing,
    channels: { email: Boolean(mailer), sms: Boolean(smsSender), webhook: Boolean(webhookSender) },
    log: createDeliveryLog(db, now),
    onOutcome: (listener) => void listeners.push(listener),
    webhookSecret: (subjectId) => webhookSecret(kit, subjectId),
  };
}
