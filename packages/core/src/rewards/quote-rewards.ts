import type { Segment } from "../trip/segment";
import { findCodeshare } from "./codeshares";
import { splitJourneys } from "./engine/journeys";
import { quoteProgramme } from "./engine/quote-programme";
import { type Sector, toSector } from "./engine/sector";
import { spanQuotes } from "./engine/span-quotes";
import type { Quote } from "./quote";
import type { Codeshare } from "./tables/codeshare-rules";
import type { Tariff } from "./tariff";

/**
 * Prices flights for one adult by the tables in force on the day of booking: a quote for each
 * programme that can book every segment.
 */
export function quoteRewards(segments: Segment[], tariff: Tariff): Quote[] {
  const sectors = segments.map(toSector);
  if (!sectors.every((sector) => sector !== undefined)) return [];

  const codeshares = segments.map((segment, index) => findCodeshare(segment, sectors[index]));
  if (codeshares.some(Boolean)) return quoteCodeshares(sectors, codeshares, tariff);

  const journeys = splitJourneys(sectors);
  return Object.values(tariff.rules)
    .map((rules) => quoteProgramme(rules, journeys, tariff.day))
    .filter((quote) => quote !== undefined);
}

/** Only the programme that partners every likely operator is quoted, across all of them. */
function quoteCodeshares(
  sectors: Sector[],
  codeshares: (Codeshare | undefined)[],
  tariff: Tariff,
): Quote[] {
  const doubts = codeshares.filter((codeshare) => codeshare !== undefined);
  const rules = Object.values(tariff.rules).find(({ programme }) =>
    doubts.every((d) => d.programme === programme),
  );
  if (!rules) return [];

  const count = Math.max(...doubts.map((doubt) => doubt.operators.length));
  const readings = Array.from({ length: count }, (_, reading) => {
    const flown = sectors.map((sector, index) => {
      const operators = codeshares[index]?.operators ?? [sector.airline];
      return { ...sector, airline: operators[reading % operators.length] ?? sector.airline };
    });
    return quoteProgramme(rules, splitJourneys(flown), tariff.day);
  });

  const landsAt = sectors[codeshares.findIndex(Boolean)]?.to.code ?? "";
  const quote = spanQuotes(
    readings.filter((reading) => reading !== undefined),
    ({ parts }) => parts.findIndex((part) => part.route.includes(landsAt, 1)),
  );
  if (!quote) return [];
  return [{ ...quote, notes: [...new Set(doubts.map((doubt) => doubt.note)), ...quote.notes] }];
}
