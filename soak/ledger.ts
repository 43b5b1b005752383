import { type DatabaseOptions, openDatabase } from "@flights/db/database";

/** Every write that the server said it had made. */
export interface Ledger {
  emails: string[];
  alertIds: string[];
  feedback: string[];
  wallets: { owner: string; revision: number; mark: string }[];
}

export function newLedger(): Ledger {
  return { emails: [], alertIds: [], feedback: [], wallets: [] };
}

/** Reads the database itself, with no server running. */
export async function findLostWrites(ledger: Ledger, options: DatabaseOptions): Promise<string[]> {
  await using parts = new AsyncDisposableStack();
  const { client } = parts.adopt(await openDatabase(options), (database) => database.close());

  async function missing(table: string, column: string, values: string[]): Promise<string[]> {
    const rows = await client`select ${client(column)}::text from ${client(table)}`.values();
    const stored = new Set(rows.flat());
    return values.filter((value) => !stored.has(value)).map((value) => `${table}: ${value}`);
  }

  const rows = await client`select user_id, revision, data ->> 'mark' as mark from wallets`;
  const wallets = new Map(rows.map((row) => [row.user_id, row]));
  // A later save rightly replaces an earlier one. No two may be given the same revision, though.
  const issued = new Set<string>();
  const lostWallets = ledger.wallets.filter(({ owner, revision, mark }) => {
    const stored = wallets.get(owner);
    const isReissued = issued.has(`${owner} ${revision}`);
    issued.add(`${owner} ${revision}`);
    return isReissued || !(stored && (stored.revision > revision || stored.mark === mark));
  });

  return [
    ...(await missing("users", "email", ledger.emails)),
    ...(await missing("alerts", "id", ledger.alertIds)),
    ...(await missing("feedback", "message", ledger.feedback)),
    ...lostWallets.map(({ owner, revision }) => `wallets: revision ${revision} of ${owner}`),
  ];
}
