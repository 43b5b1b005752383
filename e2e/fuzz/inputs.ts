import { TEST_NOW } from "@flights/api/testing";
import { addDays } from "@flights/core/time/plain-date";
import * as fc from "fast-check";
import type { z } from "zod";
import { SHEETS } from "./samples";

type Schema = z.core.$ZodType;

/** Values that a field has really had, such as the ids in earlier replies. */
export type Recall = (field: string) => unknown[];

export const PASSWORD = "window seat to Hobart";

const TODAY = TEST_NOW.toISOString().slice(0, 10);

const day = (min: number, max: number): fc.Arbitrary<string> =>
  fc.integer({ min, max }).map((days) => addDays(TODAY, days));
const place = fc.constantFrom(..."SYD MEL bne PER ADL AKL SIN LON LHR TYO LAX DPS HNL".split(" "));

/** What a schema cannot say about a text, by the field's name. The first match is used. */
const TEXTS: [RegExp, fc.Arbitrary<string>][] = [
  [/^(from|to|origin|destination|place|homeAirport|codes)$/, place],
  [/^(departs|arrives)$/, day(1, 3).map((date) => `${date}T02:30`)],
  [/^(validFrom|.*On)$/, day(-400, 0)],
  [/^(departDate|departureDate|checkIn|travelFrom)$/, fc.oneof(day(0, 20), day(0, 730))],
  [/date$|^(checkOut|validTo|travelTo)$/i, fc.oneof(day(20, 30), day(0, 730))],
  [/^month$/, day(0, 360).map((date) => date.slice(0, 7))],
  [/^(airline|operator)$/, fc.constantFrom("QF", "VA", "SQ", "EK", "JQ")],
  [/^flightNumber$/, fc.constantFrom("QF1", "401")],
  [/^(email|replyTo)$/, fc.nat(9999).map((n) => `traveller${n}@example.com`)],
  [/^phone$/, fc.constantFrom("+61491570006", "0491 570 156", "0491570157", "0491570158")],
  [/^password$/, fc.constant(PASSWORD)],
  [/url$/i, fc.nat(3).map((n) => `https://site.example/page-${n}`)],
  [/^(next|page)$/, fc.constantFrom("/", "/alerts?from=SYD")],
  [/^code$/, fc.constantFrom("123456", "JP", "sale")],
  [/^(region|state)$/, fc.constantFrom("NSW", "VIC", "WA")],
  [/^slug$/, fc.constantFrom("sydney-to-melbourne", "syd-mel", "syd", "sydney")],
  [/^programmes$/, fc.constantFrom("QFF", "velocity")],
  [/^timeZone$/, fc.constantFrom("Australia/Perth", "Pacific/Kiritimati")],
  [/^confirmation$/, fc.constant("DELETE")],
  [/^file$/, fc.constantFrom(...Object.values(SHEETS)).map((csv) => btoa(csv))],
  [/^type$/, fc.constant("text")],
];

const prose = fc.constantFrom("Sydney", "Qantas", "Cheapest flight from Sydney to Tokyo in May?");

function textFor(field: string, format: string | undefined): fc.Arbitrary<string> {
  const named = TEXTS.find(([pattern]) => pattern.test(field))?.[1];
  if (named) return named;
  if (format === "uuid") return fc.uuid({ version: 4 });
  return format === "date" ? day(-30, 400) : prose;
}

function numberFor(schema: Schema): fc.Arbitrary<number> {
  const candidates = [0, 1, 2, 3, 4.5, 8, 200, 1000, 45_000, 10_000_000, 2 ** 31];
  const allowed = candidates.filter((n) => !("issues" in schema["~standard"].validate(n)));
  const any = fc.constantFrom(...(allowed.length > 0 ? allowed : candidates));
  return fc.oneof(any, fc.constant(allowed[0] ?? 0));
}

/** Values of the schema's shape. Its refinements may still refuse some. */
export function inputsFor(schema: Schema, recall: Recall, field = ""): fc.Arbitrary<unknown> {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  const within = (inner: Schema, name = field): fc.Arbitrary<unknown> =>
    inputsFor(inner, recall, name);
  const orRecalled = (fresh: fc.Arbitrary<unknown>): fc.Arbitrary<unknown> =>
    fc.tuple(fresh, fc.nat(3), fc.nat()).map(([value, odds, index]) => {
      const known = odds === 0 ? [] : recall(field);
      return known[index % known.length] ?? value;
    });

  switch (def.type) {
    case "object":
      return fc.record(
        Object.fromEntries(Object.entries(def.shape).map(([key, it]) => [key, within(it, key)])),
      );
    case "record":
      return fc.dictionary(within(def.keyType).map(String), within(def.valueType), { maxKeys: 3 });
    case "array":
      return fc.array(within(def.element), { minLength: 1, maxLength: 3 });
    case "tuple":
      return fc.tuple(...def.items.map((item) => within(item)));
    case "union":
      return fc.oneof(...def.options.map((option) => within(option)));
    case "pipe":
      return fc.oneof(
        ...[def.in, def.out]
          .filter((side) => side._zod.def.type !== "transform")
          .map((side) => within(side)),
      );
    case "optional":
    case "default":
    case "prefault":
      return fc.option(within(def.innerType), { nil: undefined, freq: 2 });
    case "nullable":
      return fc.option(within(def.innerType));
    case "enum":
      return fc.constantFrom(...Object.values(def.entries));
    case "literal":
      return fc.constantFrom(...def.values);
    case "boolean":
      return fc.boolean();
    case "number":
      return numberFor(schema);
    case "string":
    case "custom":
      return orRecalled(textFor(field, "format" in def ? String(def.format) : undefined));
    default:
      return "innerType" in def ? within(def.innerType) : fc.jsonValue({ maxDepth: 2 });
  }
}
