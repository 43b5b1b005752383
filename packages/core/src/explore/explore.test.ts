import { describe, expect, test } from "bun:test";
import * as fc from "fast-check";
import { buildRouteOptions } from "../network/route-options";
import { getPlace } from "../places/find-place";
import { tariffOn } from "../rewards/tariff";
import type { Cabin } from "../trip/cabin";
import { tripSchema } from "../trip/trip";
import { walletOf } from "../verdict/test-support";
import { EMPTY_WALLET, type Wallet } from "../wallet/wallet";
import { describeBalance } from "./describe-reach";
import { exploreFrom } from "./explore-from";
import { findReach, type ReachQuery } from "./reach";
import { sortReach } from "./sort-reach";

const TODAY = "2026-12-25";
const FAMILY: ReachQuery = { seats: 4, isReturn: true, directOnly: false };

function explore(from: string, cabin: Cabin) {
  const steps = exploreFrom(getPlace(from), cabin, tariffOn(TODAY));
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}

const sydney = explore("SYD", "economy");
const place = (code: string) => sydney.destinations.find((each) => each.code === code);

function reachOf(code: string, wallet: Wallet, query: Partial<ReachQuery> = {}) {
  const destinations = sydney.destinations.filter((each) => each.code === code);
  const [reach] = findReach({ ...sydney, destinations }, { ...FAMILY, ...query }, wallet);
  return reach && [reach.status, reach.plan.points, describeBalance(reach)];
}

describe("exploring from an airport", () => {
  test("lists a city once, and leaves out the origin's own airports", () => {
    expect(place("TYO")).toMatchObject({ city: "Tokyo", region: "asia" });
    expect(["HND", "NRT", "SYD", "WSI"].filter(place)).toEqual([]);
  });

  test.each([
    ["PER", "australia"],
    ["HNL", "pacific"],
    ["DXB", "africa"],
    ["LON", "europe"],
    ["SCL", "americas"],
  ] as const)("files %s under %s", (code, region) => {
    expect(place(code)?.region).toBe(region);
  });

  test("gives each programme one offer, whose airports can all be drawn", () => {
    for (const { offers } of sydney.destinations) {
      expect(new Set(offers.map((offer) => offer.programme)).size).toBe(offers.length);
      expect(offers.flatMap(({ route }) => route).filter((c) => !sydney.positions[c])).toEqual([]);
    }
  });

  test("offers no cabin that is not flown, and nothing from outside the network", () => {
    const first = explore("SYD", "first").destinations.map(({ code }) => code);
    expect(first).toContain("LON");
    expect(first).not.toContain("MEL");
    expect(explore("ANC", "economy").destinations).toEqual([]);
  });

  test.each(["MEL", "AKL", "SIN", "TYO", "LAX", "LON"])(
    "a search to %s shows its home prices",
    (to) => {
      const trip = tripSchema.parse({ from: "SYD", to, departDate: "2027-05-12" });
      const search = { trip, from: getPlace("SYD"), to: getPlace(to), tariff: tariffOn(TODAY) };
      const searched = buildRouteOptions(search).options.flatMap(({ rewards }) => rewards);
      const home = place(to)?.offers.filter((o) => ["QFF", "VELOCITY"].includes(o.programme)) ?? [];
      expect(home).not.toBeEmpty();
      for (const { programme, out } of home) {
        expect(searched).toContainEqual(expect.objectContaining({ programme, points: out[0] }));
      }
    },
  );
});

describe("four returns to Tokyo", () => {
  test.each([
    [{ QFF: 300_000 }, "reached", "Leaves 10,400 Qantas"],
    [{ QFF: 240_000, AMEX: 100_000 }, "reached", "Transfer 99,200 Amex points"],
    [{ QFF: 240_000 }, "near", "49,600 Qantas points short"],
    [{ QFF: 240_000, AMEX: 40_000 }, "near", "29,600 Qantas points short, after transfers"],
    [{ AMEX: 600_000 }, "reached", "Transfer 579,200 Amex points"],
    [{}, "priced", undefined],
  ])("with %p are %s", (balances, status, words) => {
    expect(reachOf("TYO", walletOf(balances), { programme: "QFF" })).toEqual([
      status,
      289_600,
      words,
    ]);
  });

  test("are left out when far beyond the wallet, or when the points are switched off", () => {
    expect(reachOf("TYO", walletOf({ QFF: 100_000 }))).toBeUndefined();
    const accounts = { QFF: { balance: 300_000, active: false }, VELOCITY: { balance: 10 } };
    expect(reachOf("TYO", { accounts })).toBeUndefined();
  });

  test("cost half as much one way", () => {
    expect(reachOf("TYO", walletOf({ QFF: 144_800 }), { isReturn: false })).toEqual([
      "reached",
      144_800,
      "Leaves 0 Qantas",
    ]);
  });
});

test("direct only leaves out places that take a connection", () => {
  const direct = findReach(sydney, { ...FAMILY, directOnly: true }, EMPTY_WALLET);
  expect(direct.map(({ destination }) => destination.code)).toContain("TYO");
  expect(direct.flatMap(({ plan }) => plan.offers).filter((o) => o.route.length > 2)).toEqual([]);
});

test("more points never reach fewer places", () => {
  const some = { ...sydney, destinations: sydney.destinations.slice(0, 12) };
  const reached = (QFF: number, VELOCITY: number, AMEX: number) =>
    findReach(some, FAMILY, walletOf({ QFF, VELOCITY, AMEX }))
      .filter(({ status }) => status === "reached")
      .map(({ destination }) => destination.code);
  const points = fc.nat(400_000);
  const property = fc.property(points, points, points, points, (qff, velocity, amex, more) => {
    const before = reached(qff, velocity, amex);
    expect(reached(qff, velocity, amex + more)).toEqual(expect.arrayContaining(before));
  });
  fc.assert(property, { seed: 1, numRuns: 15 });
});

test("sorting by taxes puts unknown ones last", () => {
  const [a, b] = findReach(sydney, FAMILY, EMPTY_WALLET).filter(({ plan }) => plan.taxes);
  if (!a || !b) throw new Error("Expected two destinations with known taxes");
  const unknown = { ...a, plan: { ...a.plan, taxes: null } };
  expect(sortReach([unknown, b], "taxes")).toEqual([b, unknown]);
});
