import { readings } from "./number-readings";

/** A file that cannot be used. The message names the cause, and is fit to show as it is. */
export class CsvError extends Error {
  override readonly name = "CsvError";
}

const MONTH_NAMES = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const MAX_QUOTED_CHARS = 40;

export interface CsvLayout<Column extends string> {
  delimiter: string;
  positions: ReadonlyMap<Column, number>;
}

/** One row of data. A cell that is not what was asked for throws a CsvError naming its row. */
export class CsvRow<Column extends string> {
  /** As a spreadsheet numbers it: the file's first row is 1. */
  readonly row: number;
  readonly #cells: string[];
  readonly #layout: CsvLayout<Column>;

  constructor(row: number, cells: string[], layout: CsvLayout<Column>) {
    this.row = row;
    this.#cells = cells;
    this.#layout = layout;
  }

  has(column: Column): boolean {
    return this.#layout.positions.has(column);
  }

  /** Trimmed. Empty when the cell is, or when an optional column is absent. */
  text(column: Column): string {
    const text = this.#cells[this.#layout.positions.get(column) ?? -1]?.trim() ?? "";
    if (!text.includes("\uFFFD") && !text.includes("\0")) return text.normalize();
    throw this.error(`${column} is not UTF-8. Save the file as "CSV UTF-8"`);
  }

  /** Zero or more, with or without a dollar sign and separators. */
  number(column: Column): number {
    const text = this.text(column);
    if (/^\d{1,15}$/.test(text)) return Number(text);
    const [value, other] = readings(text, this.#layout.delimiter);
    if (other !== undefined) this.refuse(column, `written ${value} or ${other}, to say which`);
    return value ?? this.refuse(column, "a number, zero or more");
  }

  /** `yyyy-MM`, from a year and a month's number or name. Spreadsheets leave those alone. */
  month(yearColumn: Column, monthColumn: Column): string {
    const year = this.number(yearColumn);
    if (!/^(19|20)\d\d$/.test(`${year}`)) this.refuse(yearColumn, "a year of four digits");
    const text = this.text(monthColumn).normalize("NFKC").toLowerCase();
    const month = Number(text) || MONTH_NAMES.indexOf(text.slice(0, 3)) + 1;
    if (!MONTH_NAMES[month - 1]) this.refuse(monthColumn, "a month from 1 to 12");
    return `${year}-${`${month}`.padStart(2, "0")}`;
  }

  refuse(column: Column, expected: string): never {
    const text = this.text(column).slice(0, MAX_QUOTED_CHARS);
    const found = text ? JSON.stringify(text) : "empty";
    throw this.error(`${column} is ${found}, but should be ${expected}`);
  }

  error(problem: string): CsvError {
    return new CsvError(`Row ${this.row}: ${problem}.`);
  }
}
