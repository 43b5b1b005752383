import { afterAll, beforeAll, beforeEach, expect, test } from "bun:test";
import { addDays } from "@flights/core/time/plain-date";
import { saveRecordedFares } from "@flights/db/queries/recorded-fares";
import { users } from "@flights/db/schema/users";
import { sampleFares } from "@flights/testkit/sample-fares";
import { describeOnDatabases } from "../test-suite";
import { startTestApi, TEST_NOW } from "../testing";

const TODAY = "2026-12-25";
const PASSWORD = "lantern quokka harbour";
const ENTRY = {
  origin: "syd",
  destination: "NRT",
  airline: " qf ",
  price: { minor: 89_900, currency: "AUD" },
  isReturn: true,
  bookingUrl: "www.example.com/sale",
  source: "The airline's sale page",
};

function recorded(dollars, departsIn, seenAgo, changes = {}) {
  const seenOn = addDays(TODAY, -seenAgo);
  return {
    origin: "SYD",
    destination: "MEL",
    cabin: "economy",
    departureDate: addDays(TODAY, departsIn),
    returnDate: null,
    seenOn,
    seenAt: new Date(seenOn),
    source: "Kiwi.com",
    basis: "seen",
    minor: dollars * 100,
    airline: "JQ",
    ...changes,
  };
}

/** Thirty one-way fares near $300, which is well above the built-in figures for the route. */
const USUAL = Array.from({ length: 30 }, (_, n) =>
  recorded(290 + (n % 5) * 5, 46 + n, 1 + (n % 9)),
);

describeOnDatabases("deals", (database) => {
  let clock;
  let api;
  let boss;

  const list = async (query) => (await api.query("fares.list", query)).deals;
  const seen = () => api.services.fares.refresh().then(() => list({ kind: "seen" }));
  const entered = (query) => list({ kind: "entered", ...query });
  const create = (changes) => boss.mutate("admin.fares.create", { ...ENTRY, ...changes });
  const statuses = async () => (await boss.query("admin.fares.list")).fares.map((it) => it.status);
  const record = (...fares) => saveRecordedFares(database.db, fares);
  const waitDays = (days) => {
    clock = new Date(clock.getTime() + days * 86_400_000);
  };

  beforeAll(async () => {
    clock = TEST_NOW;
    api = startTestApi({ db: database.db, now: () => clock });
    const email = "boss@example.com";
    const passwordHash = await api.services.authKit.passwords.hash(PASSWORD);
    await database.db
      .insert(users)
      .values({ email, emailVerifiedAt: clock, role: "admin", passwordHash });
    boss = api.browser();
    await boss.mutate("auth.signIn", { email, password: PASSWORD });
  }, 60_000);
  beforeEach(async () => {
    clock = TEST_NOW;
    await database.client`truncate entered_fares, recorded_fares, audit_log`;
  });
  afterAll(async () => {
    await api[Symbol.asyncDispose]();
  });

  test("a new install has sweet spots from each home airport, at the engine's prices", async () => {
    const deals = await list({ limit: 200 });
    expect(new Set(deals.map(({ from }) => from.code))).toEqual(
      new Set(["SYD", "MEL", "BNE", "PER", "ADL"]),
    );
    expect(new Set(deals.map(({ route, cabin }) => route + cabin)).size).toBe(deals.length);
    const [deal] = await list({
      origin: "syd",
      destination: "BKK",
      cabin: "economy",
      month: "2027-06",
    });
    const segments = [{ from: "SYD", to: "BKK", airline: "QF", cabin: "economy" }];
    expect((await api.query("awards.quote", { segments })).quotes).toContainEqual(deal.quote);
    expect(deal).toMatchObject({
      kind: "reward",
      basis: "chart",
      dates: { departDate: "2027-06-15" },
    });
    expect(await list({ rewards: false })).toEqual([]);
  }, 30_000);

  test("an entered fare is tidied, lasts 120 days, and leads on its route", async () => {
    await create({ restrictions: [" No  refunds\n", "", "No refunds"], partnership: " " });
    const [deal] = await list({ near: { origin: "SYD", destination: "TYO" }, limit: 1 });
    expect(deal).toMatchObject({
      route: "SYD-NRT",
      airline: "Qantas",
      price: ENTRY.price,
      restrictions: ["No refunds"],
      bookingUrl: "https://www.example.com/sale",
      bookingSite: "example.com",
      partnership: null,
      basis: "seen",
      asOf: TODAY,
      validFrom: TODAY,
      validTo: "2027-04-24",
    });
  });

  test("filters by place, cabin and month of travel", async () => {
    await create({ travelFrom: "2027-02-20", travelTo: "2027-03-05" });
    for (const query of [{ destination: "TYO" }, { origin: "SYD" }, { month: "2027-03" }]) {
      expect(await entered(query)).toHaveLength(1);
    }
    for (const query of [
      { destination: "HND" },
      { origin: "NRT" },
      { cabin: "first" },
      { month: "2027-04" },
    ]) {
      expect(await entered(query)).toEqual([]);
    }
  });

  test("a fare shows from its first day to its last", async () => {
    await create({ validFrom: "2026-12-26", validTo: "2026-12-30", travelTo: "2026-12-26" });
    for (const [status, shown] of [
      ["scheduled", 0],
      ["showing", 1],
      ["expired", 0],
    ] as const) {
      expect(await statuses()).toEqual([status]);
      expect(await entered()).toHaveLength(shown);
      waitDays(1);
    }
  }, 30_000);

  test("ending, editing and deleting take effect at once, and are logged", async () => {
    const { id } = await create();
    await boss.mutate("admin.fares.end", { id });
    expect([await entered(), await statuses()]).toEqual([[], ["ended"]]);
    await boss.mutate("admin.fares.update", {
      ...ENTRY,
      id,
      airline: "Outback Air",
      isReturn: false,
    });
    expect(await entered()).toMatchObject([{ id, airline: "Outback Air", isReturn: false }]);
    await boss.mutate("admin.fares.delete", { id });
    expect(await statuses()).toEqual([]);
    expect((await boss.mutate("admin.fares.end", { id })).error.code).toBe("NOT_FOUND");

    const { entries } = await boss.query("admin.log");
    expect(entries.map(({ summary, target, detail }) => `${summary} ${target}, ${detail}`)).toEqual(
      [
        "Deleted the deal Outback Air SYD–NRT, $899 one way",
        "Changed the deal Outback Air SYD–NRT, $899 one way",
        "Ended the deal Qantas SYD–NRT, $899 return",
        "Added the deal Qantas SYD–NRT, $899 return",
      ],
    );
  }, 30_000);

  test.each([
    ["origin", { origin: "ZZZ" }],
    ["destination", { origin: "TYO" }],
    ["airline", { airline: " \0" }],
    ["price.minor", { price: { minor: 0, currency: "AUD" } }],
    ["price.currency", { price: { minor: 500, currency: "USD" } }],
    ["validFrom", { validFrom: "0000-01-01" }],
    ["validTo", { validTo: "2026-12-24" }],
    ["validTo", { validFrom: "2027-02-01", validTo: "2027-01-31" }],
    ["travelTo", { travelFrom: "2027-03-01", travelTo: "2027-02-01" }],
    ["bookingUrl", { bookingUrl: "javascript:alert(1)" }],
    ["bookingUrl", { bookingUrl: "ftp://example.com/sale" }],
    ["bookingUrl", { bookingUrl: "see our site" }],
    ["bookingUrl", { bookingUrl: "https://me:secret@example.com" }],
    ["restrictions[0]", { restrictions: ["x".repeat(121)] }],
    ["source", { source: "" }],
  ])("names %s when given %j", async (field, changes) => {
    expect((await create(changes)).error).toMatchObject({ code: "BAD_REQUEST", field });
    expect(await statuses()).toEqual([]);
  });

  test.each([
    ["origin", { origin: "ZZZ" }],
    ["month", { month: "2027-13" }],
    ["kind", { kind: "cheap" }],
    ["limit", { limit: 201 }],
  ])("the list names a bad %s", async (field, query) => {
    expect((await api.query("fares.list", query)).error).toMatchObject({
      code: "BAD_REQUEST",
      field,
    });
  });

  test("a route's best low fare is a deal, dated by the day alone; an absurd one is not", async () => {
    await record(...USUAL, recorded(9, 58, 0), recorded(150, 60, 1), recorded(170, 62, 0));
    const deals = await seen();
    expect(deals).toMatchObject([
      {
        price: { minor: 15_000 },
        airline: "Jetstar",
        asOf: "2026-12-24",
        validTo: "2026-12-27",
        usual: { isEstimate: false },
      },
    ]);
    expect(deals[0].usual.price.minor).toBeWithin(25_000, 33_000);
    expect(JSON.stringify(deals)).not.toMatch(/\dT\d\d:/);
  });

  test("the demo's bargain is found, and labelled as a sample", async () => {
    await record(...sampleFares(TODAY).take(292));
    expect(await seen()).toMatchObject([{ route: "SYD-MEL", isReturn: true, basis: "sample" }]);
  });

  test("it goes when a later search finds the trip dearer", async () => {
    await record(...USUAL, recorded(150, 60, 1));
    expect(await seen()).toHaveLength(1);
    await record(recorded(295, 60, 0, { source: "Google Flights" }));
    expect(await seen()).toEqual([]);
  });

  test("it goes when it was seen too long ago, or has left", async () => {
    await record(...USUAL, recorded(150, 60, 4), recorded(150, -1, 2));
    expect(await seen()).toEqual([]);
  });

  test("a deal that is held is not shown past its last day, though the store is stuck", async () => {
    await record(...USUAL, recorded(150, 60, 3));
    expect(await seen()).toHaveLength(1);
    const { promise, resolve } = Promise.withResolvers();
    api.services.records.recordAll(() => promise);
    expect(await list({ kind: "seen" })).toHaveLength(1);
    waitDays(1);
    expect(await list({ kind: "seen" })).toEqual([]);
    resolve([]);
    await api.services.fares.refresh();
  });

  test("a one-way fare is no deal for being below return fares", async () => {
    const returns = USUAL.map((fare) => ({
      ...fare,
      minor: fare.minor * 2,
      returnDate: addDays(fare.departureDate, 7),
    }));
    await record(...returns, recorded(300, 60, 0));
    expect(await seen()).toEqual([]);
  });
});
