import type { Database } from "@flights/db/database";
import type { ServiceOptions } from "../assembly/options";
import type { TestBrowser } from "../test-browser";
import { startTestApi, TEST_NOW, type TestApi } from "../testing";
import type { AuthKit } from "./kit";

export const PASSWORD = "window seat to Hobart";

interface Received {
  text: string;
  code: string | undefined;
  token: string | undefined;
}

export interface TestSite extends TestApi {
  kit: AuthKit;
  passMinutes(minutes: number): void;
  /** Everything sent to an address so far, oldest first. */
  inbox(address: string): Promise<Received[]>;
  latest(address: string): Promise<Received | undefined>;
  /** A browser signed in to a new, unconfirmed account with `PASSWORD`. */
  signUp(): Promise<{ browser: TestBrowser; email: string; id: string }>;
}

export function newEmail(): string {
  return `${crypto.randomUUID()}@example.com`;
}

/** The API with a clock to move, and mail and texts that are kept instead of sent. */
export function startTestSite(db: Database, options: Partial<ServiceOptions> = {}): TestSite {
  const sent: { to: string; text: string }[] = [];
  const keep = {
    send: async (message: (typeof sent)[number]): Promise<void> => void sent.push(message),
  };
  let time = TEST_NOW.getTime();
  const api = startTestApi({
    db,
    mailer: keep,
    smsSender: keep,
    now: () => new Date(time),
    ...options,
  });
  const kit = api.services.authKit;

  async function inbox(address: string): Promise<Received[]> {
    await kit.notify.settled();
    return sent
      .filter(({ to }) => to === address)
      .map(({ text }) => ({
        text,
        code: /\b\d{6}\b/.exec(text)?.[0],
        token: /token=(\S+)/.exec(text)?.[1],
      }));
  }

  return {
    ...api,
    kit,
    inbox,
    latest: async (address) => (await inbox(address)).at(-1),
    passMinutes(minutes): void {
      time += minutes * 60_000;
    },
    async signUp(): ReturnType<TestSite["signUp"]> {
      const browser = api.browser();
      const email = newEmail();
      await browser.mutate("auth.signUp", { email, password: PASSWORD });
      await kit.notify.settled();
      return { browser, email, id: (await browser.query("auth.me")).id };
    },
  };
}
