import { toCabin, toDate, toPlace, toProgramme } from "@flights/api/assistant/tools/inputs";
import { countryNamed } from "@flights/core/advisories/countries";
import type { ToolCall } from "@flights/core/assistant/answer";
import { figuresIn } from "@flights/core/assistant/figures";
import { getPlace } from "@flights/core/places/find-place";
import type { PlainDate } from "@flights/core/time/plain-date";
import type { Case, Expected } from "./case";

export interface Outcome {
  reply: string;
  toolCalls: ToolCall[];
  /** What the tools told the model. */
  summaries: unknown[];
}

/** For each check, what was wrong; null where it passed. */
export type Faults = Record<"tool" | "arguments" | "prices", string | null>;

const DEFAULTS: Record<string, unknown> = { adults: 1, children: 0, infants: 0, cabin: "economy" };

/** Compares as the tools read it, so that "Tokyo", "tyo" and "NRT" are all right. */
function means(field: string, value: string, expected: Expected, today: PlainDate): boolean {
  if (typeof expected === "function") {
    return expected(value && field.endsWith("Date") ? toDate(value, field, today) : value, today);
  }
  switch (field) {
    case "from":
    case "to":
    case "airport":
    case "query":
      return toPlace(value, field).city === getPlace(String(expected)).city;
    case "country":
      return (
        value === expected ||
        (countryNamed(value)?.code ?? toPlace(value, field).countryCode) === expected
      );
    case "cabin":
      return toCabin(value) === expected;
    case "programme":
      return toProgramme(value) === expected;
    default:
      return value === String(expected);
  }
}

function wrongArguments({ input }: ToolCall, { args = {} }: Case, today: PlainDate): string[] {
  const given: Record<string, unknown> = { ...Object(input) };
  return Object.entries(args).flatMap(([field, expected]) => {
    const value = String(given[field] ?? DEFAULTS[field] ?? "");
    try {
      return means(field, value, expected, today) ? [] : `${field} was "${value}"`;
    } catch {
      return `${field} was unreadable: "${value}"`;
    }
  });
}

function pricesIn(text: string): string[] {
  return figuresIn(text).flatMap(({ value, unit }) =>
    unit === "either" ? [] : `${value} ${unit}`,
  );
}

export function score(item: Case, outcome: Outcome, today: PlainDate): Faults {
  const { reply, toolCalls, summaries } = outcome;
  const fitting = toolCalls.filter(({ name }) => item.tools.some((tool) => tool === name));
  const isRight =
    item.tools.length > 0
      ? fitting.length > 0
      : toolCalls.every(({ name }) => name === "search_guides");
  const [closest = []] = fitting
    .map((call) => wrongArguments(call, item, today))
    .sort((a, b) => a.length - b.length);
  const known = new Set(pricesIn(JSON.stringify([summaries, item.question, item.after])));
  const invented = pricesIn(reply).filter((price) => !known.has(price));
  return {
    tool: isRight ? null : `called ${toolCalls.map(({ name }) => name).join(", ") || "no tool"}`,
    arguments: isRight ? closest.join(", ") || null : "wrong tool",
    prices: invented.length > 0 ? `no tool returned ${invented.join(", ")}` : null,
  };
}
