import { findAirline } from "@flights/core/airlines/airlines";
import type { Earning } from "@flights/core/earning/earning";
import { blockMins } from "@flights/core/network/durations";
import { type Airport, findAirport, getAirport } from "@flights/core/places/airports";
import { type RewardExample, readExample } from "@flights/core/rewards/example";
import type { Quote } from "@flights/core/rewards/quote";
import { quoteRewards } from "@flights/core/rewards/quote-rewards";
import type { Tariff } from "@flights/core/rewards/tariff";
import type { PlainDate } from "@flights/core/time/plain-date";
import { minutesAhead } from "@flights/core/time/time-difference";
import { z } from "zod";
import { earnOnFlights } from "./route-earning";

const MOST_EXAMPLES = 40;
const DAY_MINS = 1440;

const exampleSchema = z.string().transform((text, context) => {
  const example = readExample(text);
  if (example && airportsOf(example).every(findAirport)) return example;
  context.addIssue('must be a programme, airline, route and cabin, as in "QFF QF SYD-MEL economy"');
  return z.NEVER;
});

export const examplesSchema = z.object({
  rewards: z.array(exampleSchema).max(MOST_EXAMPLES, `must be at most ${MOST_EXAMPLES}`),
});

export interface PricedExample extends RewardExample {
  airlineName: string;
  /** "Sydney to London". */
  routeName: string;
  viaCities: string[];
  /** Estimated from the distance, without time on the ground. */
  flyingMins: number;
  /** How far a body clock must move today, the shorter way round. Positive is forward. */
  clockMins: number;
  /** Null when the programme's tables do not price it today. */
  quote: Quote | null;
  /** What a paid ticket earns with Qantas, where we hold the rule. */
  earning: Earning | null;
}

function airportsOf({ from, via, to }: RewardExample): string[] {
  return [from, ...via, to];
}

function clockChange(from: Airport, to: Airport, day: PlainDate): number {
  const minutes = minutesAhead(to.timeZone, from.timeZone, day);
  return minutes - Math.round(minutes / DAY_MINS) * DAY_MINS;
}

export function priceExample(example: RewardExample, tariff: Tariff): PricedExample {
  const { programme, airline, cabin, via } = example;
  const segments = [example.from, ...via].map((from, index) => {
    return { from, to: via[index] ?? example.to, airline, cabin };
  });
  const [from, to] = [getAirport(example.from), getAirport(example.to)];
  const legMins = segments.map((leg) => blockMins(getAirport(leg.from), getAirport(leg.to)));
  return {
    ...example,
    airlineName: findAirline(airline)?.name ?? airline,
    routeName: `${from.city} to ${to.city}`,
    viaCities: via.map((code) => getAirport(code).city),
    flyingMins: legMins.reduce((sum, minutes) => sum + minutes),
    clockMins: clockChange(from, to, tariff.day),
    quote: quoteRewards(segments, tariff).find((quote) => quote.programme === programme) ?? null,
    earning: earnOnFlights(segments) ?? null,
  };
}
