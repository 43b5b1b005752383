import { describe, expect, test } from "bun:test";
import * as fc from "fast-check";
import { formatMoney, formatMoneyRange } from "../format/money";
import { aud } from "../money/money";
import { PROGRAMME_IDS } from "../rewards/programmes";
import { ACCOUNT_IDS } from "../wallet/accounts";
import { typedFare } from "./compared-fare";
import { describeVerdict } from "./describe-verdict";
import { usesPartner } from "./reward-plan";
import { offerOf, walletOf } from "./test-support";
import { decideVerdict, isFunded } from "./verdict";

const qantas = offerOf("QFF", 144_800, [700, 700]);
const bothWays = (...offers) => [offers, offers];
const estimate = (low, high) => ({
  kind: "estimate",
  low: aud(low),
  high: aud(high),
  stops: [0, 0],
});

function decide(fare, offers = bothWays(qantas), balances = {}, peak = null) {
  const compared = typeof fare === "number" ? typedFare(aud(fare)) : fare;
  return decideVerdict({ fare: compared, offers, wallet: walletOf(balances), peak });
}

function words(verdict) {
  const money = { format: formatMoney, formatRange: formatMoneyRange };
  const { headline, detail } = describeVerdict(verdict, money);
  return `${headline} ${detail.join("")}`;
}

const programmesOf = ({ plan }) => plan.offers.map(({ quote }) => quote.programme);

describe("a point is valued after taxes", () => {
  test("$4,800 against 289,600 points and $1,400 is 1.17c, not 1.66c", () => {
    const verdict = decide(4800);
    expect(words(verdict)).toBe(
      "Pay cash. Points would be worth only 1.17c each (you value them at 1.6c).",
    );
    expect(verdict.lead.valuation.breakEven.low).toEqual(aud(6033.6));
  });

  test.each([
    [6033.59, "cash", "poor"],
    [6033.6, "close", "fair"],
    [8350.39, "close", "fair"],
    [8350.4, "points", "good"],
    [10_667.2, "points", "excellent"],
  ])("a fare of $%d is %s, rated %s", (fare, call, rating) => {
    expect(decide(fare)).toMatchObject({ call, lead: { valuation: { rating } } });
  });

  test("the traveller's own value moves the call", () => {
    const wallet = { accounts: { QFF: { valueCents: 0.7 } } };
    const fare = typedFare(aud(4800));
    expect(decideVerdict({ fare, offers: bothWays(qantas), wallet, peak: null }).call).toBe(
      "points",
    );
  });

  test("a close call says how far ahead points are", () => {
    expect(words(decide(7000, bothWays(qantas), { QFF: 300_000 }))).toBe(
      "A close call. Points come out about $966 ahead, at 1.93c each (you value them at 1.6c).",
    );
  });

  test("taxes above the fare are said to be so", () => {
    expect(words(decide(1000))).toBe("Pay cash. A reward's taxes alone would match the fare.");
  });
});

describe("doubt makes a close call", () => {
  test("when the tax range straddles the traveller's value", () => {
    const verdict = decide(5900, bothWays(offerOf("QFF", 144_800, [500, 900])));
    expect(verdict.call).toBe("close");
    expect(words(verdict)).toContain(
      "It turns on the taxes: points would be worth 1.42c–1.69c each",
    );
  });

  test("when the points range does, however good its middle", () => {
    const velocity = offerOf("VELOCITY", 2000, [50, 50], { pointsMax: 16_000 });
    expect(decide(300, [[velocity]])).toMatchObject({
      call: "close",
      lead: { valuation: { rating: "good" } },
    });
  });

  test("when taxes are unknown, with only an at-most value", () => {
    const unknownTaxes = bothWays(offerOf("QFF", 144_800, [400]));
    expect(words(decide(20_000, unknownTaxes))).toContain(
      "Points win if their taxes are under $15,366. Part of the taxes is unknown: points would be worth at most 6.63c each",
    );
    expect(words(decide(3000, unknownTaxes))).toContain(
      "Pay cash. Points would be worth at most 0.76c",
    );
  });

  test("unknown taxes do not rank as if they were none", () => {
    const offers = bothWays(qantas, offerOf("QFF", 150_000, [0]));
    expect(decide(9000, offers).lead.plan.points).toBe(289_600);
  });
});

describe("only what the wallet can fund is ranked", () => {
  const velocity = offerOf("VELOCITY", 180_000, [500, 500]);
  const avios = offerOf("QATAR", 80_000, [700, 700]);

  test("a blank balance is unknown, not zero", () => {
    expect(words(decide(12_000))).toStartWith("Use Qantas points.");
    expect(words(decide(12_000))).toEndWith("if you have 289,600 Qantas points.");
  });

  test("too few points means cash, with the shortfall", () => {
    expect(words(decide(12_000, bothWays(qantas), { QFF: 240_000 }))).toStartWith(
      "Pay cash. You are 49,600 Qantas points short.",
    );
  });

  test("a better option that it cannot fund is mentioned", () => {
    const verdict = decide(12_000, bothWays(qantas, velocity), { QFF: 100_000, VELOCITY: 400_000 });
    expect(programmesOf(verdict.lead)).toEqual(["VELOCITY", "VELOCITY"]);
    expect(verdict.mentions).toMatchObject([
      { reason: "needs_points", plan: { funding: { needs: [{ shortfall: 189_600 }] } } },
    ]);
  });

  test("a sure win leads over a better one that rests on a blank balance", () => {
    const verdict = decide(12_000, bothWays(qantas, velocity), { VELOCITY: 400_000 });
    expect(programmesOf(verdict.lead)).toEqual(["VELOCITY", "VELOCITY"]);
    expect(programmesOf(verdict.mentions[0])).toEqual(["QFF", "QFF"]);
  });

  test("more points in the wallet never turn a sure win into a doubtful one", () => {
    const offers = bothWays(qantas, offerOf("QATAR", 80_000, [300]));
    const verdict = decide(12_000, offers, { QFF: 300_000, QATAR: 200_000 });
    expect(verdict).toMatchObject({ call: "points", mentions: [{ reason: "unknown_taxes" }] });
  });

  test("a narrow win that is funded does not hide a clear one on a blank balance", () => {
    const verdict = decide(9000, bothWays(qantas, offerOf("VELOCITY", 230_000, [500, 500])), {
      VELOCITY: 500_000,
    });
    expect(programmesOf(verdict.lead)).toEqual(["QFF", "QFF"]);
  });

  test("a balance that covers only the bottom of a range is a close call", () => {
    const range = [[offerOf("VELOCITY", 5900, [50, 50], { pointsMax: 12_900 })]];
    expect(decide(600, range, { VELOCITY: 12_900 }).call).toBe("points");
    expect(words(decide(600, range, { VELOCITY: 6500 }))).toMatch(
      /^A close call.*covers only the lower prices/,
    );
  });

  test("a win that needs a transfer says so", () => {
    const verdict = decide(12_000, bothWays(qantas), { QFF: 240_000, AMEX: 150_000 });
    expect(words(verdict)).toEndWith("You would transfer 99,200 Amex points to Qantas.");
  });

  test("each direction may use a different programme", () => {
    const verdict = decide(12_000, bothWays(qantas, velocity), { QFF: 240_000, VELOCITY: 200_000 });
    expect(words(verdict)).toStartWith("Use Qantas points and Velocity points.");
  });

  test.each([
    ["not held", {}, "QFF"],
    ["held", { QATAR: 160_000 }, "QATAR"],
    ["funded by a transfer that costs less", { AMEX: 480_000 }, "QATAR"],
  ])("a hack that is %s", (_, balances, programme) => {
    const verdict = decide(12_000, bothWays(qantas, avios), balances);
    expect(programmesOf(verdict.lead)).toEqual([programme, programme]);
  });

  test("card points alone go to the cheapest programme, blank balance or not", () => {
    const offers = bothWays(velocity, offerOf("KRISFLYER", 178_000, [400, 400]));
    expect(words(decide(20_000, offers, { AMEX: 1_200_000 }))).toEndWith(
      "You would transfer 720,000 Amex points to Velocity.",
    );
  });

  test("a hack is costed in the points that would be transferred", () => {
    const dearerThroughAmex = offerOf("QATAR", 103_000, [700, 700]);
    const verdict = decide(12_000, bothWays(qantas, dearerThroughAmex), {
      QFF: 300_000,
      AMEX: 700_000,
    });
    expect(programmesOf(verdict.lead)).toEqual(["QFF", "QFF"]);
  });
});

describe("rewards are compared like with like", () => {
  const offers = bothWays(qantas, offerOf("QFF", 121_600, [700, 700], { via: ["BNE"] }));

  test("a cheaper reward with an extra stop is mentioned beside a direct fare", () => {
    const verdict = decide(9000, offers);
    expect(verdict.lead.plan.points).toBe(289_600);
    expect(verdict.mentions).toMatchObject([{ reason: "compromise", plan: { points: 243_200 } }]);
  });

  test("so is one that drops a cabin for part of the way", () => {
    const mixed = { ...offerOf("QFF", 121_600, [700, 700], { via: ["BNE"] }), mixedCabin: true };
    const fare = { ...typedFare(aud(9000)), kind: "quoted", stops: [1, 1] };
    expect(decide(fare, bothWays(qantas, mixed)).lead.plan.points).toBe(289_600);
  });

  test("it leads when the fare has a stop too", () => {
    const fare = { ...typedFare(aud(9000)), kind: "quoted", stops: [1, 1] };
    expect(decide(fare, offers).lead.plan.points).toBe(243_200);
  });

  test("it leads, and says so, when it is the only one that the wallet funds", () => {
    const verdict = decide(9000, offers, { QFF: 250_000 });
    expect(verdict.lead.plan.points).toBe(243_200);
    expect(words(verdict)).toEndWith("The reward has an extra stop.");
  });

  test.each([5000, 5950, 6100, 9000])("the same reward leads at a fare of $%d", (fare) => {
    expect(decide(fare, offers, { QFF: 300_000 }).lead.plan.points).toBe(289_600);
  });
});

describe("with only an estimated fare", () => {
  test("the break-even leads", () => {
    expect(words(decide(estimate(4000, 8000)))).toStartWith(
      "Points win if your fare is above $6,034.",
    );
  });

  test.each([
    [3000, 6000, null, "cash"],
    [3000, 6100, null, null],
    [6100, 9000, null, null],
    [8350.4, 12_000, null, "points"],
    [3000, 6000, "school_holidays", null],
    [8400, 12_000, "last_minute", null],
  ])("$%d to $%d (peak: %p) leans %p", (low, high, peak, lean) => {
    expect(decide(estimate(low, high), bothWays(qantas), {}, peak)).toMatchObject({
      call: "break_even",
      lean,
    });
  });

  test("unknown taxes never lean to points", () => {
    const verdict = decide(estimate(20_000, 30_000), bothWays(offerOf("QFF", 144_800, [400])));
    expect(verdict.lean).toBeNull();
    expect(words(verdict)).toStartWith("Points can win only if");
  });
});

test("a direction with no reward means cash, and says why", () => {
  expect(words(decide(4800, [[qantas], []]))).toContain("None of the programmes");
});

test("whatever the offers and wallet, the verdict keeps its promises", () => {
  const offer = fc
    .tuple(
      fc.constantFrom(...PROGRAMME_IDS),
      fc.integer({ min: 5000, max: 300_000 }),
      fc.nat(900),
      fc.option(fc.nat(500)),
      fc.subarray(["BNE", "SIN"]),
    )
    .map(([programme, points, low, width, via]) =>
      offerOf(programme, points, width === null ? [low] : [low, low + width], { via }),
    );
  const directions = fc.array(fc.array(offer, { maxLength: 5 }), { minLength: 1, maxLength: 3 });
  const balances = fc.dictionary(fc.constantFrom(...ACCOUNT_IDS), fc.nat(900_000));
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 40_000 }), directions, balances, (fare, offers, held) => {
      const verdict = decide(fare, offers, held);
      expect(words(verdict)).not.toMatch(/NaN|undefined|Infinity/);
      if (verdict.call === "cash") return;
      const { plan, valuation } = verdict.lead;
      expect(plan.funding.status).not.toBe("short");
      if (usesPartner(plan)) {
        const partners = plan.funding.needs.filter((need) =>
          ["QATAR", "KRISFLYER"].includes(need.programme),
        );
        expect(partners.every((need) => ["held", "transfer"].includes(need.status))).toBe(true);
      }
      if (verdict.call === "points") {
        expect(plan.taxes).not.toBeNull();
        expect(valuation.saving.minor).toBeGreaterThan(0);
      }
      for (const mention of verdict.mentions) {
        expect(mention.plan.costCents).toBeLessThan(plan.costCents);
        if (mention.reason === "needs_points") expect(isFunded(mention.plan)).toBe(false);
      }
    }),
    { seed: 4, numRuns: 400 },
  );
});

test("an inactive programme is not said to be unable to book the trip", () => {
  const wallet = { accounts: { QFF: { active: false } } };
  const said = (...offers) =>
    words(decideVerdict({ fare: typedFare(aud(9000)), offers: [offers], wallet, peak: null }));
  expect(said(qantas)).toContain("None of your active programmes");
  expect(said(qantas, offerOf("QATAR", 100_000, [500, 500]))).toContain(
    "With your active programmes, it would take 100,000 Qatar Avios",
  );
});

test("taxes that may or may not swallow the fare are a close call, in the words too", () => {
  const verdict = decide(100, [[offerOf("QFF", 4000, [20, 200])]]);
  expect(verdict.call).toBe("close");
  expect(words(verdict)).toStartWith("A close call. It turns on the taxes");
});
