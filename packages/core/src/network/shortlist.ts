import type { Routing } from "./routing";
import type { ProgrammePrices } from "./routing-points";

/** An airline is worth showing up to this many times the best routing's duration. */
const MAX_SLOWDOWN = 1.75;

/** Routings worth showing, each under the reason for showing it. Those to keep at any cost lead. */
export type Shortlist = Map<string, Routing>;

/** `routings` are those that fly on the day, best first. */
export function shortlist(routings: Routing[], prices: ProgrammePrices[]): Shortlist {
  const picks: Shortlist = new Map();
  for (const { programme, points } of prices) {
    const bookable = routings.filter((routing) => points.has(routing));
    const [mostDirect] = bookable;
    if (!mostDirect) continue;
    const price = (routing: Routing): number => points.get(routing) ?? Infinity;
    const cheapest = bookable
      // A lower cabin is cheaper, but it is not what was asked for.
      .filter(({ cabinShortfall }) => cabinShortfall === mostDirect.cabinShortfall)
      .reduce((a, b) => (price(b) < price(a) ? b : a));
    picks.set(`most direct with ${programme}`, mostDirect);
    picks.set(`fewest points with ${programme}`, cheapest);
  }

  const rivals = rivalsAmong(routings);
  const lowCost = rivals.find((routing) => routing.lowCost);
  if (lowCost) picks.set("low-cost", lowCost);
  for (const routing of rivals) {
    const airline = routing.main.carrier.code;
    if (!picks.has(airline)) picks.set(airline, routing);
  }
  return picks;
}

/** Those that compare with the first, which is the best. */
export function rivalsAmong(routings: Routing[]): Routing[] {
  const [best] = routings;
  return best ? routings.filter((routing) => canRival(routing, best)) : [];
}

/** One airline may add a stop to go through its own hub; a patchwork of partners may not. */
function canRival(routing: Routing, best: Routing): boolean {
  return (
    routing.cabinShortfall === best.cabinShortfall &&
    routing.stops <= best.stops + (routing.oneAirline ? 1 : 0) &&
    routing.durationMins <= best.durationMins * MAX_SLOWDOWN
  );
}
