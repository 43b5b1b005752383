import { aud } from "@flights/core/money/money";
import type { OpenDatabase } from "@flights/db/database";
import { createWebhookSender } from "@flights/providers/webhook/webhook-sender";
import { z } from "zod";
import type { ServiceOptions } from "../assembly/options";
import { startTestSite, type TestSite } from "../auth/test-site";
import type { TestBrowser } from "../test-browser";
import { manageLink } from "./links";

export const ALERT = {
  from: "SYD",
  to: "MEL",
  departDate: "2027-07-05",
  target: aud(200),
  frequency: "daily",
};

const withId = z.looseObject({ id: z.string() });

interface AddedAlert {
  browser: TestBrowser;
  id: string;
  /** The alert as its owner's list now shows it. */
  read(): Promise<unknown>;
}

/** A site whose webhooks may reach a receiver on this machine. */
export function startAlertSite(
  database: OpenDatabase,
  options?: Partial<ServiceOptions>,
): TestSite {
  return startTestSite(database.db, {
    shared: !database.embedded,
    webhookSender: createWebhookSender({ allowHosts: [{ hostname: "127.0.0.1" }], offline: true }),
    ...options,
  });
}

async function listAlerts(browser: TestBrowser): Promise<z.output<typeof withId>[]> {
  return z.array(withId).parse(await browser.query("alerts.list"));
}

export async function idsOf(browser: TestBrowser): Promise<string[]> {
  return (await listAlerts(browser)).map(({ id }) => id);
}

export async function addAlert(browser: TestBrowser, changes?: object): Promise<AddedAlert> {
  const reply = await browser.mutate("alerts.create", { ...ALERT, ...changes });
  const id = withId.safeParse(reply).data?.id;
  if (!id) throw new Error(`The alert was refused: ${JSON.stringify(reply)}`);
  return { browser, id, read: async () => (await listAlerts(browser)).find((it) => it.id === id) };
}

/** The token in an alert's link. An alert with no address is given one, since a link needs it. */
export async function linkToken(
  { client }: OpenDatabase,
  site: TestSite,
  id: string,
): Promise<string | undefined> {
  const [alert] = await client`
    update alerts set email = coalesce(email, 'holder@example.com') where id = ${id} returning email`;
  return (await manageLink(site.kit, id, alert?.email)).split("token=")[1];
}

export async function jobsDone({ client }: OpenDatabase): Promise<void> {
  while ((await client`select 1 from pgboss.job limit 1`).length > 0) await Bun.sleep(10);
}
