import { styleText } from "node:util";
import { countOf } from "@flights/core/format/words";
import type { Finding, Level } from "./check";

const LEVEL_WIDTH = 9;
const NAME_WIDTH = 19;
const INDENT = " ".repeat(LEVEL_WIDTH + NAME_WIDTH);
const MAX_DETAIL_LENGTH = 500;

const COLOURS = {
  ok: "green",
  warning: "yellow",
  failed: "red",
  off: "dim",
  skipped: "dim",
} as const;

/** One line that cannot move the cursor, retitle the terminal or reorder what follows it. */
function neutralise(text: string): string {
  return Bun.stripANSI(text).replace(/\s+/g, " ").replace(/\p{C}/gu, "").trim();
}

export function describeFinding(finding: Finding, redact: (text: string) => string): string {
  const { level, name, summary, detail, fix } = finding;
  const label = styleText(COLOURS[level], level.padEnd(LEVEL_WIDTH), { stream: process.stdout });
  // Cut last, so that no part of a secret is left unrecognised.
  const cause = detail && redact(neutralise(detail)).slice(0, MAX_DETAIL_LENGTH);
  return [
    `${label}${name.padEnd(NAME_WIDTH)}${neutralise(summary)}`,
    ...(cause ? [`${INDENT}Cause: ${cause}`] : []),
    ...(fix ? [`${INDENT}Fix: ${neutralise(fix)}`] : []),
  ].join("\n");
}

export function describeTotal(findings: Finding[]): string {
  const count = (wanted: Level): number => findings.filter(({ level }) => level === wanted).length;
  const [failures, warnings] = [count("failed"), count("warning")];
  if (failures + warnings === 0) return "No problems found.";
  return `${countOf(failures, "failure")} and ${countOf(warnings, "warning")}.`;
}
