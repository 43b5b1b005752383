import { LINK_TYPES, type LinkType, linkPath } from "@flights/core/accounts/link-type";
import { ROLES, type Role } from "@flights/core/accounts/role";
import type { OneTimeCode } from "@flights/db/schema/one-time-codes";
import { z } from "zod";
import { RefusalError } from "../errors";
import { signInAs } from "./by-code";
import type { Client } from "./client";
import { applyConfirmation, requireHolder } from "./confirmation";
import { credentialsIn, type LinkAnswer } from "./inputs";
import type { AuthKit } from "./kit";
import { addressSchema, type SignInResult } from "./schemas";
import { addressTaken } from "./users";

type LinkGrant =
  | { type: "admin-sign-in"; userId: string }
  | { type: "invitation"; email: string; role: Role }
  | { type: "first-admin" };

const invitationSchema = z.object({ role: z.enum(ROLES).default("user") });

/** Makes a link for an admin or the operator to hand over. It replaces any for that person. */
export async function issueLink(
  kit: AuthKit,
  grant: LinkGrant,
  ttlSeconds: number,
): Promise<{ url: string; expiresAt: Date }> {
  const { token, expiresAt } = await kit.codes.issue({
    purpose: grant.type,
    // Processes that start together each print a first admin's link, and any of them must work.
    subject: crypto.randomUUID(),
    ttlSeconds,
    ...(grant.type === "admin-sign-in" && { subject: grant.userId, userId: grant.userId }),
    ...(grant.type === "invitation" && { subject: grant.email, payload: { role: grant.role } }),
  });
  return { url: kit.linkTo(linkPath(grant.type, token)), expiresAt };
}

export function deadLink(
  message = "That link has expired or has already been used. Ask for a new one.",
): RefusalError {
  return new RefusalError("BAD_REQUEST", message, { reason: "dead_link" });
}

interface Redemption {
  kit: AuthKit;
  client: Client;
  input: LinkAnswer;
  link: OneTimeCode;
  /** Called after all else is checked, so that a weak password does not waste the link. */
  spend(): Promise<void>;
}

type Redeem = (redemption: Redemption) => Promise<SignInResult>;

const REDEEMERS: Record<Exclude<LinkType, "recovery">, Redeem> = {
  async "sign-in"({ kit, client, link, spend }): Promise<SignInResult> {
    await spend();
    return signInAs(kit, addressSchema.parse(link.payload), client);
  },
  async confirm({ kit, client, link, spend }): Promise<SignInResult> {
    const user = await requireHolder(kit, client, link.userId);
    await spend();
    await applyConfirmation(kit, user, link);
    return { status: "signed_in" };
  },
  async "admin-sign-in"({ kit, client, link, spend }): Promise<SignInResult> {
    await spend();
    const user = link.userId && (await kit.users.find(link.userId));
    if (!user) throw deadLink();
    return kit.signIn.begin(user, client);
  },
  async invitation({ kit, client, input, link, spend }): Promise<SignInResult> {
    const { address, password } = credentialsIn({ ...input, email: link.subject });
    kit.users.checkMayJoin("invitation");
    if (await kit.users.findByAddress(address)) throw addressTaken(address);
    const passwordHash = await kit.passwords.hash(password, [address.value]);
    await spend();
    const { role } = invitationSchema.parse(link.payload);
    const user = await kit.users.create({
      via: "invitation",
      address,
      confirmed: true,
      passwordHash,
      role,
    });
    return kit.signIn.begin(user, client);
  },
  async "first-admin"({ kit, client, input, spend }): Promise<SignInResult> {
    if (await kit.users.hasAdmin()) throw deadLink();
    const { address, password } = credentialsIn(input);
    const existing = await kit.users.findByAddress(address);
    // The operator may have signed up before opening the link.
    if (existing && !(await kit.passwords.verify(password, existing.passwordHash))) {
      throw addressTaken(address);
    }
    const passwordHash = existing ? null : await kit.passwords.hash(password, [address.value]);
    await spend();
    const admin = await kit.users.makeFirstAdmin(
      existing ?? { via: "admin", address, passwordHash },
    );
    if (!admin) throw deadLink();
    return kit.signIn.begin(admin, client);
  },
};

/** A recovery link goes to `resetPassword` instead. */
const redeemableSchema = z.enum(LINK_TYPES).exclude(["recovery"]);

export async function redeemLink(
  kit: AuthKit,
  input: LinkAnswer,
  client: Client,
): Promise<SignInResult> {
  const link = await kit.codes.peekToken(input.token, redeemableSchema.options);
  if (!link) throw deadLink();
  const spend = async (): Promise<void> => {
    if (!(await kit.codes.redeemToken(input.token, [link.purpose]))) throw deadLink();
  };
  return REDEEMERS[redeemableSchema.parse(link.purpose)]({ kit, client, input, link, spend });
}
