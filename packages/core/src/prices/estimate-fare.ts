import type { Evidence } from "../evidence";
import { aud, type Money, type MoneyRange, toMajor } from "../money/money";
import type { FareEstimate } from "../search/route-option";
import type { Cabin } from "../trip/cabin";
import { seatedCount } from "../trip/party";
import type { Trip } from "../trip/trip";
import {
  type Assumption,
  CABIN_FACTORS,
  CHILD_DISCOUNT,
  CHILD_FULL_FARE,
  FULL_SERVICE_BAG_DOLLARS,
  FULL_SERVICE_FACTOR,
  LOW_COST_BAG_DOLLARS,
  LOW_COST_FACTOR,
  ONE_WAY_FULL_SERVICE,
  ONE_WAY_SOLD_AS_RETURN,
  ONE_WAY_SOLD_SINGLY,
} from "./assumptions";
import type { BaseFare } from "./base-fare";
import { exactly, plus, type Span, times } from "./span";

/** What is being bought. */
export interface Product {
  /** The cabin really on sale, which may be below the one asked for. */
  cabin: Cabin;
  lowCost: boolean;
  /** Whether a low-cost airline flies the route, and so sets its cheapest fare. */
  lowCostOnRoute: boolean;
}

/** The oracle's word on a trip's lowest fare for one adult without bags, in the cabin asked for. */
export interface KnownFare extends MoneyRange, Evidence {
  likely: Money;
  isSure: boolean;
  working: string[];
}

/** One seat's fare in dollars, and how it was reached. */
interface Worked {
  each: Span;
  working: string[];
}

/** The likely fare for the whole party and every direction, with each assumption in its working. */
export function estimateFare(base: BaseFare, product: Product, trip: Trip): FareEstimate {
  const oneWay = isSoldSingly(base, product) ? ONE_WAY_SOLD_SINGLY : ONE_WAY_SOLD_AS_RETURN;
  const adult = assuming({ each: base.dollars, working: base.working }, [
    airlineFactor(base, product),
    CABIN_FACTORS[product.cabin],
    trip.returnDate ? undefined : oneWay,
  ]);
  const { each, working } = forParty(adult, base, product, trip);
  const rounded: Span = [roundFare(each[0]), roundFare(each[1])];
  return {
    ...totals(rounded, centreOf(rounded), trip),
    basis: "estimate",
    source: base.source,
    asOf: base.asOf,
    rough: isRough(base, product),
    working,
  };
}

/** The same, starting from the oracle's figures. One adult's cheapest fare comes out as they are. */
export function estimateFromKnown(
  known: KnownFare,
  base: BaseFare,
  product: Product,
  trip: Trip,
): FareEstimate {
  const lowest: Span = [toMajor(known.low), toMajor(known.high)];
  const above = aboveCheapest(product);
  const losesReturnRate = above && !trip.returnDate && !isSoldSingly(base, product);
  const adult = assuming({ each: lowest, working: known.working }, [
    above,
    losesReturnRate ? ONE_WAY_FULL_SERVICE : undefined,
  ]);
  const { each, working } = forParty(adult, base, product, trip);
  return {
    ...totals(each, (toMajor(known.likely) * centreOf(each)) / centreOf(lowest), trip),
    basis: known.basis,
    source: known.source,
    asOf: known.asOf,
    rough: !known.isSure && isRough(base, product),
    working,
  };
}

function assuming(start: Worked, factors: (Assumption | undefined)[]): Worked {
  const used = factors.filter((factor) => factor !== undefined);
  return {
    each: used.reduce((each, { span }) => times(each, span), start.each),
    working: [...start.working, ...used.map(({ sentence }) => sentence)],
  };
}

/** From one adult's fare to the party's average, with its bags. */
function forParty(adult: Worked, base: BaseFare, product: Product, trip: Trip): Worked {
  const working = [...adult.working];
  let { each } = adult;
  if (trip.children > 0) {
    const child = isSoldSingly(base, product) ? CHILD_FULL_FARE : CHILD_DISCOUNT;
    const fares = plus(exactly(trip.adults), times(child.span, exactly(trip.children)));
    each = times(each, times(fares, exactly(1 / seatedCount(trip))));
    working.push(child.sentence);
  }
  if (trip.bags > 0 && product.cabin === "economy") {
    const bag = product.lowCost ? LOW_COST_BAG_DOLLARS : FULL_SERVICE_BAG_DOLLARS;
    each = plus(each, times(bag.span, exactly(trip.bags * (trip.returnDate ? 2 : 1))));
    working.push(bag.sentence);
  }
  if (trip.infants > 0) working.push("Any charge for a lap infant is not included.");
  return { each, working };
}

function totals(each: Span, likely: number, trip: Trip): MoneyRange & { likely: Money } {
  const total = (dollars: number): Money => aud(Math.round(dollars) * seatedCount(trip));
  return { low: total(each[0]), high: total(each[1]), likely: total(likely) };
}

function centreOf([low, high]: Span): number {
  return Math.sqrt(low * high);
}

function isSoldSingly(base: BaseFare, product: Product): boolean {
  return base.domestic || product.lowCost;
}

function isRough(base: BaseFare, product: Product): boolean {
  return base.rough || product.cabin !== "economy";
}

function airlineFactor(base: BaseFare, product: Product): Assumption | undefined {
  if (base.describes === "ordinary") return product.lowCost ? LOW_COST_FACTOR : undefined;
  return aboveCheapest(product);
}

function aboveCheapest(product: Product): Assumption | undefined {
  return product.lowCostOnRoute && !product.lowCost ? FULL_SERVICE_FACTOR : undefined;
}

/** Coarse enough not to pass for a quote. */
function roundFare(dollars: number): number {
  const step = dollars < 200 ? 5 : dollars < 1000 ? 10 : dollars < 3000 ? 50 : 100;
  return step * Math.round(dollars / step);
}
