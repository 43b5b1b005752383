// Tokens travel in the fragment, which a browser sends to no server. Opening one changes nothing.
import { deadLink } from "../auth/by-link";
import type { Secrets } from "../auth/secrets";
import { readToken, signToken } from "../contacts/signed-tokens";

export const NEWSLETTER_LIST = "newsletter";
export const CONFIRM_DAYS = 3;
export const CONFIRM_MS = CONFIRM_DAYS * 86_400_000;

const CONFIRM = "newsletter-confirm";
const UNSUBSCRIBE = "newsletter-unsubscribe";

/** The airport rides in the link, so that a stranger's request cannot change a subscriber's. */
interface Request {
  id: string;
  homeAirport: string | null;
}

export async function confirmLink(secrets: Secrets, request: Request, now: Date): Promise<string> {
  const subject = [request.id, request.homeAirport, now.getTime() + CONFIRM_MS].join("_");
  return `/newsletter/confirm#token=${await signToken(secrets, CONFIRM, subject)}`;
}

export async function readConfirmation(
  secrets: Secrets,
  token: string,
  now: Date,
): Promise<Request> {
  const [id, homeAirport, expiresAt] = (await readToken(secrets, CONFIRM, token))?.split("_") ?? [];
  if (!id || Number(expiresAt) <= now.getTime())
    throw deadLink("That link has expired or is incomplete.");
  return { id, homeAirport: homeAirport || null };
}

/** It never expires. */
export async function unsubscribeLink(secrets: Secrets, id: string): Promise<string> {
  return `/newsletter/unsubscribe#token=${await signToken(secrets, UNSUBSCRIBE, id)}`;
}

export async function readUnsubscription(secrets: Secrets, token: string): Promise<string> {
  const id = await readToken(secrets, UNSUBSCRIBE, token);
  if (!id) throw deadLink("That link is incomplete. Open it again from the e-mail.");
  return id;
}
