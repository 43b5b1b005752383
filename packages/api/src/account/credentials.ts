import type { Address } from "@flights/core/accounts/address";
import type { Database } from "@flights/db/database";
import { listFactors } from "@flights/db/queries/factors";
import { saveUnconfirmedAddress } from "@flights/db/queries/own-account";
import type { User } from "@flights/db/schema/users";
import type { Client } from "../auth/client";
import { sendConfirmation } from "../auth/confirmation";
import type { AuthKit } from "../auth/kit";
import { PASSWORD_CHANGED } from "../auth/messages";
import { tellOwner } from "../auth/notify";
import { requireChannel } from "../auth/sending";
import type { SignedIn } from "../auth/sessions";
import type { Rule } from "../auth/throttle";
import { addressTaken, PHONE_IS_A_FACTOR } from "../auth/users";
import { RefusalError } from "../errors";
import type { AddressChange } from "./schemas";

/** With no mail, a change shows whether an address is taken, so few are allowed. */
const CHANGES_BY_USER: Rule = { name: "address-change", limit: 10, seconds: 3600 };

/** What a user signs in with. */
export interface Credentials {
  /** Sends a confirmation to the new address. With no mail, an e-mail address changes at once. */
  changeAddress(user: User, address: Address, client: Client): Promise<AddressChange>;
  /** Ends every other session. */
  setPassword(signedIn: SignedIn, password: string): Promise<void>;
}

export function createCredentials(db: Database, kit: AuthKit): Credentials {
  const { notify, users } = kit;

  async function problemWith(user: User, { kind, value }: Address): Promise<string | undefined> {
    if (user[kind] === value) return "Your account already uses that.";
    if (kind === "email") return undefined;
    const isFactor = (await listFactors(db, user.id)).some(({ phone }) => phone === value);
    return isFactor ? PHONE_IS_A_FACTOR : undefined;
  }

  return {
    async changeAddress(user, address, client): Promise<AddressChange> {
      const problem = await problemWith(user, address);
      if (problem) throw new RefusalError("BAD_REQUEST", problem, { field: address.kind });
      if (address.kind === "phone") requireChannel(kit, address);
      await kit.throttle.spend([CHANGES_BY_USER, user.id]);
      if (notify.canReach(address.kind)) {
        // A taken address gets one too, so that only its holder learns that it is taken.
        await sendConfirmation(kit, user, address, client, "/account");
        return { status: "code_sent", to: address.value };
      }
      try {
        await saveUnconfirmedAddress(db, user.id, address);
      } catch (error) {
        // The unique index decides, since a check beforehand could be overtaken.
        throw (await users.findByAddress(address)) ? addressTaken(address) : error;
      }
      return { status: "changed", to: address.value };
    },
    async setPassword({ user, session }, password): Promise<void> {
      const hash = await kit.passwords.hash(password, [user.email, user.phone]);
      await users.setPassword(user.id, hash, session.id);
      tellOwner(notify, user, PASSWORD_CHANGED);
    },
  };
}
