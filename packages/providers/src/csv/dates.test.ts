import { expect, test } from "bun:test";
import { CsvRow } from "./csv-row";
import { findDateOrder, readDate } from "./dates";

const LAYOUT = { delimiter: ",", positions: new Map([["seen", 0]]) };

const read = (cells) =>
  cells.map((cell, at) =>
    readDate(new CsvRow(at + 2, [cell], LAYOUT), "seen", findDateOrder(cells)),
  );

test.each([
  ["day first", ["3/12/2026", "25/11/2026"]],
  ["month first", ["12/3/2026", "11/25/2026"]],
  ["month first, with times", ["12/3/26 12:00:00 AM", "11/25/26 0:00"]],
  ["day first, with points", ["03.12.26", "25.11.26"]],
  ["in words", ["3-Dec-26", "November 25, 2026"]],
  ["year first", ["2026/12/03", "2026-11-25"]],
])("a file's dates may be %s", (_, cells) => {
  expect(read(cells)).toEqual(["2026-12-03", "2026-11-25"]);
});

test("a date that reads the same either way needs no other", () => {
  expect(read(["5/5/2026"])).toEqual(["2026-05-05"]);
});

test.each([
  [["3/12/2026"], 'Row 2: seen is "3/12/2026", but should be written 2026-12-03 or 2026-03-12'],
  [["2026-11-25", "3/12/2026"], "Row 3"],
  [["3/12/2026", "25/11/2026", "11/25/2026"], "Row 2"],
  [["25/11/2026", "11/25/2026"], "Row 3"],
  [["25/11"], "a date with its year"],
])("%j is not guessed at", (cells, message) => {
  expect(() => read(cells)).toThrow(message);
});
