// Uses the product as a traveller, a guest and an admin would, until every table has rows.

import { rollUpFares } from "@flights/api/records/roll-up";
import { testSso } from "@flights/api/sso/test-sso";
import type { TestBrowser } from "@flights/api/test-browser";
import type { OpenDatabase } from "@flights/db/database";
import { TOTP } from "otpauth";
import { SHEETS } from "../fuzz/samples";
import { type Site, startSite } from "./site";

export const POPULATED_AT = new Date("2026-12-25T00:00:00Z");
/** Long enough before it for a fare to have become a monthly median. */
const LONG_BEFORE = new Date("2023-01-10T00:00:00Z");

export const TRAVELLER = { email: "traveller@example.com", password: "window seat to Hobart" };
const ADMIN = { email: "admin@example.com", password: "aisle seat to Darwin" };
const SSO_CLAIMS = { sub: "traveller", email: TRAVELLER.email, email_verified: true };

const WAITING = "waiting@example.com";
const TRIP = { from: "SYD", to: "MEL", departDate: "2027-02-10" };
const MET = { minor: 5_000_00, currency: "AUD" };

export const WALLET = {
  accounts: {
    QFF: { balance: 120_000, valueCents: 1.8, tier: "gold", expiresOn: "2028-01-31" },
    VELOCITY: { balance: 45_000, active: false },
  },
  updatedOn: "2026-12-25",
};

const EDITION = { effectiveFrom: "2026-12-20", source: "Made-up figures, for tests" };
export const TABLE_FILE = {
  format: 1,
  tables: [
    {
      table: "velocity-domestic",
      ...EDITION,
      bands: [
        { fromMiles: 1, toMiles: 600, economy: [6543, 13_900], business: 17_000 },
        { fromMiles: 601, toMiles: null, economy: [9900, 29_900], business: null },
      ],
    },
  ],
  transfers: [{ from: "AMEX", to: "VELOCITY", ...EDITION, ratio: 2.5 }],
};

export const asFile = (text: string): { file: string } => ({
  file: Buffer.from(text).toString("base64"),
});

export async function until<Found>(
  what: string,
  find: () => Promise<Found | undefined>,
): Promise<Found> {
  for (let tries = 0; tries < 600; tries++) {
    const found = await find();
    if (found) return found;
    await Bun.sleep(50);
  }
  throw new Error(`There was never ${what}`);
}

function tokenMailedTo({ mail }: Site, address: string): Promise<string> {
  const tokenIn = (text = ""): string | undefined => /token=(\S+)/.exec(text)?.[1];
  return until(`a link for ${address}`, async () =>
    tokenIn(mail.findLast(({ to }) => to === address)?.text),
  );
}

/** Only processes that share a database keep their caches and limits in its tables. */
export async function actOnSharedInstall(database: OpenDatabase): Promise<void> {
  let now = LONG_BEFORE;
  await using site = await startSite(database, { now: () => now, shared: true });
  const guest = site.browser();
  await guest.query("search.flights", { ...TRIP, departDate: "2023-02-10" });
  await site.settle();
  now = POPULATED_AT;
  await rollUpFares(database.db, now);
  await guest.mutate("auth.requestCode", { email: "visitor@example.com" });
}

export async function actAsAdmin(site: Site): Promise<TestBrowser> {
  const { services } = site;
  const admin = site.browser();
  const link = await services.admin.operator.firstAdminLink();
  await admin.mutate("auth.redeemLink", { ...ADMIN, token: link?.url.split("token=")[1] });
  await admin.mutate("admin.invite", { email: "invited@example.com" });
  await admin.mutate("admin.tables.add", asFile(JSON.stringify(TABLE_FILE)));
  for (const [name, csv] of Object.entries(SHEETS)) {
    await admin.mutate(`admin.${name}.import`, asFile(csv));
  }
  await admin.mutate("admin.fares.create", {
    origin: "SYD",
    destination: "AKL",
    airline: "QF",
    price: { minor: 399_00, currency: "AUD" },
    isReturn: true,
    bookingUrl: "https://example.com/sale",
    source: EDITION.source,
  });
  await services.rates.refresh();
  await services.bitre.refresh();
  await services.advisories.refresh();
  return admin;
}

export async function actAsGuest(site: Site): Promise<TestBrowser> {
  const guest = site.browser();
  await guest.query("search.flights", TRIP);
  await guest.query("search.flights", { ...TRIP, adults: 2, children: 1 });
  await guest.mutate("feedback.send", { message: "Ngā mihi ✈\nA second line", page: "/" });
  await guest.mutate("telemetry.error", { page: "home", message: "TypeError: an example" });
  await guest.mutate("newsletter.subscribe", { email: "reader@example.com", homeAirport: "SYD" });
  const token = await tokenMailedTo(site, "reader@example.com");
  await guest.mutate("newsletter.confirm", { token });
  await guest.mutate("alerts.create", { ...TRIP, target: MET, email: "guest@example.com" });
  const webhookUrl = `${site.url}/search`;
  await guest.mutate("delivery.sendSearch", { webhookUrl, trips: [TRIP], includeRewards: true });
  return guest;
}

interface Traveller {
  browser: TestBrowser;
  id: string;
  totpSecret: string;
  recoveryCode: string;
}

export async function actAsTraveller(site: Site): Promise<Traveller> {
  const browser = site.browser();
  await browser.mutate("auth.signUp", TRAVELLER);
  await browser.mutate("auth.redeemLink", { token: await tokenMailedTo(site, TRAVELLER.email) });
  const { id } = await browser.query("auth.me");
  site.outside.oidc.setClaims(SSO_CLAIMS);
  await testSso(site.services, browser).roundTrip("link");
  const factor = await browser.mutate("factors.beginTotp", { name: "Phone" });
  const code = new TOTP({ secret: factor.secret }).generate({ timestamp: +POPULATED_AT });
  const { recoveryCodes } = await browser.mutate("factors.confirm", { id: factor.id, code });
  await browser.mutate("account.saveProfile", { homeAirport: "MEL", state: "VIC" });
  await browser.mutate("account.saveWallet", { owner: id, revision: 0, data: WALLET });
  await browser.mutate("assistant.ask", { message: "What is a Classic Reward?" });
  return { browser, id, totpSecret: factor.secret, recoveryCode: recoveryCodes[0] };
}

/** One of each kind, and a webhook in each format. Gives a mail's one-click unsubscribe address. */
export async function raiseAlerts(site: Site, browser: TestBrowser): Promise<string> {
  const { email } = TRAVELLER;
  const hook = (path: string, webhookFormat = "json"): object => ({
    webhookUrl: `${site.url}/${path}`,
    webhookFormat,
  });
  const far = { from: "SYD", to: "SIN", programmes: ["QFF", "VELOCITY", "KRISFLYER"] };
  const alerts = [
    { ...TRIP, target: MET, email, ...hook("fare") },
    { ...TRIP, to: "BNE", target: MET, ...hook("fare-zapier", "zapier") },
    { ...TRIP, to: "ADL", target: MET, ...hook("fare-ntfy", "ntfy") },
    {
      ...far,
      kind: "seats",
      departDate: "2027-06-01",
      lastDepartDate: "2027-06-28",
      ...hook("seats"),
    },
    { ...far, kind: "opening", departDate: "2028-06-01", email },
  ];
  for (const alert of alerts) await browser.mutate("alerts.create", alert);
  await site.services.alertChecks.sweep();
  await until("a webhook from each alert", async () => site.webhooks.length >= 5);
  return until(
    "an alert's mail",
    async () => site.mail.find((mail) => mail.to === email && mail.unsubscribeUrl)?.unsubscribeUrl,
  );
}

/** With the workers stopped, a new alert leaves a check and a mail in their queues. */
export async function leaveJobsWaiting({ services }: Site, guest: TestBrowser): Promise<void> {
  await services.jobs.stop();
  await guest.mutate("alerts.create", { ...TRIP, to: "PER", target: MET, email: WAITING });
  await services.alertChecks.sweep();
}
