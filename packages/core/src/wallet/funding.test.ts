import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { PROGRAMME_IDS } from "../rewards/programmes";
import { walletOf } from "../verdict/test-support";
import { ACCOUNT_IDS } from "./accounts";
import { fund } from "./funding";
import { findTransfer } from "./transfers";
import { pointValue } from "./wallet";

const moved = (funding) =>
  funding.needs.flatMap((need) => need.transfers.map((t) => [t.rule.from, t.sourcePoints]));

test.each([
  ["enough", { QFF: 289_600 }, "held", 0],
  ["blank", {}, "unknown", 0],
  ["blank, beside too few Amex", { AMEX: 500_000 }, "unknown", 0],
  ["blank, beside plenty of Amex", { AMEX: 900_000 }, "transfer", 289_600],
  ["zero", { QFF: 0 }, "short", 289_600],
  ["short", { QFF: 240_000 }, "short", 49_600],
  ["short, with too few Amex", { QFF: 240_000, AMEX: 99_199 }, "short", 49_600],
  ["short, with enough Amex", { QFF: 240_000, AMEX: 99_200 }, "transfer", 49_600],
])("289,600 Qantas points from a balance that is %s", (_, balances, status, shortfall) => {
  const funding = fund([{ programme: "QFF", points: 289_600 }], walletOf(balances));
  expect(funding.needs[0]).toMatchObject({ status, shortfall });
});

test("a partner's blank balance funds nothing", () => {
  expect(fund([{ programme: "QATAR", points: 6000 }], walletOf({})).status).toBe("short");
});

test("an Amex point is worth its best transfer, unless the traveller says otherwise", () => {
  expect(pointValue(walletOf({}), "AMEX")).toBe(0.85);
  expect(pointValue({ accounts: { QFF: { valueCents: 3 } } }, "AMEX")).toBe(1.5);
  expect(pointValue({ accounts: { AMEX: { valueCents: 1 } } }, "AMEX")).toBe(1);
});

test("transferred points cost what their source points are worth", () => {
  const funding = fund([{ programme: "KRISFLYER", points: 30_000 }], walletOf({ AMEX: 90_000 }));
  expect(moved(funding)).toEqual([["AMEX", 90_000]]);
  expect(funding.costCents).toBe(90_000 * 0.85);
});

test("Velocity moves to KrisFlyer at 1.55 to 1, and no fewer than 5,000", () => {
  const need = [{ programme: "KRISFLYER", points: 29_000 }];
  expect(moved(fund(need, walletOf({ VELOCITY: 50_000 })))).toEqual([["VELOCITY", 44_950]]);
  expect(moved(fund(need, walletOf({ VELOCITY: 5000, KRISFLYER: 28_900 })))).toEqual([
    ["VELOCITY", 5000],
  ]);
  expect(fund(need, walletOf({ VELOCITY: 4999, KRISFLYER: 28_900 })).status).toBe("short");
});

test("card points are kept for the need that has no other source", () => {
  const needs = [
    { programme: "KRISFLYER", points: 20_000 },
    { programme: "QATAR", points: 20_000 },
  ];
  expect(fund(needs, walletOf({ AMEX: 60_000, VELOCITY: 31_000 })).status).toBe("transfer");
});

test("no point is spent twice, and a funded need is covered in full", () => {
  const needs = fc.uniqueArray(
    fc.record({
      programme: fc.constantFrom(...PROGRAMME_IDS),
      points: fc.integer({ min: 1, max: 200_000 }),
    }),
    { minLength: 1, selector: (need) => need.programme },
  );
  const balances = fc.dictionary(fc.constantFrom(...ACCOUNT_IDS), fc.nat(600_000));
  fc.assert(
    fc.property(needs, balances, (wanted, held) => {
      const spent = Object.fromEntries(ACCOUNT_IDS.map((id) => [id, 0]));
      for (const need of fund(wanted, walletOf(held)).needs) {
        if (need.status === "short" || need.status === "unknown") continue;
        const received = need.transfers.reduce((sum, t) => sum + t.points, 0);
        spent[need.programme] += need.points - received;
        expect(received).toBeGreaterThanOrEqual(need.shortfall);
        for (const { rule, points, sourcePoints } of need.transfers) {
          expect(sourcePoints + 1e-6).toBeGreaterThanOrEqual(points * rule.ratio);
          spent[rule.from] += sourcePoints;
        }
      }
      for (const id of ACCOUNT_IDS) expect(spent[id]).toBeLessThanOrEqual(held[id] ?? 0);
    }),
    { seed: 3, numRuns: 500 },
  );
});

test("airline points go first on a tie, and card points where they are really cheaper", () => {
  const need = [{ programme: "VELOCITY", points: 10_000 }];
  const held = { VELOCITY: { balance: 50_000 } };
  expect(fund(need, { accounts: { ...held, AMEX: { balance: 50_000 } } }).status).toBe("held");
  const cheapCard = { accounts: { ...held, AMEX: { balance: 12_000, valueCents: 0.5 } } };
  expect(moved(fund(need, cheapCard))).toEqual([["AMEX", 12_000]]);
});

test("an inactive account funds nothing", () => {
  const wallet = { accounts: { QFF: { balance: 0 }, AMEX: { balance: 90_000, active: false } } };
  expect(fund([{ programme: "QFF", points: 9200 }], wallet).status).toBe("short");
});

test("no split of the sources, tried in steps of 1,000 points, is cheaper", () => {
  const thousands = (max) => fc.nat(max).map((n) => n * 1000);
  const account = (max) =>
    fc.record({ balance: thousands(max), valueCents: fc.constantFrom(0.4, 0.85, 1.7, 3) });
  const accounts = fc.record({ VELOCITY: account(30), KRISFLYER: account(12), AMEX: account(50) });
  fc.assert(
    fc.property(thousands(11), thousands(11), accounts, (v, k, { VELOCITY, KRISFLYER, AMEX }) => {
      const [velocity, krisflyer] = [v + 1000, k + 1000];
      let cheapest = Infinity;
      for (let cardToV = 0; cardToV <= velocity; cardToV += 1000) {
        for (let cardToK = 0; cardToK <= krisflyer; cardToK += 1000) {
          for (let vToK = 0; cardToK + vToK <= krisflyer; vToK += 1000) {
            const spent = [
              [VELOCITY, velocity - cardToV + (vToK && Math.max(5000, vToK * 1.55))],
              [KRISFLYER, krisflyer - cardToK - vToK],
              [AMEX, cardToV * 2 + cardToK * 3],
            ];
            if (vToK > 0 && spent[0][1] + cardToV > VELOCITY.balance) continue;
            if (spent.some(([from, points]) => points > from.balance)) continue;
            cheapest = Math.min(
              cheapest,
              spent.reduce((sum, [from, points]) => sum + points * from.valueCents, 0),
            );
          }
        }
      }
      const needs = [
        { programme: "VELOCITY", points: velocity },
        { programme: "KRISFLYER", points: krisflyer },
      ];
      const funding = fund(needs, { accounts: { VELOCITY, KRISFLYER, AMEX } });
      if (cheapest === Infinity) return;
      expect(funding.status).not.toBe("short");
      expect(funding.costCents).toBeLessThanOrEqual(cheapest + 10);
    }),
    { seed: 6, numRuns: 300 },
  );
});

test("a card that cannot transfer to Qantas does not", () => {
  const wallet = { accounts: { QFF: { balance: 0 }, AMEX: { balance: 90_000, tier: "other" } } };
  expect(fund([{ programme: "QFF", points: 9200 }], wallet).status).toBe("short");
  expect(fund([{ programme: "VELOCITY", points: 9200 }], wallet).status).toBe("transfer");
});

test("a card is not valued by a transfer that it cannot make", () => {
  const accounts = { QFF: { valueCents: 3 }, AMEX: { tier: "other" } };
  expect(pointValue({ accounts }, "AMEX")).toBe(0.85);
});

test("a shortfall counts only the points that the other needs leave", () => {
  const wallet = walletOf({ QFF: 0, VELOCITY: 0, AMEX: 100_000 });
  const { needs } = fund(
    [
      { programme: "QFF", points: 30_000 },
      { programme: "VELOCITY", points: 30_000 },
    ],
    wallet,
  );
  const short = needs.find(({ status }) => status === "short");
  expect(short.wouldTake[0]).toEqual({ account: "AMEX", points: 60_000, balance: 40_000 });
});

test("cheap card points do not replace held ones when the minimum would cost more", () => {
  const rule = { ...findTransfer("AMEX", "QFF", {}), minimum: 40_000 };
  const accounts = { QFF: { balance: 50_000 }, AMEX: { balance: 100_000, valueCents: 0.5 } };
  const funding = (points) => fund([{ programme: "QFF", points }], { accounts, transfers: [rule] });
  expect(moved(funding(9200))).toEqual([]);
  expect(moved(funding(20_000))).toEqual([["AMEX", 40_000]]);
});
