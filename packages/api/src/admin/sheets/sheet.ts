import { CsvError, type CsvRow } from "@flights/providers/csv/csv-row";
import { type DateOrder, findDateOrder } from "@flights/providers/csv/dates";
import { readCsv } from "@flights/providers/csv/read-csv";
import { writeCsv } from "@flights/providers/csv/write-csv";
import { z } from "zod";
import { InputError, RefusalError } from "../../errors";
import type { Change, Party } from "../audit";
import type { Cell } from "./cells";

type Field<Entry> = keyof Entry & string;

/** A list that admins keep in forms and in CSV, under the same rules. */
export interface Sheet<Entry> {
  /** For the admin log: "links". */
  name: string;
  /** Flat, and able to read its own output. An empty cell reaches it as undefined. */
  schema: z.ZodType<Entry> & Pick<z.ZodObject, "shape">;
  /** In the file's order. `priceSeenOn` is headed `price_seen_on`, unless it has a `heading`. */
  columns: { [Name in Field<Entry>]: Cell<NonNullable<Entry[Name]>> & { heading?: string } };
  /** The fields that say which entry a row is. */
  key: Field<Entry>[];
  /** Whether case tells keys apart, as it does web addresses. */
  isKeyExact?: boolean;
  maxEntries: number;
}

export interface ImportCounts {
  added: number;
  changed: number;
  unchanged: number;
}

export interface SheetMethods {
  export(): Promise<{ csv: string }>;
  import(actor: Party, file: string): Promise<ImportCounts>;
}

/** In base64, so that the file's bytes arrive as they were saved. */
export const sheetFileSchema = z.object({ file: z.base64("Send the file's bytes in base64") });

interface ImportOptions<Entry> {
  file: string;
  stored: Entry[];
  /** Rules that the schema cannot know. Throw an InputError that names a field. */
  check?(entry: Entry): void;
  /** Called once, with the new and changed entries, and only if every row is good. */
  save(entries: Entry[]): Promise<unknown>;
}

const fieldsOf = <Entry>(sheet: Sheet<Entry>): Field<Entry>[] =>
  Object.keys(sheet.columns) as Field<Entry>[];

const headingOf = <Entry>(sheet: Sheet<Entry>, field: Field<Entry>): string =>
  sheet.columns[field]?.heading ?? field.replace(/[A-Z]/g, "_$&").toLowerCase();

function keyOf<Entry>({ key, isKeyExact, schema }: Sheet<Entry>, entry: Partial<Entry>): string {
  const values = key.map((field) => z.safeParse(schema.shape[field], entry[field]).data);
  const text = JSON.stringify(values);
  return isKeyExact ? text : text.toLowerCase();
}

/** For a form that is about to add one more. */
export function refuseIfFull<Entry>({ name, maxEntries }: Sheet<Entry>, stored: unknown[]): void {
  if (stored.length < maxEntries) return;
  throw new RefusalError(
    "CONFLICT",
    `There can be at most ${maxEntries} ${name}. Delete one first.`,
  );
}

export function exportSheet<Entry>(sheet: Sheet<Entry>, entries: Entry[]): { csv: string } {
  const fields = fieldsOf(sheet);
  const rows = entries.map((entry) =>
    Object.fromEntries(
      fields.map((field) => {
        const value = entry[field] ?? null;
        return [headingOf(sheet, field), value === null ? null : sheet.columns[field].write(value)];
      }),
    ),
  );
  const headings = fields.map((field) => headingOf(sheet, field));
  return { csv: writeCsv(headings, rows) };
}

function readCells<Entry>(
  sheet: Sheet<Entry>,
  row: CsvRow<string>,
  dateOrder: DateOrder | undefined,
): Partial<Entry> {
  const cells = fieldsOf(sheet).flatMap((field) => {
    const heading = headingOf(sheet, field);
    if (!row.has(heading)) return [];
    const cell = sheet.columns[field];
    return [[field, row.text(heading) ? cell.read(row, heading, dateOrder) : undefined]];
  });
  return Object.fromEntries(cells);
}

function validate<Entry>(
  sheet: Sheet<Entry>,
  row: CsvRow<string>,
  values: unknown,
  check: ImportOptions<Entry>["check"],
): Entry {
  try {
    const { data, error } = sheet.schema.safeParse(values);
    if (error)
      throw new InputError(String(error.issues[0]?.path[0]), `${error.issues[0]?.message}`);
    check?.(data);
    return data;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const heading = headingOf(sheet, error.field as Field<Entry>);
    throw row.error(heading + error.message.slice(error.field.length));
  }
}

/**
 * Adds and changes entries, and never deletes one. A column that the file leaves out keeps its
 * stored values. The first bad row refuses the whole file, by its number and cause.
 */
export async function importSheet<Entry>(
  { record }: Change,
  sheet: Sheet<Entry>,
  { file, stored, check, save }: ImportOptions<NoInfer<Entry>>,
): Promise<ImportCounts> {
  const fields = fieldsOf(sheet);
  const headings = (some: Field<Entry>[]): string[] => some.map((field) => headingOf(sheet, field));
  const storedByKey = new Map(stored.map((entry) => [keyOf(sheet, entry), entry]));
  const rowsByKey = new Map<string, number>();
  const counts: ImportCounts = { added: 0, changed: 0, unchanged: 0 };
  const toSave: Entry[] = [];

  function take(row: CsvRow<string>, dateOrder: DateOrder | undefined): void {
    const cells = readCells(sheet, row, dateOrder);
    const key = keyOf(sheet, cells);
    const old = storedByKey.get(key);
    const entry = validate(sheet, row, { ...old, ...cells }, check);
    if (rowsByKey.has(key)) {
      throw row.error(
        `row ${rowsByKey.get(key)} has the same ${headings(sheet.key).join(" and ")}`,
      );
    }
    rowsByKey.set(key, row.row);
    const isSame = old && fields.every((field) => Bun.deepEquals(old[field], entry[field]));
    counts[isSame ? "unchanged" : old ? "changed" : "added"] += 1;
    if (!isSame) toSave.push(entry);
    if (stored.length + counts.added > sheet.maxEntries) {
      throw row.error(`there can be at most ${sheet.maxEntries} ${sheet.name}`);
    }
  }

  try {
    const columns = { required: headings(sheet.key), optional: headings(fields) };
    const rows: CsvRow<string>[] = [];
    await readCsv(Buffer.from(file, "base64"), columns, (row) => {
      // One row too many is enough to refuse the file.
      if (rows.length <= sheet.maxEntries) rows.push(row);
    });
    const dated = headings(fields.filter((field) => sheet.columns[field].isDate));
    const dateOrder = findDateOrder(rows.flatMap((row) => dated.map((name) => row.text(name))));
    for (const row of rows) take(row, dateOrder);
  } catch (error) {
    throw error instanceof CsvError ? new InputError("file", error.message) : error;
  }
  if (toSave.length > 0) {
    await save(toSave);
    const detail = `${counts.added} added, ${counts.changed} changed`;
    await record("sheet.import", { id: null, label: sheet.name }, detail);
  }
  return counts;
}
