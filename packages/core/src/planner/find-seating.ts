// An exact search by dynamic programming. Programmes compete for only two things: the party's
// seats and the card's points. So for each way of filling some seats it is enough to keep the
// part-plans that no other beats on both cost and card points, and to add one group at a time.
import { CARD } from "../wallet/shares";
import { balanceOf } from "../wallet/wallet";
import type { CashSeat, Problem, Seating } from "./problem";
import { type Choice, choicesByGroup } from "./reward-choices";
import { SeatGrid } from "./seat-grid";

/** Some seats filled: a chain of choices that ends in the seats bought with cash. */
interface PartPlan {
  score: number;
  cardPoints: number;
  choice?: Choice;
  rest?: PartPlan;
  cash?: Pick<Seating, "returnFares" | "oneWays">;
}

/** By cell, the part-plans worth keeping: fewest card points first, and so lowest score last. */
type Table = PartPlan[][];

/** Breaks ties towards fewer bookings, and is too small to do more. */
const CENTS_A_BOOKING = 0.01;

/**
 * Prepares a problem once, to be solved for several aims. With `together`, the party shares one
 * booking in each direction. `pointsWeight` is what a cent's worth of points counts against cash.
 */
export function seatingFinder(
  problem: Problem,
  together: boolean,
): (pointsWeight: number) => Seating {
  const grid = new SeatGrid(problem.oneWays.length, problem.party, together);
  const groups = choicesByGroup(problem, grid);
  const cardBalance = balanceOf(problem.wallet, CARD) ?? 0;

  return (pointsWeight) => {
    const search = new Search(grid, cardBalance, pointsWeight);
    const cashOnly = grid.seats.map((seats) => [cheapestCash(seats, problem, pointsWeight)]);
    // Spare card points go to the greatest savings first, so at most one group gets only some of
    // those that it could use. That group is added last; each that could be it takes a turn.
    const flexible = groups.filter((choices) => choices.some(({ extras }) => extras.length > 0));
    const fixed = groups.filter((choices) => !flexible.includes(choices));
    const base = fixed.reduce((table, choices) => search.add(table, choices), cashOnly);
    const finished = flexible.map((last) => {
      const others = flexible.filter((choices) => choices !== last);
      return search.finish(
        others.reduce((table, choices) => search.add(table, choices), base),
        last,
      );
    });
    const best = [base[grid.full]?.at(-1), ...finished].reduce(better);
    return seatingOf(best, grid);
  };
}

function better(a: PartPlan | undefined, b: PartPlan | undefined): PartPlan | undefined {
  if (!a || !b) return a ?? b;
  return (b.score - a.score || b.cardPoints - a.cardPoints) < 0 ? b : a;
}

function cheapestCash(seats: number[], problem: Problem, pointsWeight: number): PartPlan {
  const scoreOf = (seat: CashSeat | undefined, count: number): number =>
    seat && count > 0
      ? count * (seat.cents - pointsWeight * seat.earnedCents) + pointsWeight * CENTS_A_BOOKING
      : 0;
  const planWith = (returnFares: number): PartPlan => {
    const oneWays = seats.map((count) => count - returnFares);
    const score = oneWays.reduce(
      (sum, count, direction) => sum + scoreOf(problem.oneWays[direction], count),
      scoreOf(problem.returnFare, returnFares),
    );
    return { score, cardPoints: 0, cash: { returnFares, oneWays } };
  };
  // Fares are the same for everyone, so returns are best for all who can use one or for none.
  const [withReturns, without] = [
    planWith(problem.returnFare ? Math.min(...seats) : 0),
    planWith(0),
  ];
  return without.score < withReturns.score ? without : withReturns;
}

class Search {
  constructor(
    private readonly grid: SeatGrid,
    private readonly cardBalance: number,
    private readonly pointsWeight: number,
  ) {}

  add(table: Table, choices: Choice[]): Table {
    const steps = this.stepsOf(choices);
    return this.grid.within.map((inner, cell) => {
      const kept: PartPlan[] = [];
      for (const taken of inner) {
        for (const step of steps[taken] ?? []) {
          for (const rest of table[cell - taken] ?? []) {
            const cardPoints = step.cardPoints + rest.cardPoints;
            if (cardPoints > this.cardBalance) break;
            keep(kept, step.score + rest.score, cardPoints, step.choice, rest);
          }
        }
      }
      return kept;
    });
  }

  /** Completes the party with one last group, which may have whatever card points are left. */
  finish(table: Table, choices: Choice[]): PartPlan | undefined {
    let best: PartPlan | undefined;
    for (const choice of choices) {
      const start = this.scoreOf(choice);
      for (const rest of table[this.grid.full - choice.cell] ?? []) {
        let cardPoints = choice.cardPoints + rest.cardPoints;
        if (cardPoints > this.cardBalance) break;
        let score = start + rest.score;
        for (const extra of choice.extras) {
          const spent = Math.min(extra.cardPoints, this.cardBalance - cardPoints);
          if (spent < extra.minimum) continue;
          score -= this.pointsWeight * spent * extra.savingEach;
          cardPoints += spent;
        }
        if (!best || score <= best.score) best = better(best, { score, cardPoints, choice, rest });
      }
    }
    return best;
  }

  /** Each choice with none of its extras, then with each more in full. */
  private stepsOf(choices: Choice[]): Table {
    const steps: Table = this.grid.seats.map(() => []);
    for (const choice of choices) {
      const kept = steps[choice.cell] ?? [];
      let [score, cardPoints] = [this.scoreOf(choice), choice.cardPoints];
      keep(kept, score, cardPoints, choice);
      for (const extra of choice.extras) {
        score -= this.pointsWeight * extra.cardPoints * extra.savingEach;
        cardPoints += extra.cardPoints;
        keep(kept, score, cardPoints, choice);
      }
    }
    return steps;
  }

  private scoreOf({ taxCents, pointsCents, cells }: Choice): number {
    return taxCents + this.pointsWeight * (pointsCents + cells.length * CENTS_A_BOOKING);
  }
}

/** Adds a part-plan unless one as cheap needs no more card points, and drops those that it beats. */
function keep(
  kept: PartPlan[],
  score: number,
  cardPoints: number,
  choice?: Choice,
  rest?: PartPlan,
): void {
  let start = 0;
  for (const other of kept) {
    if (other.cardPoints > cardPoints) break;
    if (other.score <= score) return;
    if (other.cardPoints < cardPoints) start += 1;
  }
  let end = start;
  while ((kept[end]?.score ?? Number.NEGATIVE_INFINITY) >= score) end += 1;
  kept.splice(start, end - start, { score, cardPoints, choice, rest });
}

function seatingOf(plan: PartPlan | undefined, grid: SeatGrid): Seating {
  const seating: Seating = {
    score: plan?.score ?? 0,
    returnFares: 0,
    oneWays: [],
    rewards: new Map(),
  };
  for (let part = plan; part; part = part.rest) {
    Object.assign(seating, part.cash);
    for (const [programme, cell] of part.choice?.cells ?? []) {
      seating.rewards.set(programme, grid.seatsIn(cell));
    }
  }
  return seating;
}
