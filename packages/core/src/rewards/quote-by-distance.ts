import type { Segment } from "../trip/segment";
import { quoteProgramme } from "./engine/quote-programme";
import { UNNAMED_PARTNER } from "./engine/rules";
import { AUSTRALIA, isWithin } from "./engine/scope";
import { toSector } from "./engine/sector";
import { spanQuotes } from "./engine/span-quotes";
import type { Quote } from "./quote";
import type { Tariff } from "./tariff";

const NOTE =
  "By the direct distance only: a partner may not fly this, and connections can cost more.";

/** One adult's likely price between two airports when we do not know who flies there. */
export function quoteByDistance(
  { from, to, cabin }: Pick<Segment, "from" | "to" | "cabin">,
  tariff: Tariff,
): Quote[] {
  const sector = toSector({ from, to, cabin, airline: UNNAMED_PARTNER });
  if (!sector) return [];
  const where = isWithin(sector, AUSTRALIA) ? "home" : "abroad";

  return Object.values(tariff.rules).flatMap((rules) => {
    const readings = (rules.typicalAirlines?.[where] ?? [])
      .map((airline) => quoteProgramme(rules, [[{ ...sector, airline }]], tariff.day))
      .filter((reading) => reading !== undefined);
    const quote = spanQuotes(readings, () => 0);
    if (!quote) return [];
    // Each connection adds taxes, and we do not know how many there are.
    return { ...quote, basis: "estimate", taxes: null, notes: [NOTE, ...quote.notes] };
  });
}
