import { afterAll, beforeAll, beforeEach, expect, setDefaultTimeout, test } from "bun:test";
import { aud } from "@flights/core/money/money";
import { DAY_MS, HOUR_MS } from "@flights/core/time/milliseconds";
import { addDays } from "@flights/core/time/plain-date";
import { findCallsMade } from "@flights/db/queries/provider-usage";
import { createKiwiProvider } from "@flights/providers/kiwi/kiwi-provider";
import { startFakeKiwi } from "@flights/testkit/fake-kiwi";
import { selling } from "@flights/testkit/kiwi/selling";
import { describeOnDatabases } from "../../test-suite";
import { startTestApi, TEST_NOW } from "../../testing";
import { jobsDone } from "../test-alerts";

setDefaultTimeout(60_000);

const TRIP = { from: "SYD", to: "MEL", departDate: "2027-03-03" };
const FARE_BUDGET = 80;

describeOnDatabases("the checks' budget", (database) => {
  const kiwi = startFakeKiwi();
  let api;
  let clock = TEST_NOW;
  const wait = (ms) => {
    clock = new Date(clock.getTime() + ms);
  };

  beforeAll(async () => {
    const now = () => clock;
    const fareProviders = [createKiwiProvider({ now, url: kiwi.url, dailyBudget: FARE_BUDGET })];
    api = startTestApi({
      db: database.db,
      now,
      fareProviders,
      fareCacheSeconds: 0,
      pollSeconds: 0.5,
    });
    await api.services.jobs.start();
    kiwi.setMode(selling(950));
  });
  beforeEach(async () => {
    clock = TEST_NOW;
    kiwi.calls.length = 0;
    await api.services.records.flush();
    await database.client`truncate watches, provider_usage, recorded_fares cascade`;
  });
  afterAll(async () => {
    await api[Symbol.asyncDispose]();
    await kiwi.stop();
  });

  async function sweep() {
    await api.services.alertChecks.sweep();
    await jobsDone(database);
  }

  async function create(input, browser = api.browser()) {
    const { id } = await browser.mutate("alerts.create", { ...TRIP, target: aud(900), ...input });
    return {
      check: () => browser.mutate("alerts.checkNow", { id }),
      read: async () => (await browser.query("alerts.list")).find((it) => it.id === id),
    };
  }

  const spend = (calls) =>
    database.client`insert into provider_usage values ('kiwi', '2026-12-25', ${calls})
      on conflict (provider, day) do update set calls = excluded.calls`;

  test("one owner's alerts stop at their share, and leave calls for an alert set later", async () => {
    const greedy = api.browser();
    for (let week = 0; week < 7; week++) {
      const departDate = addDays("2027-04-01", 7 * week);
      await create({ departDate, lastDepartDate: addDays(departDate, 5) }, greedy);
    }
    await sweep();
    const waiting = (await greedy.query("alerts.list")).filter((it) => !it.current);
    expect(waiting[0].lastCheck.message).toEndWith("have had their share.");

    wait(HOUR_MS);
    const later = await create();
    await sweep();
    expect((await later.read()).lastCheck.status).toBe("found");

    wait(DAY_MS);
    await sweep();
    const checked = (await greedy.query("alerts.list")).filter((it) => it.current);
    expect(checked).toHaveLength(7);
  });

  test("a window's check that runs out of budget goes on from where it stopped", async () => {
    const alert = await create({ departDate: "2027-07-03", lastDepartDate: "2027-07-18" });
    await spend(FARE_BUDGET / 2 - 4);
    await alert.check();
    wait(DAY_MS);
    await alert.check();
    const asked = new Set(kiwi.calls.map((call) => Number.parseInt(call.departureDate, 10)));
    expect([...asked].slice(0, 10)).toEqual([3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
  });

  test("hourly checks stop early enough to leave calls for the daily ones", async () => {
    const hourly = await create({ frequency: "instant" });
    await sweep();
    await spend(FARE_BUDGET / 4);
    wait(HOUR_MS);
    const daily = await create({ departDate: "2027-04-01" });
    await sweep();
    expect((await hourly.read()).lastCheck.message).toStartWith("Hourly checks wait");
    expect([(await daily.read()).lastCheck.status, kiwi.calls.length]).toEqual(["found", 2]);
  });

  test("a short budget goes to each owner in turn, and leaves travellers their half", async () => {
    const [greedy, many] = [api.browser(), []];
    for (let day = 0; day < 8; day++) {
      many.push(await create({ departDate: addDays("2027-04-01", day) }, greedy));
    }
    wait(1000);
    const modest = await create();
    await spend(FARE_BUDGET / 2 - 4);
    await sweep();

    expect((await modest.read()).lastCheck.status).toBe("found");
    const waiting = (await greedy.query("alerts.list")).filter((it) => !it.current);
    expect(waiting.map((it) => it.nextCheckAt)).toEqual(Array(5).fill("2026-12-26T00:00:00.000Z"));
    expect((await findCallsMade(database.db, "2026-12-25")).get("kiwi")).toBe(FARE_BUDGET / 2);
    expect((await api.query("search.flights", TRIP)).status).toBe("live");
  });
});
