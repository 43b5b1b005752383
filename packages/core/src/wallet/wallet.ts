import * as z from "zod/mini";
import { PROGRAMMES } from "../rewards/programmes";
import type { PlainDate } from "../time/plain-date";
import { ACCOUNT_IDS, type AccountId } from "./accounts";
import { type HasTransfers, type TransferRule, transfersFrom } from "./transfers";

export const MAX_BALANCE = 100_000_000;
export const MIN_VALUE_CENTS = 0.1;
export const MAX_VALUE_CENTS = 20;

/** A field that cannot be read counts as absent, so that it never costs the fields beside it. */
function orAbsent<Schema extends z.ZodMiniType>(
  schema: Schema,
): z.ZodMiniOptional<z.ZodMiniCatch<z.ZodMiniOptional<Schema>>> {
  return z.optional(z.catch(z.optional(schema), undefined));
}

export const accountSchema = z.object({
  /** Absent means unknown, which is not the same as none. */
  balance: orAbsent(z.int().check(z.gte(0), z.lte(MAX_BALANCE))),
  /** The traveller's own value for a point, in Australian cents. */
  valueCents: orAbsent(z.number().check(z.gte(MIN_VALUE_CENTS), z.lte(MAX_VALUE_CENTS))),
  /** False keeps the account out of every verdict, hack and plan. Absent means active. */
  active: orAbsent(z.boolean()),
  /** The id of a status tier in the programme. Absent means the lowest. */
  tier: orAbsent(z.string()),
  /** The day that the programme says the balance will expire. */
  expiresOn: orAbsent(z.iso.date()),
});

export type Account = z.output<typeof accountSchema>;

/** The site's transfer ratios travel with it, but are never saved in it. */
export interface Wallet extends HasTransfers {
  accounts: Partial<Record<AccountId, Account>>;
  updatedOn?: PlainDate;
}

export const EMPTY_WALLET: Wallet = { accounts: {} };

export function isActive(wallet: Wallet, id: AccountId): boolean {
  return wallet.accounts[id]?.active !== false;
}

/** What can be spent: nothing from an inactive account, and undefined where it is unknown. */
export function balanceOf(wallet: Wallet, id: AccountId): number | undefined {
  return isActive(wallet, id) ? wallet.accounts[id]?.balance : 0;
}

export function hasBalances(wallet: Wallet): boolean {
  return ACCOUNT_IDS.some((id) => isActive(wallet, id) && balanceOf(wallet, id) !== undefined);
}

/** Whether the traveller's kind of card may make a transfer. An unknown card may make any. */
export function mayTransfer(wallet: Wallet, { from, barredTier }: TransferRule): boolean {
  return barredTier === undefined || barredTier !== wallet.accounts[from]?.tier;
}

/** What a point is worth to this traveller, in cents. */
export function pointValue(wallet: Wallet, id: AccountId): number {
  return wallet.accounts[id]?.valueCents ?? defaultPointValue(wallet, id);
}

/** A card's point is worth its best transfer. */
export function defaultPointValue(wallet: Wallet, id: AccountId): number {
  if (id !== "AMEX") return PROGRAMMES[id].defaultValueCents;
  const values = transfersFrom(id, wallet)
    .filter((rule) => mayTransfer(wallet, rule))
    .map((rule) => pointValue(wallet, rule.to) / rule.ratio);
  return values.length > 0 ? Math.max(...values) : MIN_VALUE_CENTS;
}
