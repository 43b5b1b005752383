import type { Address } from "@flights/core/accounts/address";
import type { Role } from "@flights/core/accounts/role";
import type { Database } from "@flights/db/database";
import { hasAdmin, lockAdmins, updateManagedUser } from "@flights/db/queries/admins";
import { listFactors } from "@flights/db/queries/factors";
import {
  addressColumns,
  findUser,
  findUserByAddress,
  insertUser,
  replacePassword,
  saveConfirmedAddress,
} from "@flights/db/queries/users";
import type { User } from "@flights/db/schema/users";
import { createAudited, partyOf } from "../admin/audit";
import { RefusalError } from "../errors";
import type { Me } from "./schemas";

export const SIGN_UP_MODES = ["open", "invite", "closed"] as const;
export type SignUpMode = (typeof SIGN_UP_MODES)[number];

interface Newcomer {
  /** "sign-up" needs SIGNUP=open, "invitation" open or invite, and "admin" is always allowed. */
  via: "sign-up" | "invitation" | "admin";
  /** Someone from single sign-on may have none. */
  address: Address | null;
  /** Whether they have proved that the address is theirs. */
  confirmed?: boolean;
  passwordHash?: string | null;
  role?: Role;
}

type Listener = (userId: string) => Promise<void>;

export interface Users {
  signUpMode: SignUpMode;
  find(id: string): Promise<User | undefined>;
  findByAddress(address: Address): Promise<User | undefined>;
  /** Refuses unless SIGNUP lets someone join this way. */
  checkMayJoin(via: Newcomer["via"]): void;
  /** Refuses as `checkMayJoin` does, or if the address is taken. */
  create(newcomer: Newcomer, tx?: Database): Promise<User>;
  /** Makes it the user's confirmed address of that kind, unless it is someone else's. */
  confirmAddress(userId: string, address: Address): Promise<void>;
  /** Runs after each `confirmAddress`. */
  onAddressConfirmed(listener: Listener): void;
  hasAdmin(): Promise<boolean>;
  /** Promotes an account, or makes one, and logs it. Nothing, if there is an admin by now. */
  makeFirstAdmin(who: User | Newcomer): Promise<User | undefined>;
  /** Also ends the user's codes, links and sessions, but for the one named. */
  setPassword(userId: string, passwordHash: string, keepSessionId?: string): Promise<void>;
}

export const PHONE_IS_A_FACTOR = "That number is your second factor, so it can't also sign you in.";

export function addressTaken({ kind }: Address): RefusalError {
  const noun = kind === "email" ? "e-mail address" : "number";
  return new RefusalError("CONFLICT", `There is already an account with that ${noun}.`, {
    reason: "address_taken",
    field: kind,
  });
}

/** E-mail first. */
export function addressesOf(user: User): Address[] {
  return (["email", "phone"] as const).flatMap((kind) => {
    const value = user[kind];
    return value ? [{ kind, value }] : [];
  });
}

export function isConfirmed(user: User, { kind, value }: Address): boolean {
  return user[kind] === value && user[`${kind}VerifiedAt`] !== null;
}

export function describeUser(user: User): Me {
  return {
    id: user.id,
    email: user.email,
    emailConfirmed: user.emailVerifiedAt !== null,
    phone: user.phone,
    phoneConfirmed: user.phoneVerifiedAt !== null,
    role: user.role,
    hasPassword: user.passwordHash !== null,
  };
}

export function createUsers(db: Database, signUpMode: SignUpMode, now: () => Date): Users {
  const listeners: Listener[] = [];

  function checkMayJoin(via: Newcomer["via"]): void {
    if (via === "admin" || signUpMode === "open") return;
    if (via === "invitation" && signUpMode === "invite") return;
    const message =
      signUpMode === "invite"
        ? "New accounts here are by invitation. Ask an admin for one."
        : "This site isn't taking new accounts.";
    throw new RefusalError("FORBIDDEN", message, { reason: "sign_up_closed" });
  }

  async function create(tx: Database, newcomer: Newcomer): Promise<User> {
    const { via, address, confirmed, passwordHash = null, role = "user" } = newcomer;
    checkMayJoin(via);
    const createdAt = now();
    const columns = address && addressColumns(address, confirmed ? createdAt : null);
    const user = await insertUser(tx, { ...columns, passwordHash, role, createdAt });
    if (user) return user;
    throw address ? addressTaken(address) : new Error("The user was not stored");
  }

  return {
    signUpMode,
    checkMayJoin,
    find: (id) => findUser(db, id),
    findByAddress: (address) => findUserByAddress(db, address),
    create: (newcomer, tx = db) => create(tx, newcomer),
    async confirmAddress(userId, address): Promise<void> {
      if ((await listFactors(db, userId)).some(({ phone }) => phone === address.value)) {
        throw new RefusalError("CONFLICT", PHONE_IS_A_FACTOR, { field: "phone" });
      }
      try {
        await saveConfirmedAddress(db, userId, address, now());
      } catch (error) {
        // The unique index decides, since a check beforehand could be overtaken.
        const holder = await findUserByAddress(db, address);
        throw holder && holder.id !== userId ? addressTaken(address) : error;
      }
      for (const listener of listeners) await listener(userId);
    },
    onAddressConfirmed: (listener) => void listeners.push(listener),
    hasAdmin: () => hasAdmin(db),
    makeFirstAdmin: (who) =>
      db.transaction(async (tx) => {
        // Each start prints a link, so two can be used at the same moment.
        await lockAdmins(tx);
        if (await hasAdmin(tx)) return undefined;
        const user = "via" in who ? await create(tx, who) : who;
        await updateManagedUser(tx, user.id, { role: "admin" });
        const audited = createAudited(tx, now);
        await audited(partyOf(user), ({ actor, record }) => record("user.first-admin", actor));
        return user;
      }),
    setPassword: (userId, hash, keepSessionId) => replacePassword(db, userId, hash, keepSessionId),
  };
}
