import {
  deleteIdentity,
  type Identity,
  listIdentities,
  lockIdentities,
} from "@flights/db/queries/identities";
import type { User } from "@flights/db/schema/users";
import { SSO_UNLINKED } from "../auth/messages";
import { tellOwner } from "../auth/notify";
import { addressesOf, isConfirmed } from "../auth/users";
import { RefusalError } from "../errors";
import { createSsoFlow, type SsoFlow, type SsoParts } from "./flow";

interface LinkedIdentity {
  id: string;
  /** The provider's name, or its host if the site no longer uses it. */
  provider: string;
  email: string | null;
  createdAt: string;
  /** False for the account's last way in. */
  canUnlink: boolean;
}

export interface SsoService extends SsoFlow {
  list(user: User): Promise<LinkedIdentity[]>;
  unlink(user: User, id: string): Promise<void>;
}

export function createSsoService(parts: SsoParts): SsoService {
  const { db, kit, provider } = parts;

  function canSignInWithout(id: string, user: User, identities: Identity[]): boolean {
    const addresses = addressesOf(user);
    return (
      (user.passwordHash !== null && addresses.length > 0) ||
      addresses.some((it) => isConfirmed(user, it) && kit.notify.canReach(it.kind)) ||
      identities.some((other) => other.id !== id && provider?.isIssuer(other.issuer))
    );
  }

  return {
    ...createSsoFlow(parts),

    async list(user): Promise<LinkedIdentity[]> {
      const identities = await listIdentities(db, user.id);
      return identities.map(({ id, issuer, email, createdAt }) => ({
        id,
        provider: provider?.isIssuer(issuer) ? provider.name : new URL(issuer).host,
        email,
        createdAt: createdAt.toISOString(),
        canUnlink: canSignInWithout(id, user, identities),
      }));
    },

    async unlink(user, id): Promise<void> {
      await db.transaction(async (tx) => {
        const identities = await lockIdentities(tx, user.id);
        if (!identities.some((it) => it.id === id)) {
          throw new RefusalError("NOT_FOUND", "That sign-in is no longer linked to your account.");
        }
        if (!canSignInWithout(id, user, identities)) {
          const message =
            "That is your only way to sign in. Add an e-mail address and a password first.";
          throw new RefusalError("CONFLICT", message, { reason: "last_way_in" });
        }
        await deleteIdentity(tx, user.id, id);
      });
      tellOwner(kit.notify, user, SSO_UNLINKED);
    },
  };
}
