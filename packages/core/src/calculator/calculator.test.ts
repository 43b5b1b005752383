import { describe, expect, test } from "bun:test";
import * as fc from "fast-check";
import { aud } from "../money/money";
import { typedFare } from "../verdict/compared-fare";
import { offerOf, walletOf } from "../verdict/test-support";
import { decideVerdict } from "../verdict/verdict";
import { ACCOUNT_IDS } from "../wallet/accounts";
import { TRANSFER_RULES } from "../wallet/transfers";
import { valueEarnings } from "./earning-values";
import { listRedemptions } from "./redemptions";
import { strategyOf } from "./strategy";
import { sumTransfer } from "./transfer-sum";

// At 1.6c, 100,000 points and $400 break even at $2,000 and reach 1.5 times at $2,800.
const QANTAS = offerOf("QFF", 100_000, [400, 400]);
const estimate = (low, high) => ({ kind: "estimate", low: aud(low), high: aud(high), stops: [0] });

describe("the strategy", () => {
  const strategy = (fare, balances, peak = null) =>
    strategyOf(decideVerdict({ fare, offers: [[QANTAS]], wallet: walletOf(balances), peak }));

  test.each([
    [2800, { QFF: 100_000 }, "points", undefined],
    [2800, { QFF: 50_000, AMEX: 100_000 }, "cash", "thin_margin"],
    [3000, { QFF: 50_000, AMEX: 100_000 }, "points", undefined],
    [2799, { QFF: 100_000 }, "cash", "thin_margin"],
    [1999, { QFF: 100_000 }, "cash", undefined],
    [9000, { QFF: 99_999 }, "cash", undefined],
    [9000, {}, "cash", "unknown_balance"],
  ])("a fare of $%d with %j is %s", (dollars, balances, choice, heldBackBy) => {
    expect(strategy(typedFare(aud(dollars)), balances)).toEqual({ choice, heldBackBy });
  });

  test("an estimate gives points only if its whole range does, outside the holidays", () => {
    const held = { QFF: 100_000 };
    expect(strategy(estimate(2850, 4000), held).choice).toBe("points");
    expect(strategy(estimate(2500, 4000), held).heldBackBy).toBe("unknown_fare");
    expect(strategy(estimate(2850, 4000), held, "school_holidays").choice).toBe("cash");
  });
});

describe("a redemption", () => {
  const redeem = (dollars, wallet, offers = [[QANTAS]]) =>
    listRedemptions(offers, typedFare(aud(dollars)), wallet);

  test.each([
    [3000, { QFF: 100_000 }, "use", 0],
    [3000, {}, "use", 0],
    [1500, { QFF: 100_000 }, "not_recommended", 0],
    [1500, { QFF: 60_000 }, "need_more", 40_000],
    [3000, { QFF: 60_000, AMEX: 50_000 }, "need_more", 15_000],
    [3000, { QFF: 60_000, AMEX: 80_000 }, "use", 0],
  ])("against $%d with %j says %s, lacking %d", (dollars, balances, action, missing) => {
    expect(redeem(dollars, walletOf(balances))).toMatchObject([{ action, missing }]);
  });

  test("does not count a card that cannot transfer to the programme", () => {
    const accounts = { QFF: { balance: 60_000 }, AMEX: { balance: 80_000, tier: "other" } };
    expect(redeem(3000, { accounts })).toMatchObject([
      { action: "need_more", missing: 40_000, transferable: 0, need: { wouldTake: [] } },
    ]);
  });

  test("needs one active programme to book every direction", () => {
    const offers = [[QANTAS, offerOf("VELOCITY", 1000, [1, 1])], [QANTAS]];
    expect(redeem(3000, walletOf({}), offers)).toMatchObject([{ need: { points: 200_000 } }]);
    expect(redeem(3000, { accounts: { QFF: { active: false } } }, offers)).toEqual([]);
  });

  test("is listed cheapest first, with unknown taxes last", () => {
    const offers = [
      [QANTAS, offerOf("QATAR", 1000, [10]), offerOf("VELOCITY", 50_000, [400, 400])],
    ];
    const order = redeem(3000, walletOf({}), offers).map(({ need }) => need.programme);
    expect(order).toEqual(["VELOCITY", "QFF", "QATAR"]);
  });

  test("needs more exactly when the wallet cannot fund it", () => {
    const programmes = fc.constantFrom("VELOCITY", "KRISFLYER", "EMIRATES", "ATMOS");
    const balances = fc.dictionary(fc.constantFrom(...ACCOUNT_IDS), fc.nat(30_000));
    fc.assert(
      fc.property(programmes, fc.integer({ min: 1, max: 40_000 }), balances, (id, points, held) => {
        const [{ action, plan }] = redeem(3000, walletOf(held), [[offerOf(id, points, [1, 1])]]);
        expect(action === "need_more").toBe(plan.funding.status === "short");
      }),
      { seed: 7, numRuns: 500 },
    );
  });
});

test("earnings are ranked by their worth to the traveller, not their number", () => {
  const earned = [
    { programme: "QFF", points: 2000 },
    { programme: "VELOCITY", points: 1500 },
    { programme: "KRISFLYER", points: 9000 },
  ];
  const wallet = { accounts: { VELOCITY: { valueCents: 3 }, KRISFLYER: { active: false } } };
  expect(valueEarnings(earned, aud(500), wallet)).toMatchObject([
    { programme: "VELOCITY", worth: aud(45), effectiveFare: aud(455), percentBack: 9 },
    { programme: "QFF", worth: aud(32) },
  ]);
});

describe("a transfer", () => {
  const sum = (from, to, known, amount) => {
    const rule = TRANSFER_RULES.find((some) => some.from === from && some.to === to);
    return sumTransfer(rule, { known, amount }, walletOf({}));
  };

  test.each([
    ["AMEX", "QFF", "need", 49_600, 99_200, 49_600, false],
    ["AMEX", "KRISFLYER", "have", 150_001, 150_000, 50_000, false],
    ["AMEX", "EMIRATES", "have", 150_000, 150_000, 37_500, false],
    ["KRISFLYER", "VELOCITY", "have", 15_500, 15_500, 10_000, false],
    ["VELOCITY", "KRISFLYER", "have", 4999, 0, 0, true],
    ["VELOCITY", "KRISFLYER", "need", 100, 5000, 3225, true],
    ["VELOCITY", "KRISFLYER", "need", 0, 0, 0, false],
  ])(
    "%s to %s, when I %s %d, sends %d for %d",
    (from, to, known, amount, sent, received, underMinimum) => {
      expect(sum(from, to, known, amount)).toMatchObject({ sent, received, underMinimum });
    },
  );

  test("never sends more than I have, nor gives less than I need", () => {
    fc.assert(
      fc.property(fc.constantFrom(...TRANSFER_RULES), fc.nat(1_000_000), ({ from, to }, amount) => {
        expect(sum(from, to, "have", amount).sent).toBeLessThanOrEqual(amount);
        expect(sum(from, to, "need", amount).received).toBeGreaterThanOrEqual(amount);
      }),
      { seed: 8 },
    );
  });
});
