import { isInForce } from "@flights/core/rewards/engine/period";
import type { Price, RewardTable } from "@flights/core/rewards/engine/rules";
import type { ProgrammeId } from "@flights/core/rewards/programmes";
import type { Quote } from "@flights/core/rewards/quote";
import type { Tariff } from "@flights/core/rewards/tariff";
import {
  type GuideFlight,
  inAmexPoints,
  type PricedFlight,
  quoteIn,
  routeKey,
} from "./priced-flights";

const SHOWN = 4;
/** A flight is near the edge of its band within this share of its length. */
const EDGE_SHARE = 0.05;
/** Any nearer, and a programme's own mileage could put the flight on the other side. */
const SAFE_MILES_FROM_EDGE = 5;

export interface Spot {
  flight: GuideFlight;
  quote: Quote;
}

export interface EdgeSpot extends Spot {
  milesFromEdge: number;
  /** The price on the other side of the edge. */
  neighbourPoints: number;
}

export interface StepUp extends Spot {
  economyPoints: number;
}

/** One flight through two programmes, of which `quote`'s takes fewer Amex points. */
export interface Undercut extends Spot {
  amexPoints: number;
  rival: { programme: ProgrammeId; points: number; amexPoints: number };
}

export interface SweetSpots {
  insideEdge: EdgeSpot[];
  pastEdge: EdgeSpot[];
  stepUps: StepUp[];
  /** The most miles flown for a point, in economy. */
  furthest: Spot[];
  /** Where this programme beats every other. */
  cheapestHere: Undercut[];
  /** Where another beats it. */
  cheaperElsewhere: Undercut[];
}

/** The best few by a score, highest first. No route or destination comes twice, and no `kind` of find. */
function best<Found extends Spot>(
  found: Found[],
  score: (spot: Found) => number,
  kind: (spot: Found) => string,
): Found[] {
  const seen = new Set<string>();
  return found
    .toSorted((a, b) => score(b) - score(a))
    .filter((spot) => {
      const keys = [routeKey(spot.flight), spot.flight.toCity, kind(spot)];
      if (keys.some((key) => seen.has(key))) return false;
      for (const key of keys) seen.add(key);
      return true;
    })
    .slice(0, SHOWN);
}

function priceKind({ flight, quote }: Spot): string {
  return `${flight.airline} ${flight.cabin} ${quote.points}`;
}

function lowest(price: Price | undefined): number | undefined {
  return typeof price === "number" ? price : price?.[0];
}

/** The table that priced a nonstop flight. */
export function tableOf(quote: Quote, tariff: Tariff): RewardTable | undefined {
  return tariff.rules[quote.programme].uses
    .map((use) => use.table)
    .find((each) => each.name === quote.parts[0]?.table && isInForce(each, tariff.day));
}

function nearEdge(spot: Spot, side: "inside" | "past", tariff: Tariff): EdgeSpot[] {
  const { flight, quote } = spot;
  const table = tableOf(quote, tariff);
  if (table?.kind !== "distance") return [];

  const band = table.rows.findIndex(([upToMiles]) => flight.miles <= upToMiles);
  const edge = table.rows[side === "inside" ? band : band - 1]?.[0];
  const [, ...prices] = table.rows[side === "inside" ? band + 1 : band - 1] ?? [];
  const neighbourPoints = lowest(prices[table.cabins.indexOf(flight.cabin)]);
  if (edge === undefined || !neighbourPoints || neighbourPoints === quote.points) return [];
  const milesFromEdge = Math.abs(edge - flight.miles);
  if (milesFromEdge < SAFE_MILES_FROM_EDGE || milesFromEdge > flight.miles * EDGE_SHARE) return [];
  return [{ ...spot, milesFromEdge, neighbourPoints }];
}

/** A range has no one multiple, so only fixed economy prices are compared. */
function stepUp(spot: Spot, spots: Spot[]): StepUp[] {
  const { from, to, airline, cabin } = spot.flight;
  if (cabin !== "business") return [];
  const economy = spots.find(
    ({ flight }) =>
      flight.cabin === "economy" &&
      flight.airline === airline &&
      flight.from === from &&
      flight.to === to,
  )?.quote;
  return economy && !economy.pointsMax ? [{ ...spot, economyPoints: economy.points }] : [];
}

/** The cheapest programme against each of the others in turn, the nearest first. */
function undercuts({ flight, quotes }: PricedFlight, tariff: Tariff): Undercut[] {
  const [winner, ...rivals] = quotes
    .flatMap((quote) => {
      const amexPoints = inAmexPoints(quote, tariff);
      return amexPoints ? { quote, amexPoints } : [];
    })
    .sort((a, b) => a.amexPoints - b.amexPoints);
  // The bottom of a range may not be on offer, so it wins nothing.
  if (!winner || winner.quote.pointsMax) return [];
  return rivals.map(({ quote: { programme, points }, amexPoints }) => ({
    flight,
    ...winner,
    rival: { programme, points, amexPoints },
  }));
}

function shareSaved({ amexPoints, rival }: Undercut): number {
  return 1 - amexPoints / rival.amexPoints;
}

export function findSweetSpots(
  programme: ProgrammeId,
  flights: PricedFlight[],
  tariff: Tariff,
): SweetSpots {
  // Sorting is stable, so of two equal finds the better-known place is shown.
  const byProminence = flights.toSorted((a, b) => b.prominence - a.prominence);
  const spots = byProminence.flatMap((priced) => {
    const quote = quoteIn(priced, programme);
    return quote ? { flight: priced.flight, quote } : [];
  });
  const inEconomy = spots.filter(({ flight }) => flight.cabin === "economy");
  const edges = (side: "inside" | "past"): EdgeSpot[] =>
    best(
      inEconomy.flatMap((spot) => nearEdge(spot, side, tariff)),
      (spot) => -spot.milesFromEdge / spot.flight.miles,
      priceKind,
    );
  const bestUndercuts = (found: Undercut[]): Undercut[] =>
    best(
      found.filter((undercut) => shareSaved(undercut) > 0),
      shareSaved,
      priceKind,
    );
  const contests = byProminence.map((priced) => undercuts(priced, tariff));

  return {
    insideEdge: edges("inside"),
    pastEdge: edges("past"),
    stepUps: best(
      spots.flatMap((spot) => stepUp(spot, spots)),
      ({ quote, economyPoints }) => economyPoints / quote.points,
      ({ quote }) => String(quote.points),
    ),
    furthest: best(
      inEconomy,
      ({ flight, quote }) => flight.miles / (quote.pointsMax ?? quote.points),
      priceKind,
    ),
    cheapestHere: bestUndercuts(
      contests.flatMap(([closest]) => (closest?.quote.programme === programme ? closest : [])),
    ),
    cheaperElsewhere: bestUndercuts(
      contests.flat().filter(({ rival }) => rival.programme === programme),
    ),
  };
}
