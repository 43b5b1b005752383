import { type Profile, readProfile, usualOrigin } from "@flights/core/accounts/profile";
import type { Database } from "@flights/db/database";
import { deleteLinksMadeBy } from "@flights/db/queries/admins";
import { eraseUser, listLiveSessions, saveProfile } from "@flights/db/queries/own-account";
import { readPersonalData } from "@flights/db/queries/personal-data";
import { findWallet, type HeldWallet, replaceWallet } from "@flights/db/queries/wallets";
import type { Session } from "@flights/db/schema/sessions";
import type { User } from "@flights/db/schema/users";
import { assertNotLastAdmin } from "../admin/last-admin";
import type { Client } from "../auth/client";
import type { AuthKit } from "../auth/kit";
import type { SignedIn } from "../auth/sessions";
import { RefusalError } from "../errors";
import { requirePlace } from "../search/resolve-trip";
import { type Credentials, createCredentials } from "./credentials";
import { deviceName } from "./device-name";
import type { PersonalData, SessionSummary } from "./schemas";

type ProfileView = Profile & { origin?: string };

export interface AccountService extends Credentials {
  profile(user: User): ProfileView;
  saveProfile(user: User, profile: Profile): Promise<ProfileView>;
  wallet(user: User, owner: string): Promise<HeldWallet>;
  /** The revision is null if another device has saved since the one given. */
  saveWallet(
    user: User,
    save: HeldWallet & { owner: string },
  ): Promise<{ revision: number | null }>;
  sessions(signedIn: SignedIn): Promise<SessionSummary[]>;
  endSession(user: User, id: string): Promise<void>;
  export(user: User): Promise<PersonalData>;
  delete(user: User, client: Client): Promise<{ status: "deleted" }>;
}

function viewOf(profile: Profile): ProfileView {
  return { ...profile, origin: usualOrigin(profile) };
}

/** A tab left open can outlive its session, and must not then use the next person's. */
function assertOwner(user: User, owner: string): void {
  if (owner !== user.id) throw new RefusalError("FORBIDDEN", "That wallet is not yours.");
}

/** Names a session without giving out its stored hash. */
function publicId({ id }: Session): string {
  return Bun.CryptoHasher.hash("sha256", id, "hex").slice(0, 16);
}

interface AccountParts {
  db: Database;
  kit: AuthKit;
  now: () => Date;
}

export function createAccountService({ db, kit, now }: AccountParts): AccountService {
  return {
    ...createCredentials(db, kit),
    profile: (user) => viewOf(readProfile(user.profile)),
    async saveProfile(user, profile): Promise<ProfileView> {
      if (profile.homeAirport) requirePlace(profile.homeAirport, "homeAirport");
      await saveProfile(db, user.id, profile);
      return viewOf(profile);
    },
    async wallet(user, owner): Promise<HeldWallet> {
      assertOwner(user, owner);
      return findWallet(db, user.id);
    },
    async saveWallet(user, { owner, ...wallet }): Promise<{ revision: number | null }> {
      assertOwner(user, owner);
      return { revision: await replaceWallet(db, user.id, wallet, now()) };
    },
    async sessions({ user, session: current }): Promise<SessionSummary[]> {
      const summaries = (await listLiveSessions(db, user.id)).map((session) => ({
        id: publicId(session),
        device: deviceName(session.userAgent),
        isCurrent: session.id === current.id,
        lastSeenAt: session.lastSeenAt.toISOString(),
      }));
      return summaries.sort((a, b) => Number(b.isCurrent) - Number(a.isCurrent));
    },
    async endSession(user, id): Promise<void> {
      const session = (await listLiveSessions(db, user.id)).find((each) => publicId(each) === id);
      if (session) await kit.sessions.end(user.id, session.id);
    },
    async export(user): Promise<PersonalData> {
      return { exportedAt: now().toISOString(), tables: await readPersonalData(db, user.id) };
    },
    async delete(user, client): Promise<{ status: "deleted" }> {
      await db.transaction(async (tx) => {
        await assertNotLastAdmin(tx, user.id);
        await deleteLinksMadeBy(tx, user.id);
        await eraseUser(tx, user);
      });
      kit.sessions.clearCookie(client);
      return { status: "deleted" };
    },
  };
}
