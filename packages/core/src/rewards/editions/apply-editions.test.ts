import { describe, expect, test } from "bun:test";
import * as fc from "fast-check";
import { CABINS } from "../../trip/cabin";
import { fund } from "../../wallet/funding";
import { findTransfer } from "../../wallet/transfers";
import { pointValue } from "../../wallet/wallet";
import { PROGRAMME_IDS } from "../programmes";
import { quoteRewards } from "../quote-rewards";
import { tariffOn } from "../tariff";
import { segmentsOf } from "../test-itinerary";
import { listRenewables, standingOf } from "./catalogue";
import { checkEditions } from "./check-editions";
import { editionsOf } from "./editions";
import { editionsSchema } from "./file-format";
import { previewEditions } from "./preview";

const TODAY = "2026-12-25";
const [EVE, START] = ["2027-02-28", "2027-03-01"];
const RENEWABLES = listRenewables(tariffOn(TODAY));

/** Today's figures, with every price multiplied. */
function edition(id, effectiveFrom, times = 1) {
  const { draft } = RENEWABLES.find((each) => each.id === id);
  const scale = (price) => price && (price.map?.(scale) ?? price * times);
  const json = JSON.stringify({ ...draft, effectiveFrom, source: "A test" });
  return JSON.parse(json, (key, value) => (CABINS.includes(key) ? scale(value) : value));
}

function qantas(itinerary, day, ...added) {
  const quotes = quoteRewards(segmentsOf(itinerary), tariffOn(day, editionsOf(added)));
  return quotes.find(({ programme }) => programme === "QFF");
}

test("the ids that operators' files name stay as they are", () => {
  expect(RENEWABLES.map(({ id }) => id).join(" ")).toMatchInlineSnapshot(
    `"qff-qantas qff-jetstar qff-partner qff-emirates velocity-domestic velocity-international velocity-united velocity-singapore-qatar velocity-air-canada-ana krisflyer-saver krisflyer-star-alliance krisflyer-advantage qatar-off-peak qatar-american-alaska qatar-partner emirates-qantas asiamiles-cathay-japan asiamiles-partner-japan asiamiles-cathay asiamiles-partner aadvantage-domestic aadvantage-partner ba-partner atmos-asia-pacific aeroplan-pacific aeroplan-north-america aeroplan-atlantic aeroplan-south-america amex-to-qff amex-to-velocity amex-to-krisflyer amex-to-qatar amex-to-asiamiles amex-to-ba amex-to-emirates velocity-to-krisflyer krisflyer-to-velocity"`,
  );
});

test("every table and ratio, as exported, passes the checks and changes nothing", () => {
  const file = editionsSchema.parse(editionsOf(RENEWABLES.map(({ id }) => edition(id, START))));
  expect(checkEditions(file, TODAY)).toEqual([]);
  const previews = previewEditions(file, editionsOf([]));
  expect(previews.flatMap(({ changes, cautions }) => [...changes, ...cautions])).toEqual([]);
});

test("doubling every table doubles every price from its date, and none before it", () => {
  const doubled = editionsOf(RENEWABLES.map(({ id }) => edition(id, START, 2)));
  const airport = fc.constantFrom(..."SYD MEL PER AKL SIN HKG HND DOH LAX LHR SCL".split(" "));
  const airline = fc.constantFrom(..."QF JQ EK VA SQ NH CX JL QR AA UA TG".split(" "));
  const flight = fc.record({ airline, cabin: fc.constantFrom("economy", "business") });
  const stops = fc.uniqueArray(airport, { minLength: 2, maxLength: 3 });
  const quoted = new Set();
  fc.assert(
    fc.property(stops, fc.tuple(flight, flight), (route, flights) => {
      const segments = route.slice(1).map((to, i) => ({ ...flights[i], from: route[i], to }));
      const quotesOn = (day, editions) => quoteRewards(segments, tariffOn(day, editions));
      const prices = (quotes, times) =>
        quotes.map(({ programme, points, pointsMax = points }) => {
          quoted.add(programme);
          return [programme, points * times, pointsMax * times];
        });
      expect(quotesOn(EVE, doubled)).toEqual(quotesOn(EVE));
      expect(prices(quotesOn(START, doubled), 1)).toEqual(prices(quotesOn(START), 2));
    }),
    { seed: 1, numRuns: 600 },
  );
  expect(quoted).toEqual(new Set(PROGRAMME_IDS));
});

describe("a table", () => {
  test("carries the operator's source and date", () => {
    expect(qantas("QF SYD-MEL Y", START, edition("qff-qantas", START, 2))).toMatchObject({
      points: 18_400,
      basis: "chart",
      source: "Qantas Classic Reward table, from A test",
      asOf: START,
    });
  });

  test("that another airline's flights share still prices the joined trip", () => {
    const itinerary = "JQ MEL-SYD Y, QF SYD-LAX Y";
    const { parts } = qantas(itinerary, START, edition("qff-qantas", START));
    expect(parts).toMatchObject([{ route: ["MEL", "SYD", "LAX"], tableDate: START }]);
  });

  test.each([
    ["2026-12-31", 9_200],
    ["2027-01-01", 18_400],
    [EVE, 18_400],
    [START, 27_600],
  ])("with two editions, in any order, costs on %s %i", (day, points) => {
    const added = [edition("qff-qantas", START, 3), edition("qff-qantas", "2027-01-01", 2)];
    expect(qantas("QF SYD-MEL Y", day, ...added).points).toBe(points);
  });

  test("gives way to a built-in edition of a later date, but not of the same date", () => {
    const older = edition("qff-qantas", "2024-01-01", 2);
    expect(qantas("QF SYD-MEL Y", "2025-08-04", older).points).toBe(18_400);
    expect(qantas("QF SYD-MEL Y", "2025-08-05", older).points).toBe(9_200);
    expect(standingOf(older, tariffOn(TODAY, editionsOf([older])))).toBe("superseded");

    const correction = edition("qff-qantas", "2025-08-05", 2);
    expect(qantas("QF SYD-MEL Y", "2025-08-04", correction).points).toBe(8_000);
    expect(qantas("QF SYD-MEL Y", "2025-08-05", correction).points).toBe(18_400);
  });
});

describe("a transfer ratio", () => {
  const ratio = (to, ratio, effectiveFrom = START) =>
    editionsOf([{ from: "AMEX", to, ratio, effectiveFrom, source: "A test" }]);

  test.each([
    ["changes", ratio("VELOCITY", 2.5), "VELOCITY", [2, 2.5]],
    ["ends", ratio("VELOCITY", null), "VELOCITY", [2, undefined]],
    ["begins", ratio("AEROPLAN", 3), "AEROPLAN", [undefined, 3]],
    ["gives way to a later built-in one", ratio("BA", 5, "2025-12-14"), "BA", [3, 3]],
    ["corrects one of the same date", ratio("BA", 5, "2025-12-15"), "BA", [5, 5]],
  ])("%s", (_, editions, to, expected) => {
    const on = (day) => findTransfer("AMEX", to, tariffOn(day, editions))?.ratio;
    expect([EVE, START].map(on)).toEqual(expected);
  });

  test("decides what a wallet can fund, and what a card's point is worth", () => {
    const accounts = { AMEX: { balance: 100_000 }, VELOCITY: { balance: 0 } };
    const dearer = { accounts, transfers: tariffOn(START, ratio("VELOCITY", 4)).transfers };
    const need = [{ programme: "VELOCITY", points: 40_000 }];
    expect([{ accounts }, dearer].map((wallet) => fund(need, wallet).status)).toEqual([
      "transfer",
      "short",
    ]);
    expect(pointValue(dearer, "AMEX")).toBe(0.8);
    expect(pointValue({ accounts, transfers: [] }, "AMEX")).toBeGreaterThan(0);
  });
});
