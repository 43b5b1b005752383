import * as z from "zod/mini";
import { createLocalStore } from "../storage/local-store";

export interface AccountCopy {
  /** The user's id. */
  owner: string;
  revision: number;
  /** What the account held at that revision. */
  base: unknown;
  /** The same, with this device's edits since. */
  wallet: unknown;
  status: "saved" | "sending" | "failed";
}

/** The signed-in traveller's wallet. It is kept apart from the guest's, so it never joins another. */
export const accountCopy = createLocalStore<AccountCopy | null>({
  name: "account-wallet",
  schema: z.nullable(
    z.object({
      owner: z.string(),
      revision: z.number(),
      base: z.unknown(),
      wallet: z.unknown(),
      status: z.enum(["saved", "sending", "failed"]),
    }),
  ),
  initial: null,
});
