import type { Database } from "@flights/db/database";
import { lockAdmins } from "@flights/db/queries/admins";
import { addAuditEntry } from "@flights/db/queries/audit-log";
import type { User } from "@flights/db/schema/users";

/** Each is stored by its name and shown by its words, followed by the target. */
const ACTIONS = {
  "user.create": "Created",
  "user.update": "Changed",
  "user.disable": "Disabled",
  "user.enable": "Enabled",
  "user.delete": "Deleted",
  "user.reset-factors": "Reset the second factors of",
  "user.set-password": "Set a new password for",
  "user.first-admin": "Used the set-up link to make the first admin,",
  "link.sign_in": "Made a sign-in link for",
  "link.password": "Made a password link for",
  "invitation.create": "Invited",
  "invitation.revoke": "Revoked the invitation for",
  "fare.create": "Added the deal",
  "fare.update": "Changed the deal",
  "fare.end": "Ended the deal",
  "fare.delete": "Deleted the deal",
  "tracked-link.save": "Saved the link",
  "tracked-link.delete": "Deleted the link",
  "fallback.save": "Saved a fallback for",
  "fallback.delete": "Deleted a fallback for",
  "shop-item.save": "Saved the shop item",
  "shop-item.delete": "Deleted the shop item",
  "backup.take": "Asked for a backup of",
  "sheet.import": "Imported",
  "table.add": "Added the table",
  "table.remove": "Removed the table",
  "mail.test": "Asked for a test e-mail to",
  "feedback.delete": "Deleted",
  "subscriber.remove": "Removed the subscriber",
  "subscriber.export": "Exported",
  "insurer.save": "Saved the figures for",
  "insurer.delete": "Deleted the figures for",
};

const SUMMARIES = new Map(Object.entries(ACTIONS));

/** Who acts, or is acted on. The label outlives the account. */
export interface Party {
  id: string | null;
  label: string;
}

export const COMMAND_LINE: Party = { id: null, label: "the command line" };

export function partyOf({ id, email, phone }: User): Party {
  return { id, label: email ?? phone ?? `Account ${id.slice(0, 8)}` };
}

export function summarise(action: string): string {
  return SUMMARIES.get(action) ?? action;
}

/** A change in the making. All of it is kept, with its log entries, or none of it is. */
export interface Change {
  tx: Database;
  actor: Party;
  /** `detail` is shown to every admin: never put a password, code or link in it. */
  record(action: keyof typeof ACTIONS, target: Party, detail?: string): Promise<void>;
}

export type Audited = <Result>(
  actor: Party,
  work: (change: Change) => Promise<Result>,
) => Promise<Result>;

export function createAudited(db: Database, now: () => Date): Audited {
  return (actor, work) =>
    db.transaction(async (tx) => {
      // One change at a time, so that two admins who act on each other cannot deadlock.
      await lockAdmins(tx);
      const record: Change["record"] = (action, target, detail) =>
        addAuditEntry(tx, {
          actorId: actor.id,
          actorLabel: actor.label,
          action,
          targetId: target.id,
          targetLabel: target.label,
          detail,
          createdAt: now(),
        });
      return work({ tx, actor, record });
    });
}
