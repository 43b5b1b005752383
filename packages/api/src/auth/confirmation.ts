import type { Address } from "@flights/core/accounts/address";
import type { OneTimeCode } from "@flights/db/schema/one-time-codes";
import type { User } from "@flights/db/schema/users";
import { RefusalError } from "../errors";
import type { Client } from "./client";
import type { AuthKit } from "./kit";
import { ADDRESS_CHANGED } from "./messages";
import { addressSchema } from "./schemas";
import { allowSend, sendCode } from "./sending";
import { addressesOf, isConfirmed } from "./users";

export function confirmationSubject(user: User, kind: Address["kind"]): string {
  return `${user.id} ${kind}`;
}

/** Asks the user to confirm an address. If it is a new one, confirming makes it theirs. */
export async function sendConfirmation(
  kit: AuthKit,
  user: User,
  to: Address,
  client: Client,
  next = "/",
): Promise<void> {
  await allowSend(kit, to, client);
  const subject = confirmationSubject(user, to.kind);
  kit.notify.later(() => sendCode(kit, { type: "confirm", to, subject, userId: user.id, next }));
}

export async function resendConfirmation(
  kit: AuthKit,
  user: User,
  kind: Address["kind"] | undefined,
  client: Client,
): Promise<void> {
  const address = addressesOf(user).find(
    (it) => (kind ?? it.kind) === it.kind && !isConfirmed(user, it),
  );
  if (!address) {
    const message = "There is nothing left to confirm.";
    throw new RefusalError("BAD_REQUEST", message, { reason: "nothing_to_confirm" });
  }
  await sendConfirmation(kit, user, address, client);
}

/**
 * Confirming takes the account as well as the mailbox. Otherwise a stranger could sign up with
 * someone's address, and have its owner bless the stranger's password with one click.
 */
export async function requireHolder(
  kit: AuthKit,
  client: Client,
  userId?: string | null,
): Promise<User> {
  const user = (await kit.sessions.current(client))?.user;
  if (user && user.id === (userId ?? user.id)) return user;
  throw new RefusalError("UNAUTHORIZED", "Sign in to that account first, then confirm it.", {
    reason: "sign_in_first",
  });
}

export async function applyConfirmation(
  kit: AuthKit,
  user: User,
  spent: OneTimeCode,
): Promise<void> {
  const address = addressSchema.parse(spent.payload);
  await kit.users.confirmAddress(user.id, address);
  const previous = user[address.kind];
  if (!previous || previous === address.value) return;
  await kit.codes.revokeAll(user.id);
  kit.notify.later(() => kit.notify.send({ ...address, value: previous }, ADDRESS_CHANGED));
}
