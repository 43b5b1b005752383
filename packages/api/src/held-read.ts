import { despiteTrouble } from "@flights/db/errors";

const REREAD_AFTER_MS = 60_000;

export interface HeldRead<Value> {
  /** Up to a minute old, or older while the database is in trouble. */
  get(): Promise<Value>;
  /** For after a write, so that the next `get` reads it. */
  forget(): void;
}

/** For what most pages ask for, and another process may be the one to refresh. */
export function holdRead<Value>(read: () => Promise<Value>, now: () => Date): HeldRead<Value> {
  let held: { value: Value; readAt: number } | undefined;

  async function reread(): Promise<Value> {
    const value = await read();
    held = { value, readAt: now().getTime() };
    return value;
  }

  return {
    async get(): Promise<Value> {
      if (!held) return reread();
      const { value, readAt } = held;
      if (now().getTime() - readAt < REREAD_AFTER_MS) return value;
      return reread().catch(despiteTrouble(value));
    },
    forget(): void {
      held = undefined;
    },
  };
}
