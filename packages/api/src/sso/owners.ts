import { type Address, emailSchema } from "@flights/core/accounts/address";
import type { Database } from "@flights/db/database";
import { addIdentity, findUserByIdentity, lockSubject } from "@flights/db/queries/identities";
import type { User } from "@flights/db/schema/users";
import type { ProvenIdentity } from "@flights/providers/oidc/identity-provider";
import type { Client } from "../auth/client";
import type { AuthKit } from "../auth/kit";
import { LIMITS } from "../auth/limits";
import { SSO_LINKED } from "../auth/messages";
import { tellOwner } from "../auth/notify";
import type { SignInResult } from "../auth/schemas";
import { isConfirmed } from "../auth/users";
import { SsoError } from "./sso-error";

/** Which account an identity belongs to. */
export interface Owners {
  link(user: User, identity: ProvenIdentity): Promise<void>;
  /** Signs in its owner; or else an account that it may join; or else a new account. */
  signIn(identity: ProvenIdentity, client: Client): Promise<SignInResult>;
}

function addressOf({ email }: ProvenIdentity): Address | null {
  // Lower-casing turns some other letters into ASCII ones, and so one address into another.
  const value = email && /^[ -~]+$/.test(email) && emailSchema.safeParse(email).data;
  return value ? { kind: "email", value } : null;
}

function detailsOf(identity: ProvenIdentity): { issuer: string; subject: string; email?: string } {
  return { issuer: identity.issuer, subject: identity.subject, email: addressOf(identity)?.value };
}

export function createOwners(db: Database, kit: AuthKit, now: () => Date): Owners {
  const add = (tx: Database, user: User, identity: ProvenIdentity): Promise<boolean> =>
    addIdentity(tx, { ...detailsOf(identity), userId: user.id, createdAt: now() });

  async function link(user: User, identity: ProvenIdentity): Promise<void> {
    if (await add(db, user, identity)) return tellOwner(kit.notify, user, SSO_LINKED);
    if ((await findUserByIdentity(db, identity))?.id !== user.id) throw new SsoError("sso_taken");
  }

  async function accountToJoin(identity: ProvenIdentity): Promise<User | undefined> {
    const address = addressOf(identity);
    const holder = address && (await kit.users.findByAddress(address));
    if (!holder) return undefined;
    // Unless both sides have verified the address, either could be someone else's claim to it.
    if (!identity.emailVerified || !isConfirmed(holder, address))
      throw new SsoError("sso_link_first");
    if (holder.disabledAt) throw new SsoError("sso_disabled");
    return holder;
  }

  async function signUp(identity: ProvenIdentity, visitor: string): Promise<User> {
    await kit.throttle.spend([LIMITS.signUpsByVisitor, visitor]);
    // An unverified address is left off the account, so that its real owner can still sign up.
    const address = identity.emailVerified ? addressOf(identity) : null;
    return db.transaction(async (tx) => {
      // Two tabs can arrive together, and must end up in one account.
      await lockSubject(tx, identity);
      const owner = await findUserByIdentity(tx, identity);
      if (owner) return owner;
      const user = await kit.users.create({ via: "sign-up", address, confirmed: true }, tx);
      await add(tx, user, identity);
      return user;
    });
  }

  return {
    link,
    async signIn(identity, client): Promise<SignInResult> {
      const owner = await findUserByIdentity(db, identity);
      if (owner) return kit.signIn.begin(owner, client);
      const holder = await accountToJoin(identity);
      if (holder) return kit.signIn.begin(holder, client, { identity: detailsOf(identity) });
      return kit.signIn.begin(await signUp(identity, client.visitor), client);
    },
  };
}
