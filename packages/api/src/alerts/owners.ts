import { MAX_ALERTS } from "@flights/core/alerts/alert";
import type { Database } from "@flights/db/database";
import { despiteTrouble } from "@flights/db/errors";
import {
  findAccountOwner,
  findGuestOwner,
  keepOwner,
  mergeGuest,
  type Owner,
  touchOwner,
} from "@flights/db/queries/alert-owners";
import { type Client, setPrivateCookie } from "../auth/client";
import { readToken, signToken } from "../contacts/signed-tokens";
import { RefusalError } from "../errors";
import { ALERT_LIMITS } from "./limits";
import { type AlertParts, type Asker, ownerTopic } from "./parts";

export const COOKIE_NAME = "flights_alerts";
const DAY_SECONDS = 86_400;
/** The longest that browsers allow. */
export const COOKIE_SECONDS = 400 * DAY_SECONDS;

export interface Owners {
  /** The account's when signed in, or else the cookie's. Nothing for a stranger. */
  find(asker: Asker): Promise<Owner | undefined>;
  findOrAdd(asker: Asker): Promise<Owner>;
  /** Gives the account this browser's guest alerts, if it has any, and answers with its owner. */
  join(userId: string, client: Client): Promise<Owner | undefined>;
  /** Runs `work` in a transaction, in turn with the owner's other changes, then announces it. */
  change(ownerId: string, work: (tx: Database) => Promise<void>): Promise<void>;
}

export function createOwners({ db, kit, now, pubSub }: AlertParts): Owners {
  function setCookie(client: Client, value: string, maxAge: number): void {
    setPrivateCookie(client, kit.linkTo("/"), { name: COOKIE_NAME, value, maxAge });
  }

  async function remember(guest: Owner, client: Client): Promise<void> {
    setCookie(client, await signToken(kit.secrets, COOKIE_NAME, guest.id), COOKIE_SECONDS);
  }

  async function guestOf(client: Client): Promise<Owner | undefined> {
    const token = client.cookie(COOKIE_NAME);
    const id = token && (await readToken(kit.secrets, COOKIE_NAME, token));
    return id ? findGuestOwner(db, id) : undefined;
  }

  async function join(userId: string, client: Client): Promise<Owner | undefined> {
    const guest = await guestOf(client);
    if (!guest) return findAccountOwner(db, userId);
    const owner = await mergeGuest(db, { guestId: guest.id, userId, maxActive: MAX_ALERTS }, now());
    setCookie(client, "", 0);
    await pubSub.publish(ownerTopic(owner.id));
    return owner;
  }

  async function find({ signedIn, client }: Asker): Promise<Owner | undefined> {
    const user = (await signedIn())?.user;
    if (user) return join(user.id, client);
    const guest = await guestOf(client);
    if (guest && now().getTime() - guest.seenAt.getTime() > DAY_SECONDS * 1000) {
      await touchOwner(db, guest.id, now()).catch(despiteTrouble(null));
      await remember(guest, client);
    }
    return guest;
  }

  return {
    find,
    join,
    async findOrAdd(asker): Promise<Owner> {
      const known = await find(asker);
      if (known) return known;
      const user = (await asker.signedIn())?.user;
      if (user) return keepOwner(db, user.id, now());
      await kit.throttle.spend([ALERT_LIMITS.newGuests, asker.visitor]);
      const guest = await keepOwner(db, null, now());
      await remember(guest, asker.client);
      return guest;
    },
    async change(ownerId, work): Promise<void> {
      await db.transaction(async (tx) => {
        if (!(await touchOwner(tx, ownerId, now()))) {
          throw new RefusalError("CONFLICT", "Your alerts have just moved. Please try again.");
        }
        await work(tx);
      });
      await pubSub.publish(ownerTopic(ownerId));
    },
  };
}
