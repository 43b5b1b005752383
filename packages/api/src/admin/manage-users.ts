import { deleteLinksMadeBy, updateManagedUser } from "@flights/db/queries/admins";
import { resetFactors } from "@flights/db/queries/factors";
import { deleteInvitation } from "@flights/db/queries/invitations";
import { deleteCodesOf } from "@flights/db/queries/one-time-codes";
import { eraseUser } from "@flights/db/queries/own-account";
import { deleteSessions } from "@flights/db/queries/sessions";
import { findUser, findUserByAddress, insertUser } from "@flights/db/queries/users";
import type { User } from "@flights/db/schema/users";
import { ADDRESS_CHANGED, FACTORS_RESET } from "../auth/messages";
import { tellOwner } from "../auth/notify";
import { addressTaken } from "../auth/users";
import { RefusalError } from "../errors";
import { type Change, type Party, partyOf } from "./audit";
import { assertNotLastAdmin } from "./last-admin";
import type { AdminParts } from "./parts";
import type { LinkRequest, Newcomer, OneTimeLink, UserChange } from "./schemas";

export interface UserManager {
  /** Gives the link with which the newcomer chooses a password. */
  create(actor: Party, newcomer: Newcomer): Promise<OneTimeLink>;
  update(actor: Party, change: UserChange): Promise<null>;
  disable(actor: Party, id: string): Promise<null>;
  enable(actor: Party, id: string): Promise<null>;
  delete(actor: Party, id: string): Promise<null>;
  resetFactors(actor: Party, id: string): Promise<null>;
  makeLink(actor: Party, request: LinkRequest): Promise<OneTimeLink>;
}

/** An admin vouches for the address, so it counts as confirmed. */
export async function addUser(
  { tx, record }: Change,
  newcomer: Newcomer & { passwordHash?: string },
  now: Date,
): Promise<User> {
  const { email, role } = newcomer;
  const user = await insertUser(tx, { ...newcomer, emailVerifiedAt: now, createdAt: now });
  if (!user) throw addressTaken({ kind: "email", value: email });
  await deleteInvitation(tx, { email });
  await record("user.create", partyOf(user), `Role: ${role}`);
  return user;
}

/** Sessions end too, since the phone that was lost may be signed in. */
export async function removeFactors({ tx, record }: Change, user: User): Promise<void> {
  await resetFactors(tx, user.id);
  await deleteSessions(tx, user.id);
  await record("user.reset-factors", partyOf(user));
}

async function requireUser({ tx }: Change, id: string): Promise<User> {
  const user = await findUser(tx, id);
  if (user) return user;
  throw new RefusalError("NOT_FOUND", "That account no longer exists.");
}

/** The links that an admin made go too, or one could let them back in. */
async function withdrawAdmin({ tx }: Change, user: User): Promise<void> {
  await assertNotLastAdmin(tx, user.id);
  await deleteLinksMadeBy(tx, user.id);
}

export function createUserManager({ kit, now, audited, links }: AdminParts): UserManager {
  function onUser(
    actor: Party,
    id: string,
    work: (change: Change, user: User) => Promise<void>,
  ): Promise<null> {
    return audited(actor, async (change) => {
      await work(change, await requireUser(change, id));
      return null;
    });
  }

  async function changeEmail({ tx, record }: Change, user: User, email: string): Promise<void> {
    const address = { kind: "email", value: email } as const;
    if (await findUserByAddress(tx, address)) throw addressTaken(address);
    await updateManagedUser(tx, user.id, { email, emailVerifiedAt: now() });
    // Codes and links sent to the old address must stop working.
    await deleteCodesOf(tx, user.id);
    await record("user.update", partyOf(user), `E-mail: now ${email}`);
  }

  return {
    create: (actor, newcomer) =>
      audited(actor, async (change) =>
        links.password(change, await addUser(change, newcomer, now())),
      ),

    async update(actor, { id, email, role }): Promise<null> {
      const before = await audited(actor, async (change) => {
        const user = await requireUser(change, id);
        if (role && role !== user.role) {
          if (user.role === "admin") await withdrawAdmin(change, user);
          await updateManagedUser(change.tx, id, { role });
          await change.record("user.update", partyOf(user), `Role: ${user.role} to ${role}`);
        }
        if (email && email !== user.email) await changeEmail(change, user, email);
        return user;
      });
      const oldEmail = before.emailVerifiedAt && before.email;
      if (email && oldEmail && email !== oldEmail) {
        kit.notify.later(() =>
          kit.notify.send({ kind: "email", value: oldEmail }, ADDRESS_CHANGED),
        );
      }
      return null;
    },

    disable: (actor, id) =>
      onUser(actor, id, async (change, user) => {
        if (user.disabledAt) return;
        await withdrawAdmin(change, user);
        await updateManagedUser(change.tx, id, { disabledAt: now() });
        await deleteSessions(change.tx, id);
        await deleteCodesOf(change.tx, id);
        await change.record("user.disable", partyOf(user));
      }),

    enable: (actor, id) =>
      onUser(actor, id, async ({ tx, record }, user) => {
        if (!user.disabledAt) return;
        await updateManagedUser(tx, id, { disabledAt: null });
        await record("user.enable", partyOf(user));
      }),

    delete: (actor, id) =>
      onUser(actor, id, async (change, user) => {
        await withdrawAdmin(change, user);
        // First, since the entry refers to the account.
        await change.record("user.delete", partyOf(user));
        await eraseUser(change.tx, user);
      }),

    async resetFactors(actor, id): Promise<null> {
      const owner = await audited(actor, async (change) => {
        const user = await requireUser(change, id);
        await removeFactors(change, user);
        return user;
      });
      tellOwner(kit.notify, owner, FACTORS_RESET);
      return null;
    },

    makeLink: (actor, { id, kind }) =>
      audited(actor, async (change) => {
        const user = await requireUser(change, id);
        if (user.disabledAt) throw new RefusalError("CONFLICT", "Enable the account first.");
        await change.record(`link.${kind}`, partyOf(user));
        return kind === "sign_in" ? links.signIn(change, user) : links.password(change, user);
      }),
  };
}
