import { countOf } from "../format/words";

export interface Party {
  adults: number;
  /** Aged 2 to 11. They have a seat and pay adult points. */
  children: number;
  /** Under 2, on an adult's lap. */
  infants: number;
}

/** The travellers that points and "each" are counted for. */
export function seatedCount(party: Party): number {
  return party.adults + party.children;
}

/** "2 adults, 1 child". */
export function describeParty({ adults, children, infants }: Party): string {
  const groups: [number, string, string][] = [
    [adults, "adult", "adults"],
    [children, "child", "children"],
    [infants, "infant", "infants"],
  ];
  return groups
    .filter(([count]) => count > 0)
    .map(([count, one, many]) => countOf(count, one, many))
    .join(", ");
}
