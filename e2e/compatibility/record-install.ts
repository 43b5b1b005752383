import { join } from "node:path";
import type { TestBrowser } from "@flights/api/test-browser";
import type { OpenDatabase } from "@flights/db/database";
import { knownMigrations } from "@flights/db/migrations";
import { Hono } from "hono";
import { createLogger } from "../../apps/server/src/logger";
import { serveMetrics } from "../../apps/server/src/metrics/endpoint";
import { VERSION } from "../../apps/server/src/version";
import { SHEETS } from "../fuzz/samples";
import * as populate from "./populate";
import { BACKUP_FILE, type InstallRecord, readBackup } from "./release";
import { type Api, flatten, schemaOfValue } from "./shape";
import { ask, type Site, startSite } from "./site";

/** Only what stored data decides, so that new reference tables and wording change no answer. */
const questions = (owner: string): Omit<InstallRecord["answers"][number], "reply">[] => [
  { caller: "traveller", path: "auth.me" },
  { caller: "traveller", path: "account.profile" },
  { caller: "traveller", path: "account.wallet", input: { owner } },
  { caller: "traveller", path: "account.export" },
  { caller: "traveller", path: "factors.list" },
  { caller: "traveller", path: "alerts.list" },
  { caller: "guest", path: "alerts.list" },
  { caller: "guest", path: "awards.editions" },
  { caller: "guest", path: "rates.latest" },
  { caller: "guest", path: "shop.items" },
  { caller: "guest", path: "bitre.punctuality", input: { from: "SYD", to: "MEL" } },
  { caller: "admin", path: "admin.users" },
  { caller: "admin", path: "admin.invitations" },
  { caller: "admin", path: "admin.fares.list" },
  { caller: "admin", path: "admin.feedback.list" },
  { caller: "admin", path: "admin.newsletter.list" },
];

function describeWebhooks({ webhooks }: Site): Api {
  const described = webhooks.map(({ path, body, headers }) => {
    const signed = Object.entries(headers).filter(([name]) => name.startsWith("webhook-"));
    const sent = { body, headers: Object.fromEntries(signed) };
    // ntfy alone is sent to its server's root.
    return [`webhook ${path.slice(1) || "fare-ntfy"}`, flatten("output", [schemaOfValue(sent)])];
  });
  return Object.fromEntries(described.sort(([a], [b]) => String(a).localeCompare(String(b))));
}

function describeMetrics(scraped: string): Api {
  const described = [...scraped.matchAll(/^# TYPE (\w+) (\w+)/gm)].map(([, name, kind]) => {
    const [, labels = ""] = new RegExp(`^${name}(?:_count)?{(.*)}`, "m").exec(scraped) ?? [];
    const names = [...labels.matchAll(/(\w+)="/g)].map(([, label]) => [`label.${label}`, "string"]);
    return [`metric ${name}`, { kind, ...Object.fromEntries(names) }];
  });
  return Object.fromEntries(described);
}

/** Saves each file that an admin can download, and describes its columns. */
async function exportFiles(admin: TestBrowser, folder: string): Promise<Api> {
  const api: Api = {};
  for (const name of [...Object.keys(SHEETS), "newsletter"]) {
    const call = name in SHEETS ? admin.query : admin.mutate;
    const { csv }: { csv: string } = await call(`admin.${name}.export`);
    if (name in SHEETS) await Bun.write(join(folder, "files", `${name}.csv`), csv);
    const headings = csv.trimStart().split(/\r?\n/)[0]?.split(",") ?? [];
    api[`export ${name}.csv`] = Object.fromEntries(
      headings.map((heading, index) => [`column ${index + 1}`, heading]),
    );
  }
  const tables = `${JSON.stringify(populate.TABLE_FILE, null, 2)}\n`;
  await Bun.write(join(folder, "files/tables.json"), tables);
  return api;
}

async function refuseGaps(backup: string): Promise<void> {
  const contents = Object.entries(await readBackup(backup));
  const isQueue = (name: string): boolean => name.startsWith("queue ");
  const gaps = contents.flatMap(([name, rows]) => (rows.length > 0 || isQueue(name) ? [] : name));
  if (!contents.some(([name, jobs]) => isQueue(name) && jobs.length > 0)) gaps.push("any queue");
  if (gaps.length === 0) return;
  throw new Error(`The backup has nothing in ${gaps.join(", ")}. Fill each in populate.ts.`);
}

/** Fills an empty database, writes its backup and exports to `folder`, and says what it saw. */
export async function recordInstall(
  database: OpenDatabase,
  folder: string,
): Promise<{ install: InstallRecord; api: Api }> {
  await populate.actOnSharedInstall(database);
  const now = populate.POPULATED_AT;
  const policy = { folder, automatic: false, keepDays: 1, release: VERSION };
  await using site = await startSite(database, {
    now: () => now,
    shared: false,
    backups: { database, policy },
  });
  const { services } = site;
  const token = "a-token-for-the-metrics";
  const metrics = new Hono().use(serveMetrics(token, services, createLogger("silent")));
  await metrics.request("/");
  await services.jobs.start();

  const admin = await populate.actAsAdmin(site);
  const guest = await populate.actAsGuest(site);
  const { browser: traveller, id, ...secondFactor } = await populate.actAsTraveller(site);
  const unsubscribeUrl = await populate.raiseAlerts(site, traveller);
  await populate.leaveJobsWaiting(site, guest);
  const exported = await exportFiles(admin, folder);

  const callers = { traveller, guest, admin };
  const answers: InstallRecord["answers"] = [];
  for (const question of questions(id)) {
    answers.push({ ...question, reply: await ask(callers[question.caller], question) });
  }

  await site.settle();
  const backup = join(folder, BACKUP_FILE);
  // The second holds the record of the first.
  for (let taken = 0; taken < 2; taken++) {
    const { error } = await services.backups.writeTo(backup);
    if (error) throw new Error(error);
  }
  await refuseGaps(backup);

  const scraped = await metrics.request("/metrics", {
    headers: { authorization: `Bearer ${token}` },
  });
  const cookiesOf = ({ cookies }: TestBrowser): string[] =>
    [...cookies.values()].map(({ name, value }) => `${name}=${value}`);
  return {
    api: { ...describeMetrics(await scraped.text()), ...describeWebhooks(site), ...exported },
    install: {
      now: now.toISOString(),
      migrations: knownMigrations().map(({ hash }) => hash),
      signIn: populate.TRAVELLER,
      ...secondFactor,
      cookies: {
        traveller: cookiesOf(traveller),
        guest: cookiesOf(guest),
        admin: cookiesOf(admin),
      },
      unsubscribeUrl,
      answers,
    },
  };
}
