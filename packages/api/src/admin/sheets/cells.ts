import type { CsvRow } from "@flights/providers/csv/csv-row";
import { type DateOrder, readDate } from "@flights/providers/csv/dates";

/** How one kind of value is spelled in a spreadsheet. Empty cells never reach it. */
export interface Cell<Value> {
  isDate?: true;
  read(row: CsvRow<string>, column: string, dateOrder?: DateOrder): unknown;
  write(value: Value): string | number;
}

/** What a spreadsheet would run as a formula, behind the apostrophes that stop it. */
const ESCAPED_FORMULA = /^'+[=+\-@＝＋－＠]/;

export const textCell: Cell<string> = {
  read(row, column): string {
    const text = row.text(column);
    return ESCAPED_FORMULA.test(text) ? text.slice(1) : text;
  },
  // Reading takes one apostrophe off, so text that really starts with one needs another.
  write: (text) => (ESCAPED_FORMULA.test(text) ? `'${text}` : text),
};

export const flagCell: Cell<boolean> = {
  read(row, column): boolean {
    const text = row.text(column);
    if (/^(y|yes|true|1)$/i.test(text)) return true;
    return /^(n|no|false|0)$/i.test(text) ? false : row.refuse(column, "yes or no");
  },
  write: (isSet) => (isSet ? "yes" : "no"),
};

export const numberCell: Cell<number> = {
  read: (row, column) => row.number(column),
  write: (value) => value,
};

/** Dollars in the file, and cents in the entry. */
export const dollarsCell: Cell<number> = {
  read(row, column): number {
    const dollars = row.number(column);
    const cents = Math.round(dollars * 100);
    // A spreadsheet may save 19.95 as 19.949999999999999.
    return Math.abs(dollars * 100 - cents) < 1e-4 ? cents : row.refuse(column, "dollars and cents");
  },
  write: (cents) => (cents / 100).toFixed(2),
};

export const dateCell: Cell<string> = { isDate: true, read: readDate, write: (date) => date };
