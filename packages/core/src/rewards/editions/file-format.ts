// The format of a table file, which is also how editions are stored and sent to a device.
// It is a promise to operators: docs/reward-tables.md describes it.
import * as z from "zod/mini";
import { CABINS } from "../../trip/cabin";
import { ACCOUNT_IDS } from "../../wallet/accounts";
import { PROGRAMME_IDS } from "../programmes";

const MIN_POINTS = 500;
const MAX_POINTS = 2_000_000;
const MAX_TEXT = 200;

function fields<Shape extends z.core.$ZodLooseShape>(
  shape: Shape,
): z.ZodMiniObject<Shape, z.core.$strict> {
  const known = Object.keys(shape).join(", ");
  return z.strictObject(shape, {
    error: ({ code }) =>
      code === "unrecognized_keys"
        ? `is not a field here. The fields are ${known}`
        : `must be an object, in { }, with the fields ${known}`,
  });
}

function text(problem: string): z.ZodMiniString<string> {
  return z
    .string(problem)
    .check(
      z.trim(),
      z.minLength(1, problem),
      z.maxLength(MAX_TEXT, `may be at most ${MAX_TEXT} characters`),
      z.regex(/^[^\p{Cc}\p{Cs}\uFFFD]*$/u, "must be one line of text, in a file saved as UTF-8"),
    );
}

function whole(least: number, most: number, problem: string): z.ZodMiniInt {
  return z.int(problem).check(z.gte(least, problem), z.lte(most, problem));
}

function code<const Ids extends readonly string[]>(ids: Ids): z.ZodMiniType<Ids[number]> {
  const problem = `must be one of ${ids.join(", ")}`;
  return z.pipe(z.string(problem).check(z.trim(), z.toUpperCase()), z.enum(ids, problem));
}

function listOf<Item extends z.ZodMiniType>(item: Item): z.ZodMiniArray<Item> {
  return z.array(item, "must be a list, in [ ]");
}

const PRICE = `must be whole points from ${MIN_POINTS} to ${MAX_POINTS}, with no quotes or commas; a range such as [5900, 12900]; or null for no price`;
const points = whole(MIN_POINTS, MAX_POINTS, PRICE);
const range = z
  .tuple([points, points], PRICE)
  .check(z.refine(([low, high]) => low < high, "must give a range's lower price first"));
const price = z.optional(z.union([points, range, z.null()], PRICE));
const prices = Object.fromEntries(CABINS.map((cabin) => [cabin, price])) as Record<
  (typeof CABINS)[number],
  typeof price
>;

const heading = {
  effectiveFrom: z.iso.date('must be the first booking day, written year first: "2027-03-01"'),
  source: text('must say where you read the figures, such as "qantas.com, 2 January 2027"'),
};

const MILES = "must be whole miles, up to 30000";
const bandSchema = fields({
  fromMiles: whole(0, 30_000, MILES),
  toMiles: z.nullable(whole(1, 30_000, `${MILES}, or null for no limit`)),
  ...prices,
});

const placeCodes = z.optional(listOf(z.string("must be a code").check(z.trim(), z.toUpperCase())));
const zoneSchema = fields({
  name: text("must name the zone for travellers"),
  countries: placeCodes,
  airports: placeCodes,
});

const ZONES = "must be zones, in { }, each under a short key of letters and digits";
const TWO_ZONES = 'must name two zones, as in ["australia", "europe"]';
const routeSchema = fields({
  between: z.tuple([z.string(TWO_ZONES), z.string(TWO_ZONES)], TWO_ZONES),
  ...prices,
});

/** It has `bands`, or else `zones` and `routes`. */
const tableEditionSchema = fields({
  table: z.string('must name a table, such as "qff-partner"').check(z.trim(), z.toLowerCase()),
  ...heading,
  bands: z.optional(listOf(bandSchema)),
  zones: z.optional(z.record(z.string().check(z.regex(/^[\w -]{1,40}$/)), zoneSchema, ZONES)),
  unzoned: placeCodes,
  routes: z.optional(listOf(routeSchema)),
});

const RATIO =
  "must be the points sent for each one received, from 0.1 to 20 with at most two decimals; or null if the transfer has ended";
const transferEditionSchema = fields({
  from: code(ACCOUNT_IDS),
  to: code(PROGRAMME_IDS),
  ...heading,
  ratio: z.nullable(
    z.number(RATIO).check(z.gte(0.1, RATIO), z.lte(20, RATIO), z.multipleOf(0.01, RATIO)),
  ),
  minimum: z.optional(whole(20, 1_000_000, "must be whole points from 20 to 1000000")),
  condition: z.optional(text("must be a sentence for travellers, or be left out")),
  platinumChargeOnly: z.optional(z.boolean("must be true or false")),
});

export const editionsSchema = fields({
  format: z.literal(1, "must be 1, the only format that this release reads"),
  tables: z._default(listOf(tableEditionSchema), []),
  transfers: z._default(listOf(transferEditionSchema), []),
});

export type Editions = z.output<typeof editionsSchema>;
export type TableEdition = z.output<typeof tableEditionSchema>;
export type TransferEdition = z.output<typeof transferEditionSchema>;
export type Edition = TableEdition | TransferEdition;
export type Band = z.output<typeof bandSchema>;
