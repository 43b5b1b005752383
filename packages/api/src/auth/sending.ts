import { type Address, inboxOf } from "@flights/core/accounts/address";
import { linkPath } from "@flights/core/accounts/link-type";
import { RefusalError } from "../errors";
import { canText } from "../sms/limit-sms";
import type { Client } from "./client";
import type { AuthKit } from "./kit";
import { LIMITS } from "./limits";
import { confirmationMessage, recoveryMessage, signInMessage } from "./messages";

export const SHORT_LIFE = { ttlSeconds: 15 * 60, lasts: "15 minutes" };

const KINDS = {
  "sign-in": { ...SHORT_LIFE, write: signInMessage },
  recovery: { ...SHORT_LIFE, write: recoveryMessage },
  confirm: { ttlSeconds: 3600, lasts: "an hour", write: confirmationMessage },
};

interface Delivery {
  type: keyof typeof KINDS;
  to: Address;
  /** The address, unless given. */
  subject?: string;
  userId: string | undefined;
  next: string;
}

function whyUnreachable({ mail, sms }: AuthKit["notify"], to: Address): string | undefined {
  if (to.kind === "email") return mail ? undefined : "This site can't send e-mail.";
  if (!sms) return "This site can't send texts.";
  return canText(sms, to.value) ? undefined : "This site can't text numbers in that country.";
}

export function requireChannel({ notify }: AuthKit, to: Address): void {
  const message = whyUnreachable(notify, to);
  if (!message) return;
  throw new RefusalError("BAD_REQUEST", message, { reason: "no_channel", field: to.kind });
}

/** Counts a message against its recipient and its asker, whether or not one will be sent. */
export async function allowSend(kit: AuthKit, to: Address, client: Client): Promise<void> {
  requireChannel(kit, to);
  await kit.throttle.spend(
    [LIMITS.sendsByVisitor, client.visitor],
    [LIMITS.sendsByRecipient, inboxOf(to.value)],
    [LIMITS.sendsByRecipientDaily, inboxOf(to.value)],
  );
}

/** Issues a code with its link, and sends them. `allowSend` comes first. */
export async function sendCode(kit: AuthKit, delivery: Delivery): Promise<void> {
  const { type, to, subject = to.value, userId, next } = delivery;
  const { ttlSeconds, lasts, write } = KINDS[type];
  const request = { purpose: type, subject, userId, payload: { ...to }, ttlSeconds };
  const { code, token } = await kit.codes.issue(request);
  await kit.notify.send(to, write({ code, lasts, link: kit.linkTo(linkPath(type, token, next)) }));
}
