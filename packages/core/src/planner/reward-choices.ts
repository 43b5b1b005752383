import type { ProgrammeId } from "../rewards/programmes";
import { areLinked, CARD, cardSwaps, type Draft, draftsFor, type Need } from "../wallet/shares";
import { sourcePointsFor } from "../wallet/transfers";
import { balanceOf, pointValue } from "../wallet/wallet";
import type { Problem } from "./problem";
import type { SeatGrid } from "./seat-grid";

/** Some seats in a group of programmes, and what they cost for any number of card points. */
export interface Choice {
  cell: number;
  /** The cell that each of the group's programmes fills. */
  cells: [ProgrammeId, number][];
  taxCents: number;
  /** The card points that it cannot do without. */
  cardPoints: number;
  /** The worth of all the points spent, using no more card points than that. */
  pointsCents: number;
  /** Further card points that would lower that, the greatest saving first. */
  extras: { cardPoints: number; savingEach: number; minimum: number }[];
}

interface Purchase extends Need {
  cell: number;
  taxCents: number;
}

/** The affordable choices of each group of programmes. Groups share nothing but the card. */
export function choicesByGroup(problem: Problem, grid: SeatGrid): Choice[][] {
  const groups: ProgrammeId[][] = [];
  for (const programme of problem.rewards.keys()) {
    const group = groups.find((members) =>
      members.some((other) => areLinked(programme, other, problem.wallet)),
    );
    if (group) group.push(programme);
    else groups.push([programme]);
  }
  return groups
    .map((group) => choicesFor(group, problem, grid))
    .filter((choices) => choices.length > 1);
}

function choicesFor(group: ProgrammeId[], problem: Problem, grid: SeatGrid): Choice[] {
  let baskets: { cell: number; purchases: Purchase[] }[] = [{ cell: 0, purchases: [] }];
  for (const programme of group) {
    const purchases = grid.seats.map((_, cell) => purchaseOf(programme, cell, problem, grid));
    baskets = baskets.flatMap((basket) =>
      (grid.within[grid.full - basket.cell] ?? []).flatMap((cell) => {
        if (cell === 0) return basket;
        const purchase = purchases[cell];
        return purchase
          ? { cell: basket.cell + cell, purchases: [...basket.purchases, purchase] }
          : [];
      }),
    );
  }
  return baskets.flatMap(({ cell, purchases }) =>
    draftsFor(purchases, problem.wallet).flatMap(
      (draft) => choiceOf(cell, purchases, draft, problem) ?? [],
    ),
  );
}

/** Undefined if the programme lacks the seats, or the wallet could not pay for even these alone. */
function purchaseOf(
  programme: ProgrammeId,
  cell: number,
  problem: Problem,
  grid: SeatGrid,
): Purchase | undefined {
  const purchase = { programme, cell, points: 0, taxCents: 0 };
  for (const [direction, count] of grid.seatsIn(cell).entries()) {
    if (count === 0) continue;
    const seat = problem.rewards.get(programme)?.[direction];
    if (!seat || count > seat.available) return undefined;
    purchase.points += count * seat.points;
    purchase.taxCents += count * seat.taxCents;
  }
  const drafts = draftsFor([purchase], problem.wallet);
  return drafts.some((draft) => choiceOf(cell, [purchase], draft, problem)) ? purchase : undefined;
}

function choiceOf(
  cell: number,
  purchases: Purchase[],
  draft: Draft,
  { wallet }: Problem,
): Choice | undefined {
  let unpaid = 0;
  let pointsCents = 0;
  for (const share of draft.shares) {
    if (share.paidBy === "nothing") unpaid += 1;
    else pointsCents += share.points * share.centsEach;
  }

  let cardPoints = 0;
  const extras: Choice["extras"] = [];
  for (const { share, rule, saving } of cardSwaps(draft, wallet)) {
    const sourcePoints = sourcePointsFor(share.points, rule);
    if (share.paidBy === "nothing") {
      cardPoints += sourcePoints;
      unpaid -= 1;
    } else
      extras.push({ cardPoints: sourcePoints, savingEach: saving, minimum: rule.minimum ?? 0 });
  }
  const cardBalance = balanceOf(wallet, CARD) ?? 0;
  if (unpaid > 0 || cardPoints > cardBalance) return undefined;

  return {
    cell,
    cells: purchases.map(({ programme, cell }) => [programme, cell]),
    taxCents: purchases.reduce((sum, { taxCents }) => sum + taxCents, 0),
    cardPoints,
    pointsCents: pointsCents + cardPoints * pointValue(wallet, CARD),
    extras: cardPoints < cardBalance ? extras : [],
  };
}
