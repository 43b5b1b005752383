import { describe, expect, test } from "bun:test";
import { PROGRAMME_IDS } from "@flights/core/rewards/programmes";
import { quoteRewards } from "@flights/core/rewards/quote-rewards";
import { tariffOn } from "@flights/core/rewards/tariff";
import { createTariffs } from "../tables/tariffs";
import { createGuideService } from "./service";

const TODAY = "2026-12-25";
const guide = createGuideService({ tariffs: createTariffs({ today: () => TODAY }) });

function pointsFor(flight, programme, day = TODAY) {
  return quoteRewards([flight], tariffOn(day)).find((quote) => quote.programme === programme)
    ?.points;
}

describe.each([...PROGRAMME_IDS])("the guide to %s", (id) => {
  const { tables, sweetSpots, partners } = guide.programme(id);

  test("shows in each row the price that a search gives for the row's example", () => {
    const examples = tables.current.flatMap(({ rows, cabins }) =>
      rows.flatMap(({ example, prices }) =>
        example ? { example, price: [prices[cabins.indexOf(example.cabin)]].flat()[0] } : [],
      ),
    );
    expect(examples.length).toBeGreaterThan(0);
    for (const { example, price } of examples) expect(price).toBe(pointsFor(example, id));
  });

  test("finds only sweet spots that hold", () => {
    const { insideEdge, pastEdge, cheapestHere, cheaperElsewhere, furthest } = sweetSpots;
    expect(furthest.length).toBeGreaterThan(0);
    for (const spot of insideEdge) expect(spot.neighbourPoints).toBeGreaterThan(spot.quote.points);
    for (const spot of pastEdge) expect(spot.neighbourPoints).toBeLessThan(spot.quote.points);
    for (const { quote } of cheapestHere) expect(quote.programme).toBe(id);
    for (const { rival } of cheaperElsewhere) expect(rival.programme).toBe(id);
    for (const { flight, amexPoints, rival } of [...cheapestHere, ...cheaperElsewhere]) {
      expect(amexPoints).toBeLessThan(rival.amexPoints);
      expect(rival.points).toBe(pointsFor(flight, rival.programme));
    }
  });

  test("names every partner", () => {
    const codes = [...partners.priced, ...partners.unpriced].filter((name) => name.length === 2);
    expect(codes).toEqual([]);
  });
});

test("a flight just inside a band is set against the next band's price", () => {
  expect(guide.programme("QFF").sweetSpots.insideEdge[0]).toMatchObject({
    flight: { from: "BNE", to: "CBR", miles: 594 },
    quote: { points: 9200 },
    milesFromEdge: 6,
    neighbourPoints: 13_800,
  });
});

test("a flight too near an edge to be sure of its band is no sweet spot", () => {
  // Perth to Doha is one mile inside by our measure.
  const { insideEdge } = guide.programme("QFF").sweetSpots;
  expect(insideEdge.map(({ flight }) => flight.from + flight.to)).not.toContain("PERDOH");
});

test("programmes compare in Amex points, so fewer miles at a dearer ratio do not win", () => {
  const { cheapestHere } = guide.programme("QFF").sweetSpots;
  expect(cheapestHere.some(({ quote, rival }) => rival.points < quote.points)).toBe(true);
  expect(guide.programme("EMIRATES").sweetSpots.cheapestHere).toEqual([]);
});

test("earlier tables are kept apart, without the one that could not be checked", () => {
  const { earlier } = guide.programme("QFF").tables;
  expect(earlier.map(({ name, until }) => [name, until])).toEqual([
    ["Qantas table", "2025-08-04"],
    ["Partner table", "2025-08-04"],
  ]);
});

test("a zone table is split by where trips start", () => {
  const saver = guide.programme("KRISFLYER").tables.current.slice(0, 2);
  expect(saver.map(({ origin, rows }) => [origin, rows[0]?.label, rows[0]?.prices[0]])).toEqual([
    ["Australia and New Zealand", "Singapore", 29_000],
    ["Perth and Darwin", "Singapore", 20_500],
  ]);
});

test("a table says which airlines sell a cabin, where not all do", () => {
  const notes = guide.programme("VELOCITY").tables.current.flatMap((table) => table.notes);
  expect(notes).toContain("First is only on Qatar Airways.");
});

test("an answer is kept for the day, and follows a change of table", () => {
  let today = "2026-03-30";
  const service = createGuideService({ tariffs: createTariffs({ today: () => today }) });
  const withEmirates = () =>
    service.programme("QFF").tables.current.find(({ airlines }) => airlines.includes("Emirates"));
  expect(withEmirates()?.name).toBe("Qantas table");
  expect(service.programme("QFF")).toBe(service.programme("QFF"));
  today = "2026-03-31";
  expect(withEmirates()?.name).toBe("Emirates table");
});

test("a partner with no published price is told apart from one that cannot book", () => {
  const emirates = guide.overview().airlines.find(({ name }) => name === "Emirates");
  expect(emirates?.priced).toEqual(["QFF"]);
  expect(emirates?.unpriced).toEqual(["EMIRATES", "AEROPLAN"]);
});

test("an alliance compares its own members' flights, and lists every member once", () => {
  const { compared, airlines, otherMembers } = guide.alliance("star");
  const singapore = compared.find(
    ({ flight }) => flight.airline === "SQ" && flight.cabin === "business",
  );
  expect(singapore?.prices).toMatchObject({ KRISFLYER: { points: 72_000, amexPoints: 216_000 } });
  expect(compared.some(({ flight }) => flight.airline === "QF")).toBe(false);
  expect(new Set([...airlines.map(({ name }) => name), ...otherMembers]).size).toBe(25);
});

test("Qantas earning runs from the cheapest fare to a flexible one", () => {
  expect(guide.programme("QFF").earning[0]).toMatchObject({
    flight: { from: "SYD", to: "MEL" },
    economy: { points: 800, pointsMax: 1200, statusCredits: 10, statusCreditsMax: 20 },
  });
});
