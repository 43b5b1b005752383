import { expect, test } from "bun:test";
import { tariffOn } from "@flights/core/rewards/tariff";
import { examplesSchema, priceExample } from "./examples";

function price(text, day = "2026-12-25") {
  return priceExample(examplesSchema.parse({ rewards: [text] }).rewards[0], tariffOn(day));
}

test("prices a connection as one reward, in the programme asked for", () => {
  expect(price("QFF QF SYD-SIN-LHR business")).toMatchObject({
    routeName: "Sydney to London",
    viaCities: ["Singapore"],
    quote: { programme: "QFF", points: 166_300, basis: "chart" },
  });
});

test("follows the table in force on the day", () => {
  expect(price("QFF QF SYD-MEL economy", "2025-08-04").quote.points).toBe(8000);
  expect(price("QFF QF SYD-MEL economy", "2025-08-05").quote.points).toBe(9200);
});

test("gives no price where the programme cannot book the airline", () => {
  expect(price("VELOCITY QF SYD-MEL economy").quote).toBeNull();
});

test.each([
  ["SYD-SIN", "2026-12-25", -3],
  ["SYD-SIN", "2026-06-25", -2],
  ["SYD-LAX", "2026-12-25", 5],
  ["SYD-SIN-LHR", "2026-12-25", -11],
])("moves the clock the shorter way round: %s on %s", (route, day, hours) => {
  expect(price(`QFF QF ${route} economy`, day).clockMins).toBe(hours * 60);
});

test.each([
  [["QFF QF SYD-ZZZ economy"], "must be a programme"],
  [["NOPE QF SYD-MEL economy"], "must be a programme"],
  [["QFF QF SYD economy"], "must be a programme"],
  [Array(41).fill("QFF QF SYD-MEL economy"), "must be at most 40"],
])("refuses what it cannot read (%#)", (rewards, message) => {
  expect(examplesSchema.safeParse({ rewards }).error.issues[0].message).toContain(message);
});
