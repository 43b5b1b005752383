import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { PROGRAMME_IDS } from "../rewards/programmes";
import { ACCOUNT_IDS } from "../wallet/accounts";
import { fund } from "../wallet/funding";
import { TRANSFER_RULES } from "../wallet/transfers";
import { seatingFinder } from "./find-seating";

/** Transfers come in whole points, which moves a total by a few cents. */
const ROUNDING_CENTS = 25;

function scoreOf(seating, problem, weight) {
  const cash = (seat, count) => (count ? count * (seat.cents - weight * seat.earnedCents) : 0);
  let score = cash(problem.returnFare, seating.returnFares);
  for (const [direction, count] of seating.oneWays.entries())
    score += cash(problem.oneWays[direction], count);
  const needs = [];
  for (const [programme, counts] of seating.rewards) {
    const need = { programme, points: 0 };
    for (const [direction, count] of counts.entries()) {
      if (count === 0) continue;
      const seat = problem.rewards.get(programme)[direction];
      if (!seat || count > seat.available) return Infinity;
      need.points += count * seat.points;
      score += count * seat.taxCents;
    }
    if (need.points > 0) needs.push(need);
  }
  const funding = fund(needs, problem.wallet);
  return funding.status === "short" ? Infinity : score + weight * funding.costCents;
}

/** Every way for each traveller to pay for each direction, with no cleverness. */
function bruteForce(problem, weight, together) {
  const directions = problem.oneWays.length;
  const ways = ["cash", ...problem.rewards.keys()];
  let journeys = [[]];
  for (let at = 0; at < directions; at++)
    journeys = journeys.flatMap((j) => ways.map((way) => [...j, way]));
  if (problem.returnFare) journeys.push("return");

  let parties = [[]];
  for (let person = 0; person < problem.party; person++) {
    parties = parties.flatMap((party) =>
      journeys.flatMap((_, index) => {
        const last = party.at(-1) ?? index;
        return (together ? index === last : index >= last) ? [[...party, index]] : [];
      }),
    );
  }
  return parties.reduce((best, party) => {
    const none = () => Array(directions).fill(0);
    const seating = {
      returnFares: 0,
      oneWays: none(),
      rewards: new Map(ways.slice(1).map((way) => [way, none()])),
    };
    for (const journey of party.map((index) => journeys[index])) {
      if (journey === "return") seating.returnFares += 1;
      else
        for (const [at, way] of journey.entries())
          (seating.rewards.get(way) ?? seating.oneWays)[at] += 1;
    }
    return Math.min(best, scoreOf(seating, problem, weight));
  }, Infinity);
}

const thousands = (min, max) => fc.integer({ min, max }).map((n) => n * 1000);
const cashSeat = (max) => fc.record({ cents: thousands(20, max), earnedCents: thousands(0, 9) });
const rewardSeat = fc.option(
  fc.record({
    points: thousands(2, 40),
    taxCents: thousands(2, 25),
    available: fc.constantFrom(1, 2, 8, 8),
  }),
  { nil: undefined },
);
const account = fc.record({
  balance: fc.oneof(fc.constant(0), thousands(1, 60), thousands(60, 250)),
  valueCents: fc.option(fc.constantFrom(0.4, 1, 1.6, 3), { nil: undefined, freq: 2 }),
});

function problems(directions, maxParty) {
  const each = (item) => fc.array(item, { minLength: directions, maxLength: directions });
  // Velocity and KrisFlyer feed each other, which is the hardest case, so they come up often.
  const programmes = fc.oneof(
    fc.shuffledSubarray(["VELOCITY", "KRISFLYER", "QFF"], { minLength: 2 }),
    fc.shuffledSubarray([...PROGRAMME_IDS], { minLength: 1, maxLength: 3 }),
  );
  return fc.record({
    party: fc.integer({ min: 1, max: maxParty }),
    oneWays: each(cashSeat(200)),
    returnFare:
      directions === 2 ? fc.option(cashSeat(300), { nil: undefined }) : fc.constant(undefined),
    rewards: programmes
      .chain((ids) => fc.tuple(...ids.map((id) => fc.tuple(fc.constant(id), each(rewardSeat)))))
      .map((entries) => new Map(entries)),
    wallet: fc.record({
      accounts: fc.record(Object.fromEntries(ACCOUNT_IDS.map((id) => [id, account]))),
    }),
  });
}

test("card points that fall short of a transfer's minimum save nothing", () => {
  const transfers = TRANSFER_RULES.map((rule) => ({ ...rule, minimum: 20_000 }));
  const accounts = {
    QFF: { balance: 20_000, valueCents: 3 },
    AMEX: { balance: 19_000, valueCents: 0.4 },
  };
  // Points cost $650, or $441 if those Amex points could be moved.
  const problem = {
    party: 1,
    oneWays: [{ cents: 55_000, earnedCents: 0 }],
    rewards: new Map([["QFF", [{ points: 20_000, taxCents: 5000, available: 8 }]]]),
    wallet: { accounts, transfers },
  };
  expect(seatingFinder(problem, false)(1).oneWays).toEqual([1]);
});

test.each([
  ["a one-way trip", 1, 5, false],
  ["a return", 2, 3, false],
  ["a return with everyone together", 2, 4, true],
  ["three legs with everyone together", 3, 4, true],
])("%s is seated as cheaply as by brute force", (_, directions, maxParty, together) => {
  fc.assert(
    fc.property(problems(directions, maxParty), (problem) => {
      const find = seatingFinder(problem, together);
      for (const weight of [1, 1e-5]) {
        const seating = find(weight);
        for (let at = 0; at < directions; at++) {
          const onPoints = [...seating.rewards.values()].reduce(
            (sum, counts) => sum + counts[at],
            0,
          );
          expect(seating.returnFares + seating.oneWays[at] + onPoints).toBe(problem.party);
        }
        const gap = scoreOf(seating, problem, weight) - bruteForce(problem, weight, together);
        expect(Math.abs(gap)).toBeLessThanOrEqual(ROUNDING_CENTS * weight);
      }
    }),
    { seed: 5, numRuns: 150 },
  );
});
