import type { Address } from "@flights/core/accounts/address";
import type { Database } from "@flights/db/database";
import { listFactors } from "@flights/db/queries/factors";
import { addIdentity } from "@flights/db/queries/identities";
import { reclaimUser, saveConfirmedAddress } from "@flights/db/queries/users";
import type { OneTimeCode } from "@flights/db/schema/one-time-codes";
import type { User } from "@flights/db/schema/users";
import { z } from "zod";
import { RefusalError } from "../errors";
import { summarise } from "../factors/summarise";
import type { Client } from "./client";
import type { Codes } from "./codes";
import { LIMITS } from "./limits";
import { ACCOUNT_RECLAIMED, PASSWORD_RESET, SSO_LINKED } from "./messages";
import { type Notify, tellOwner } from "./notify";
import { addressSchema, type SignedInResult, type SignInResult } from "./schemas";
import type { Sessions } from "./sessions";
import type { Throttle } from "./throttle";
import { isConfirmed, type Users } from "./users";

const CHALLENGE = "second-factor";
const CHALLENGE_SECONDS = 10 * 60;

/** What a sign-in changes about the account. None of it happens until every factor is passed. */
const effectsSchema = z.object({
  /** The account's address, which the caller has just shown to be theirs. */
  proved: addressSchema.optional(),
  newPasswordHash: z.string().optional(),
  /** A single sign-on identity that joins the account. */
  identity: z
    .object({ issuer: z.string(), subject: z.string(), email: z.string().optional() })
    .optional(),
});
type Effects = z.infer<typeof effectsSchema>;

type Listener = (userId: string, client: Client) => Promise<void>;

export interface SignInGate {
  /** Runs once each new session has started, before the reply. */
  onSignIn(listener: Listener): void;
  /** Every way of signing in ends here, once its first factor is passed. */
  begin(user: User, client: Client, effects?: Effects): Promise<SignInResult>;
  /** Whose sign-in a challenge belongs to. Refuses one that has ended. */
  pending(challenge: string): Promise<User>;
  /** Starts the session if `check` accepts the second factor. Limits the guesses at it. */
  finish(
    challenge: string,
    client: Client,
    check: (user: User) => Promise<boolean>,
  ): Promise<SignedInResult>;
}

interface GateParts {
  db: Database;
  now: () => Date;
  sessions: Sessions;
  codes: Codes;
  users: Users;
  throttle: Throttle;
  notify: Notify;
}

function startAgain(): RefusalError {
  return new RefusalError("UNAUTHORIZED", "That sign-in has expired. Please start again.", {
    reason: "challenge_expired",
  });
}

export function wrongCode(): RefusalError {
  const message = "That code is wrong or has expired. Check it, or get a new one.";
  return new RefusalError("BAD_REQUEST", message, { reason: "wrong_code", field: "code" });
}

function refuseDisabled(user: User): void {
  if (!user.disabledAt) return;
  throw new RefusalError("FORBIDDEN", "This account is disabled. Ask the site's admin about it.", {
    reason: "disabled",
  });
}

export function createSignInGate(parts: GateParts): SignInGate {
  const { db, now, sessions, codes, users, throttle, notify } = parts;
  const listeners: Listener[] = [];

  /**
   * Anyone can sign up with an address that is not theirs. So when it is first proved by someone
   * who has not also shown that they hold the account, every other way in is removed.
   */
  async function confirm(user: User, address: Address, holdsAccount: boolean): Promise<boolean> {
    if (isConfirmed(user, address)) return false;
    await (holdsAccount ? saveConfirmedAddress : reclaimUser)(db, user.id, address, now());
    return !holdsAccount;
  }

  async function admit(
    user: User,
    client: Client,
    { proved, newPasswordHash, identity }: Effects,
    passedFactor: boolean,
  ): Promise<SignedInResult> {
    let { passwordHash } = user;
    if (proved) {
      if (user[proved.kind] !== proved.value) throw startAgain();
      const holdsAccount = passedFactor || (await sessions.current(client))?.user.id === user.id;
      const reclaimed = await confirm(user, proved, holdsAccount);
      if (reclaimed) passwordHash = null;
      for (const notice of [reclaimed && ACCOUNT_RECLAIMED, newPasswordHash && PASSWORD_RESET]) {
        if (notice) notify.later(() => notify.send(proved, notice));
      }
    }
    if (newPasswordHash) {
      await users.setPassword(user.id, newPasswordHash);
      passwordHash = newPasswordHash;
    }
    if (identity && (await addIdentity(db, { ...identity, userId: user.id, createdAt: now() }))) {
      tellOwner(notify, user, SSO_LINKED);
    }
    if (!(await sessions.start({ ...user, passwordHash }, client))) throw startAgain();
    for (const listener of listeners) await listener(user.id, client);
    return { status: "signed_in" };
  }

  async function ownerOf(challenge: OneTimeCode | undefined): Promise<User> {
    const user = challenge?.userId && (await users.find(challenge.userId));
    if (!user) throw startAgain();
    refuseDisabled(user);
    return user;
  }

  return {
    onSignIn: (listener) => void listeners.push(listener),
    async begin(user, client, effects = {}): Promise<SignInResult> {
      refuseDisabled(user);
      const factors = await listFactors(db, user.id);
      if (factors.length === 0) return admit(user, client, effects, false);
      const { token } = await codes.issue({
        purpose: CHALLENGE,
        subject: user.id,
        userId: user.id,
        payload: effects,
        ttlSeconds: CHALLENGE_SECONDS,
      });
      return { status: "second_factor", challenge: token, factors: factors.map(summarise) };
    },
    pending: async (challenge) => ownerOf(await codes.peekToken(challenge, [CHALLENGE])),
    async finish(challenge, client, check): Promise<SignedInResult> {
      const user = await ownerOf(await codes.attemptToken(challenge, [CHALLENGE]));
      const passed = await throttle.guess(
        [
          [LIMITS.secondFactors, user.id],
          [LIMITS.secondFactorsDaily, user.id],
        ],
        () => check(user),
      );
      if (!passed) throw wrongCode();
      const spent = await codes.redeemToken(challenge, [CHALLENGE]);
      if (!spent) throw startAgain();
      return admit(user, client, effectsSchema.parse(spent.payload), true);
    },
  };
}
