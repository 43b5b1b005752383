import { countOf } from "@flights/core/format/words";
import { checkEditions } from "@flights/core/rewards/editions/check-editions";
import type { Fault } from "@flights/core/rewards/editions/check-rows";
import { MAX_FILE_KB, TOO_LARGE } from "@flights/core/rewards/editions/editions";
import { type Editions, editionsSchema } from "@flights/core/rewards/editions/file-format";
import type { PlainDate } from "@flights/core/time/plain-date";
// Its main entry is a UMD file, whose own imports a bundler cannot follow.
import * as json from "jsonc-parser/lib/esm/main.js";
import type { z } from "zod";
import { RefusalError } from "../errors";

const MOST_SHOWN = 20;
/** A table file is seven deep. The parser recurses, so far deeper would overflow its stack. */
const MAX_DEPTH = 20;
const LENIENT = { allowTrailingComma: true };

/** Reads a table file, comments and all. If anything is wrong, it refuses, with a line for each fault. */
export function readTableFile(bytes: Uint8Array, today: PlainDate): Editions {
  if (bytes.length > MAX_FILE_KB * 1000)
    throw new RefusalError("BAD_REQUEST", TOO_LARGE, { field: "file" });
  const text = new TextDecoder().decode(bytes);
  const repeats = checkSyntax(text);
  const tree = json.parseTree(text, [], LENIENT);

  const { data, error } = editionsSchema.safeParse(tree && json.getNodeValue(tree));
  const found = data ? checkEditions(data, today) : error.issues.flatMap(toFaults);
  const faults = [...repeats, ...found];
  if (data && faults.length === 0) return data;

  const lines = faults.slice(0, MOST_SHOWN).map(({ path, problem }) => {
    const line = lineAt(text, offsetOf(tree, path));
    return `Line ${line}, ${describePath(path)}: ${problem}.`;
  });
  if (faults.length > MOST_SHOWN) lines.push(`And ${faults.length - MOST_SHOWN} more.`);
  throw refusal(faults.length, lines);
}

function refusal(count: number, lines: string[]): RefusalError {
  const heading = `The file has ${countOf(count, "fault")}, so nothing was changed.`;
  return new RefusalError("BAD_REQUEST", [heading, ...lines].join("\n"), { field: "file" });
}

/** Refuses at the first slip, since the rest follow from it. Gives the fields that are repeated. */
function checkSyntax(text: string): Fault[] {
  const repeats: Fault[] = [];
  const open: Set<string>[] = [];
  function refuse(offset: number, problem: string): never {
    throw refusal(1, [`Line ${lineAt(text, offset)}: ${problem}.`]);
  }
  function enter(offset: number): void {
    if (open.push(new Set()) > MAX_DEPTH) refuse(offset, "this is nested too deeply");
  }
  if (text.includes("\0")) refuse(0, "this is not a JSON file saved as UTF-8");
  const visitor: json.JSONVisitor = {
    onObjectBegin: enter,
    onArrayBegin: enter,
    onObjectEnd: () => void open.pop(),
    onArrayEnd: () => void open.pop(),
    onObjectProperty(name, _offset, _length, _line, _column, pathHere): void {
      const problem = "is given twice. Remove one";
      if (open.at(-1)?.has(name)) repeats.push({ path: [...pathHere(), name], problem });
      open.at(-1)?.add(name);
    },
    onError(code, offset, length): void {
      const found = text.slice(offset, offset + Math.min(length, 30)).trim();
      const cause = json
        .printParseErrorCode(code)
        .replace(/\B[A-Z]/g, " $&")
        .toLowerCase();
      const place = found ? `at ${found}` : "at the end";
      refuse(offset, `this is not JSON: ${cause} ${place}. ${adviceFor(text, offset)}`);
    },
  };
  json.visit(text, visitor, LENIENT);
  return repeats;
}

function adviceFor(text: string, offset: number): string {
  return /\d,\d/.test(text.slice(Math.max(0, offset - 2), offset + 1))
    ? "Write numbers without commas"
    : "Check the commas, brackets and straight double quotes here and on the line before";
}

function toFaults(issue: z.core.$ZodIssue): Fault[] {
  const path = issue.path.filter((step) => typeof step !== "symbol");
  const paths =
    issue.code === "unrecognized_keys" ? issue.keys.map((key) => [...path, key]) : [path];
  return paths.map((each) => ({ path: each, problem: issue.message }));
}

/** A value that is missing is placed at whatever should hold it. */
function offsetOf(tree: json.Node | undefined, path: Fault["path"]): number {
  if (!tree || path.length === 0) return tree?.offset ?? 0;
  return json.findNodeAtLocation(tree, path)?.offset ?? offsetOf(tree, path.slice(0, -1));
}

function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split(/\r\n|\r|\n/).length;
}

/** The line says which table and row, so the last field's name is enough. */
function describePath(path: Fault["path"]): string {
  const field = path.findLast((step) => typeof step === "string");
  if (field === undefined) return "the file";
  return typeof path.at(-1) === "number" ? `an entry of "${field}"` : `"${field}"`;
}
