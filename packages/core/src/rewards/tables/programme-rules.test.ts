import { expect, test } from "bun:test";
import { tablesOf } from "../editions/apply-editions";
import { splitJourneys } from "../engine/journeys";
import { quoteProgramme } from "../engine/quote-programme";
import { UNNAMED_PARTNER } from "../engine/rules";
import { toSector } from "../engine/sector";
import { segmentsOf } from "../test-itinerary";
import { BOOKABLE_AIRLINES } from "./bookable-airlines";
import { PROGRAMME_RULES } from "./programme-rules";

const tables = Object.values(PROGRAMME_RULES).flatMap(tablesOf);
const named = (table) => [`${table.name} from ${table.from}`, table];
const pricesOf = (table, row) => row.slice(table.kind === "zone" ? 2 : 1);

function expectRising(figures) {
  const lows = figures.filter((price) => price !== null).map((price) => [price].flat()[0]);
  expect(lows).toEqual(lows.toSorted((a, b) => a - b));
}

test("the rules are plain data", () => {
  expect(JSON.parse(JSON.stringify(PROGRAMME_RULES))).toEqual(PROGRAMME_RULES);
});

test.each(tables.map(named))("%s has a column a cabin, rising with the cabin", (_, table) => {
  for (const row of table.rows) {
    expect(pricesOf(table, row)).toHaveLength(table.cabins.length);
    expectRising(pricesOf(table, row));
  }
});

test.each(tables.filter(({ kind }) => kind === "distance").map(named))(
  "%s rises with distance",
  (_, table) => {
    for (const column of table.rows[0].keys()) expectRising(table.rows.map((row) => row[column]));
  },
);

test.each(tables.filter(({ kind }) => kind === "zone").map(named))(
  "%s puts each place in one zone, and prices each zone",
  (_, table) => {
    const places = Object.values(table.zones).flatMap((zone) => [
      ...(zone.countries ?? []),
      ...(zone.airports ?? []),
    ]);
    expect(new Set(places).size).toBe(places.length);
    expect(new Set(table.rows.flatMap((row) => row.slice(0, 2)))).toEqual(
      new Set(Object.keys(table.zones)),
    );
  },
);

test.each(Object.keys(PROGRAMME_RULES))("%s prices only airlines that it can book", (id) => {
  const priced = PROGRAMME_RULES[id].uses.flatMap((use) => use.airlines);
  expect([...BOOKABLE_AIRLINES[id], UNNAMED_PARTNER]).toEqual(expect.arrayContaining(priced));
});

test("a devaluation needs new data alone", () => {
  const table = { kind: "distance", name: "Table", source: "Made up", cabins: ["economy"] };
  const rules = {
    programme: "QFF",
    mixedCabins: "parts",
    uses: [
      {
        airlines: ["QF"],
        table: { ...table, from: "2030-01-01", until: "2030-12-31", rows: [[600, 100]] },
      },
      { airlines: ["QF"], table: { ...table, from: "2031-01-01", rows: [[600, 150]] } },
    ],
  };
  const journeys = splitJourneys(segmentsOf("QF SYD-MEL Y").map(toSector));
  const pointsOn = (day) => quoteProgramme(rules, journeys, day)?.points;
  expect(["2029-12-31", "2030-12-31", "2031-01-01"].map(pointsOn)).toEqual([undefined, 100, 150]);
});
