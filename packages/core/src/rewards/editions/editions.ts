import type { Edition, Editions } from "./file-format";

export const NO_EDITIONS: Editions = { format: 1, tables: [], transfers: [] };

export function allOf({ tables, transfers }: Editions): Edition[] {
  return [...tables, ...transfers];
}

export function editionsOf(all: Edition[]): Editions {
  return {
    format: 1,
    tables: all.filter((edition) => "table" in edition),
    transfers: all.filter((edition) => "ratio" in edition),
  };
}

/** "qff-partner", or for a transfer "amex-to-qff". */
export function idOf(subject: { table: string } | { from: string; to: string }): string {
  return "table" in subject ? subject.table : `${subject.from}-to-${subject.to}`.toLowerCase();
}

/** A table has one edition for a day, so adding another replaces it. */
export function isSameEdition(a: Edition, b: Edition): boolean {
  return idOf(a) === idOf(b) && a.effectiveFrom === b.effectiveFrom;
}
