import type { Edition, Editions } from "./file-format";

/** Several times what every table and ratio takes together. */
export const MAX_FILE_KB = 250;
export const TOO_LARGE = `A table file may be at most ${MAX_FILE_KB} kB. Nothing was changed.`;

export const STANDINGS = {
  upcoming: "Starts later",
  in_force: "In force",
  superseded: "Superseded",
};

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
