import { afterEach, beforeEach, expect, test } from "bun:test";
import { createSeatsAeroProvider } from "@flights/providers/seats-aero/seats-aero-provider";
import { FAKE_SEATS_AERO_KEY, startFakeSeatsAero } from "@flights/testkit/fake-seats-aero";
import { describeOnDatabases } from "../test-suite";
import { startTestApi, TEST_NOW } from "../testing";

const TRIP = { from: "SYD", to: "TYO", departDate: "2027-03-03" };
const MARCH = { from: "SYD", to: "TYO", month: "2027-03" };
const REWARD = {
  cabin: "economy",
  points: 36_200,
  taxes: 15_000,
  seats: 4,
  airlines: ["QF"],
  nonstop: true,
};
const row = (from, to, date) => ({
  source: "qantas",
  from,
  to,
  date,
  updatedAt: "2026-12-22T00:00:00Z",
  rewards: [REWARD, { ...REWARD, cabin: "business" }],
});
const ROWS = [
  row("SYD", "HND", "2027-03-03"),
  row("SYD", "NRT", "2027-03-04"),
  row("HND", "SYD", "2027-04-02"),
];
const brief = ({ rewards }) => rewards.map((it) => `${it.from}-${it.to} ${it.date} ${it.cabin}`);

describeOnDatabases("reward seats", (database) => {
  let fake;
  let clock;
  const now = () => clock;
  const waitMinutes = (minutes) => {
    clock = new Date(clock.getTime() + minutes * 60_000);
  };
  function start({ dailyBudget, ...options } = {}) {
    const timing = { retryDelaysMs: [] };
    const seatProvider = createSeatsAeroProvider({
      url: fake.url,
      key: FAKE_SEATS_AERO_KEY,
      now,
      dailyBudget,
      timing,
    });
    return startTestApi({
      db: database.db,
      now,
      seatProvider,
      seatAudience: "everyone",
      ...options,
    });
  }

  beforeEach(async () => {
    clock = TEST_NOW;
    fake = startFakeSeatsAero(now);
    fake.setMode({ rows: ROWS });
    await database.client`truncate provider_usage, rate_limits`;
  });
  afterEach(() => fake.stop());

  test("a return gives its own days and cabin, in both directions", async () => {
    await using api = start();
    const seats = await api.query("seats.trip", { ...TRIP, returnDate: "2027-04-02" });
    expect(brief(seats)).toEqual(["SYD-HND 2027-03-03 economy", "HND-SYD 2027-04-02 economy"]);
  });

  test("one call serves every day and cabin of a month for half an hour", async () => {
    await using api = start();
    const [, month] = await Promise.all([
      api.query("seats.trip", TRIP),
      api.query("seats.month", { ...MARCH, cabin: "business" }),
    ]);
    expect(brief(month)).toEqual(["SYD-HND 2027-03-03 business", "SYD-NRT 2027-03-04 business"]);
    waitMinutes(29);
    await api.query("seats.trip", { ...TRIP, departDate: "2027-03-20", adults: 4 });
    expect(fake.calls).toMatchObject([{ start_date: "2027-03-01", end_date: "2027-03-31" }]);
    waitMinutes(1);
    await api.query("seats.trip", TRIP);
    expect(fake.calls).toHaveLength(2);
  });

  test("this month is asked for from today, and months not yet on sale are not asked for", async () => {
    await using api = start();
    await api.query("seats.month", { ...MARCH, month: "2026-12" });
    expect((await api.query("seats.month", { ...MARCH, month: "2028-02" })).status).toBe(
      "unavailable",
    );
    expect(fake.calls).toMatchObject([{ start_date: "2026-12-25", end_date: "2026-12-31" }]);
  });

  test("with no key, seats are off", async () => {
    await using api = start({ seatProvider: null });
    expect(await api.query("seats.trip", TRIP)).toEqual({ status: "off" });
  });

  test("a visitor outside the audience gets nothing, even from the cache", async () => {
    await using api = start({ seatAudience: "private" });
    const atHome = { visitor: "at home", isPrivate: true };
    const seats = await api.services.seats.month({ ...MARCH, cabin: "economy" }, atHome);
    expect(seats.rewards).toHaveLength(2);
    expect(await api.query("seats.month", MARCH)).toEqual({ status: "not_allowed" });
    expect(await api.query("seats.trip", TRIP)).toEqual({ status: "not_allowed" });
    expect(await api.query("seats.access")).toBe("not_allowed");
  });

  test.each([
    ["users", ["not_allowed", "on", "on"]],
    ["admins", ["not_allowed", "not_allowed", "on"]],
  ])(
    "with the audience %s, a guest, a user and an admin get %j",
    async (seatAudience, expected) => {
      await using api = start({ seatAudience, demo: true });
      const [guest, user, admin] = [api.browser(), api.browser(), api.browser()];
      await user.mutate("auth.demoSignIn", { role: "user" });
      await admin.mutate("auth.demoSignIn", { role: "admin" });
      for (const [index, browser] of [guest, user, admin].entries()) {
        const status = expected[index] === "on" ? "checked" : "not_allowed";
        expect(await browser.query("seats.access")).toBe(expected[index]);
        expect((await browser.query("seats.trip", TRIP)).status).toBe(status);
        expect((await browser.query("seats.month", MARCH)).status).toBe(status);
        expect((await browser.query("site.info")).seats).toBe(seatAudience);
      }
      await admin.mutate("auth.signOut", {});
      expect(await admin.query("seats.trip", TRIP)).toEqual({ status: "not_allowed" });
    },
  );

  test.each(["private", "everyone"])(
    "the audience %s looks up no session",
    async (seatAudience) => {
      await using api = start({ seatAudience });
      const signedIn = () => Promise.reject(new Error("A session was looked up"));
      expect(await api.services.seats.access({ isPrivate: true, signedIn })).toBe("on");
    },
  );

  test("a failure is not 'no seats', and is not cached", async () => {
    await using api = start();
    fake.setMode("down");
    expect(await api.query("seats.trip", TRIP)).toEqual({
      status: "unavailable",
      message: "seats.aero had a problem with this search.",
    });
    fake.setMode("empty");
    expect(await api.query("seats.trip", TRIP)).toMatchObject({ status: "checked", rewards: [] });
  });

  test("the daily budget outlives a restart, and renews with the UTC day", async () => {
    await using before = start({ dailyBudget: 1 });
    await before.query("seats.trip", TRIP);
    await using after = start({ dailyBudget: 1 });
    expect((await after.query("seats.trip", TRIP)).message).toContain("used today's searches");
    expect(fake.calls).toHaveLength(1);
    waitMinutes(24 * 60);
    expect((await after.query("seats.trip", TRIP)).status).toBe("checked");
  });

  test("a visitor's limit stops only their own calls to the source", async () => {
    await using api = start({ rateLimit: true, shared: true });
    for (let call = 0; call < 30; call++) {
      waitMinutes(30);
      await api.query("seats.month", MARCH);
    }
    const april = { ...MARCH, month: "2027-04" };
    expect((await api.query("seats.month", april)).error.message).toContain(
      "30 seat checks a minute",
    );
    expect((await api.query("seats.month", MARCH)).status).toBe("checked");
    expect((await api.query("seats.month", april, "another")).status).toBe("checked");
  });

  test.each([
    [{ month: "March" }, "month: Use a real month, written yyyy-MM"],
    [{ month: "2027-13" }, "month: Use a real month, written yyyy-MM"],
    [{ month: "2026-11" }, "month: That month has passed"],
    [{ from: "HND" }, "to: Choose a destination that differs from the origin"],
    [{ to: "QQQ" }, "to: We don't know an airport or city with the code QQQ"],
  ])("a month with %j is refused", async (fault, message) => {
    await using api = start();
    expect((await api.query("seats.month", { ...MARCH, ...fault })).error.message).toBe(message);
    expect(fake.calls).toEqual([]);
  });
});
