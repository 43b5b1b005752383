import { findUserByAddress, replacePassword } from "@flights/db/queries/users";
import { FACTORS_RESET } from "../auth/messages";
import { tellOwner } from "../auth/notify";
import { RefusalError } from "../errors";
import { COMMAND_LINE, partyOf } from "./audit";
import { addUser, removeFactors } from "./manage-users";
import type { AdminParts } from "./parts";
import type { OneTimeLink } from "./schemas";

interface Credentials {
  email: string;
  /** With none, the answer is a link with which to choose one. */
  password?: string;
}

/** For whoever runs the machine. No procedure leads here, and none of it needs mail. */
export interface Operator {
  /** Nothing, once there is an admin. Earlier links go on working until then. */
  firstAdminLink(): Promise<OneTimeLink | null>;
  createAdmin(request: Credentials): Promise<OneTimeLink | null>;
  resetPassword(request: Credentials & { resetFactors: boolean }): Promise<OneTimeLink | null>;
}

export function createOperator({ kit, now, audited, links }: AdminParts): Operator {
  const hash = async ({ email, password }: Credentials): Promise<string | undefined> =>
    password === undefined ? undefined : kit.passwords.hash(password, [email]);

  return {
    firstAdminLink: async () => ((await kit.users.hasAdmin()) ? null : links.firstAdmin()),

    async createAdmin(request): Promise<OneTimeLink | null> {
      const passwordHash = await hash(request);
      const newcomer = { email: request.email, role: "admin", passwordHash } as const;
      return audited(COMMAND_LINE, async (change) => {
        const admin = await addUser(change, newcomer, now());
        return passwordHash ? null : links.password(change, admin);
      });
    },

    async resetPassword(request): Promise<OneTimeLink | null> {
      const { email } = request;
      const passwordHash = await hash(request);
      const { owner, link } = await audited(COMMAND_LINE, async (change) => {
        const user = await findUserByAddress(change.tx, { kind: "email", value: email });
        if (!user) throw new RefusalError("NOT_FOUND", `There is no account for ${email}.`);
        if (user.disabledAt) {
          throw new RefusalError(
            "CONFLICT",
            `${email} is disabled. An admin must enable it first.`,
          );
        }
        if (request.resetFactors) await removeFactors(change, user);
        await change.record(passwordHash ? "user.set-password" : "link.password", partyOf(user));
        if (!passwordHash) return { owner: user, link: await links.password(change, user) };
        await replacePassword(change.tx, user.id, passwordHash);
        return { owner: user, link: null };
      });
      if (request.resetFactors) tellOwner(kit.notify, owner, FACTORS_RESET);
      return link;
    },
  };
}
