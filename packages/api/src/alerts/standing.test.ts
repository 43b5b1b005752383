import { afterAll, beforeAll, beforeEach, expect, setDefaultTimeout, test } from "bun:test";
import { newAlertSchema } from "@flights/core/alerts/alert-input";
import { aud } from "@flights/core/money/money";
import { createKiwiProvider } from "@flights/providers/kiwi/kiwi-provider";
import { createSeatsAeroProvider } from "@flights/providers/seats-aero/seats-aero-provider";
import { startFakeKiwi } from "@flights/testkit/fake-kiwi";
import { FAKE_SEATS_AERO_KEY, startFakeSeatsAero } from "@flights/testkit/fake-seats-aero";
import { startTestSite } from "../auth/test-site";
import { createContext } from "../context";
import { describeOnDatabases } from "../test-suite";
import { TEST_NOW } from "../testing";
import { ALERT_LIMITS } from "./limits";
import { jobsDone } from "./test-alerts";

setDefaultTimeout(60_000);

const TRIP = { from: "SYD", to: "MEL", departDate: "2027-03-03" };
const REWARD = { cabin: "economy", points: 9200, taxes: 0, airlines: ["QF"], seats: 4 };

describeOnDatabases("who may keep alerts", (database) => {
  let sql;
  const [kiwi, seats] = [startFakeKiwi(), startFakeSeatsAero()];
  const now = () => TEST_NOW;
  const start = (options) => startTestSite(database.db, { shared: !database.embedded, ...options });

  beforeAll(() => {
    sql = database.client;
  });
  beforeEach(async () => {
    await sql`truncate watches cascade`;
  });
  afterAll(() => Promise.all([kiwi.stop(), seats.stop()]));

  const create = (browser, rest) =>
    browser.mutate("alerts.create", { ...TRIP, target: aud(9000), ...rest });
  async function guestWith(rest, browser) {
    const { id, error } = await create(browser, rest);
    expect(error).toBeUndefined();
    return { browser, id };
  }
  const standing = async () =>
    (await sql`select status, messages from alerts order by id`).map(Object.values);
  async function sweep({ services }) {
    await services.jobs.start();
    await services.alertChecks.sweep();
    await jobsDone(database);
  }

  test.each([
    ["private", [true, false, false]],
    ["users", [false, true, true]],
    ["admins", [false, false, true]],
  ])("when seats become for %s, other owners' alerts pause", async (seatAudience, stays) => {
    const row = { ...TRIP, source: "qantas", date: TRIP.departDate, updatedAt: now().toJSON() };
    seats.setMode({ rows: [{ ...row, rewards: [{ ...REWARD, nonstop: true }] }] });
    const seatProvider = createSeatsAeroProvider({ url: seats.url, key: FAKE_SEATS_AERO_KEY, now });
    await using before = start({ seatProvider, seatAudience: "everyone" });
    const [user, admin] = [await before.signUp(), await before.signUp()];
    await sql`update users set role = case id when ${admin.id} then 'admin' else 'user' end`;
    const caller = { visitor: "at home", isPrivate: true };
    const atHome = createContext(before.services, caller, new Headers(), new Headers());
    await before.services.alerts.create(newAlertSchema.parse({ ...TRIP, kind: "seats" }), atHome);
    for (const { browser } of [user, admin]) await guestWith({ kind: "seats" }, browser);

    await using after = start({ seatProvider, seatAudience });
    await sweep(after);
    expect(await standing()).toEqual(stays.map((it) => (it ? ["active", 1] : ["paused", 0])));
  });

  test("a disabled account's alert costs no call, and fires once it is enabled again", async () => {
    await using site = start({
      fareProviders: [createKiwiProvider({ url: kiwi.url, dailyBudget: 80, now })],
    });
    await guestWith({}, (await site.signUp()).browser);
    await sql`update users set disabled_at = now()`;
    await sweep(site);
    expect([kiwi.calls, await standing()]).toEqual([[], [["active", 0]]]);
    await sql`update users set disabled_at = null`;
    site.passMinutes(24 * 60);
    await sweep(site);
    expect(await standing()).toEqual([["active", 1]]);
  });

  test("a visitor's checks are limited, and nobody else's with them", async () => {
    await using limited = start({ rateLimit: true });
    const { browser, id } = await guestWith({}, limited.browser("impatient"));
    const other = await guestWith({}, limited.browser("patient"));
    const { checks } = ALERT_LIMITS;
    await limited.kit.throttle.spend(...Array(checks.limit - 1).fill([checks, "impatient"]));
    const check = async () => (await browser.mutate("alerts.checkNow", { id })).error?.code;
    expect([await check(), await check()]).toEqual([undefined, "TOO_MANY_REQUESTS"]);
    expect((await other.browser.mutate("alerts.checkNow", { id: other.id })).id).toBe(other.id);
  });

  test("dropping the cookie does not give a visitor endless owners", async () => {
    await using limited = start({ rateLimit: true });
    const { newGuests } = ALERT_LIMITS;
    await limited.kit.throttle.spend(...Array(newGuests.limit - 1).fill([newGuests, "forgetful"]));
    await guestWith({}, limited.browser("forgetful"));
    expect((await create(limited.browser("forgetful"))).error.code).toBe("TOO_MANY_REQUESTS");
    await guestWith({}, limited.browser("someone else"));
  });
});
