import type { Address } from "@flights/core/accounts/address";
import type { User } from "@flights/db/schema/users";
import { RefusalError } from "../errors";
import type { Client } from "./client";
import type { Proof } from "./inputs";
import type { AuthKit } from "./kit";
import { LIMITS } from "./limits";
import { reauthenticationMessage } from "./messages";
import { allowSend, SHORT_LIFE } from "./sending";
import type { SignedIn } from "./sessions";
import { wrongCode } from "./sign-in-gate";
import { addressesOf, isConfirmed } from "./users";

const PURPOSE = "reauthenticate";

/** For someone with no password. Answers with where the code went. */
export async function sendReauthenticationCode(
  kit: AuthKit,
  user: User,
  client: Client,
): Promise<Address> {
  if (user.passwordHash) {
    throw new RefusalError("BAD_REQUEST", "Enter your password instead.", { field: "password" });
  }
  const to = addressesOf(user).find((it) => isConfirmed(user, it) && kit.notify.canReach(it.kind));
  if (!to) {
    const message = "We can't send you a code. Sign out and in again, then make your change.";
    throw new RefusalError("BAD_REQUEST", message, { reason: "no_channel" });
  }
  await allowSend(kit, to, client);
  const { ttlSeconds, lasts } = SHORT_LIFE;
  const { code } = await kit.codes.issue({
    purpose: PURPOSE,
    subject: user.id,
    userId: user.id,
    ttlSeconds,
  });
  kit.notify.later(() => kit.notify.send(to, reauthenticationMessage(code, lasts)));
  return to;
}

export async function reauthenticate(
  kit: AuthKit,
  { user, session }: SignedIn,
  { password = "", code = "" }: Proof,
): Promise<void> {
  const isRight = await kit.throttle.guess([[LIMITS.reauthentications, user.id]], async () =>
    user.passwordHash
      ? kit.passwords.verify(password, user.passwordHash)
      : (await kit.codes.redeem({ purpose: PURPOSE, subject: user.id, code })) !== undefined,
  );
  if (isRight) return kit.sessions.markRecent(session);
  if (!user.passwordHash) throw wrongCode();
  throw new RefusalError("BAD_REQUEST", "That password isn't right.", {
    reason: "wrong_credentials",
    field: "password",
  });
}
