import { type Address, inboxOf } from "@flights/core/accounts/address";
import type { ChannelState } from "@flights/core/alerts/alert";
import type { Database } from "@flights/db/database";
import { readyAlertsFor } from "@flights/db/queries/alerts";
import {
  findContact,
  findContactAt,
  saveAsking,
  saveConfirmation,
} from "@flights/db/queries/contacts";
import type { Contact } from "@flights/db/schema/alerts";
import type { Owners } from "../alerts/owners";
import type { AlertParts, Asker } from "../alerts/parts";
import { deadLink } from "../auth/by-link";
import { requireChannel } from "../auth/sending";
import type { Rule } from "../auth/throttle";
import { isConfirmed } from "../auth/users";
import { maskDestination } from "../delivery/mask";
import { CONFIRMATION_DAYS, confirmationMessage, destinationOf } from "./confirmation-message";
import { readToken, signToken } from "./signed-tokens";

const PURPOSE = "confirm-contact";
const HOUR = 3600;
const DAY = 86_400;

/** Apart from sign-in's counts, so that strangers' alerts cannot hold up someone's sign-in code. */
const LIMITS = {
  byVisitor: { name: "confirm-visitor", limit: 10, seconds: HOUR, byVisitor: true },
  byRecipient: { name: "confirm-recipient", limit: 5, seconds: HOUR },
  byRecipientDaily: { name: "confirm-recipient-day", limit: 10, seconds: DAY },
} satisfies Record<string, Rule>;

/** Run it during a change to the owner's alerts. It sends any confirmation that is due. */
export type EnrolAddress = (tx: Database) => Promise<ChannelState>;

export interface Contacts {
  /** Checks and counts what cannot wait for a transaction. `again` asks however recently we did. */
  prepare(ownerId: string, address: Address, asker: Asker, again?: boolean): Promise<EnrolAddress>;
  /** Readies the alerts that wait on an address, and sends what they could not send it before. */
  release(tx: Database, ownerId: string, address: Address): Promise<void>;
  confirm(token: string): Promise<{ kind: Address["kind"]; to: string }>;
}

export function createContacts(parts: AlertParts, owners: Owners): Contacts {
  const { db, kit, now, delivery, checker } = parts;

  function wasAskedWithin(contact: Contact | undefined, seconds: number): boolean {
    return contact !== undefined && now().getTime() - contact.askedAt.getTime() < seconds * 1000;
  }

  async function ask(tx: Database, id: string, ownerId: string, address: Address): Promise<void> {
    await saveAsking(tx, { ...address, id, ownerId, askedAt: now() });
    const token = await signToken(kit.secrets, PURPOSE, id);
    await delivery.enqueue(tx, confirmationMessage(id, address, token));
  }

  async function release(tx: Database, ownerId: string, address: Address): Promise<void> {
    for (const watched of await readyAlertsFor(tx, ownerId, address)) {
      await checker.catchUp(tx, watched, address.kind);
    }
  }

  return {
    release,
    async prepare(ownerId, address, asker, again = false): Promise<EnrolAddress> {
      requireChannel(kit, address);
      const user = (await asker.signedIn())?.user;
      if (user && isConfirmed(user, address)) return async () => "ready";

      const isDue = (contact: Contact | undefined): boolean =>
        !contact?.confirmedAt && (again || !wasAskedWithin(contact, HOUR));
      const mayAsk = isDue(await findContactAt(db, ownerId, address));
      if (mayAsk) {
        await kit.secrets.load();
        await kit.throttle.spend(
          [LIMITS.byVisitor, asker.visitor],
          [LIMITS.byRecipient, inboxOf(address.value)],
          [LIMITS.byRecipientDaily, inboxOf(address.value)],
        );
      }
      return async (tx) => {
        // Read again, now that no confirmation or other request can overtake us.
        const contact = await findContactAt(tx, ownerId, address);
        if (mayAsk && isDue(contact)) {
          await ask(tx, contact?.id ?? crypto.randomUUID(), ownerId, address);
        }
        return contact?.confirmedAt ? "ready" : "unconfirmed";
      };
    },
    async confirm(token): ReturnType<Contacts["confirm"]> {
      const id = await readToken(kit.secrets, PURPOSE, token);
      const contact = id && (await findContact(db, id));
      if (!contact || !(contact.confirmedAt || wasAskedWithin(contact, CONFIRMATION_DAYS * DAY))) {
        throw deadLink("That link is wrong or has expired. Ask for a new one from your alert.");
      }
      await owners.change(contact.ownerId, async (tx) => {
        await saveConfirmation(tx, contact.id, contact.confirmedAt ?? now());
        await release(tx, contact.ownerId, contact);
      });
      return { kind: contact.kind, to: maskDestination(destinationOf(contact)) };
    },
  };
}
