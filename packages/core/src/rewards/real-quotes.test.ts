import { describe, expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { sharedFile } from "@flights/testkit/shared-file";
import { lookUp } from "./engine/look-up";
import { toSector } from "./engine/sector";
import { quoteRewards } from "./quote-rewards";
import { KRISFLYER_RULES } from "./tables/krisflyer";
import { tariffOn } from "./tariff";

const quotesFile = sharedFile("data/reward-quotes-2023.jsonl");
const examplesFile = sharedFile("data/reward-examples.json");

function quote({ programme, segments, bookedOn }) {
  return quoteRewards(segments, tariffOn(bookedOn)).find((each) => each.programme === programme);
}

describe.skipIf(!quotesFile)("93 prices that Qantas and Velocity quoted in 2023", () => {
  const rows = () =>
    readFileSync(quotesFile, "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));

  test("at least 92 are matched to the point", () => {
    expect(rows()).toHaveLength(93);
    expect(rows().filter((row) => quote(row)?.points === row.points).length).toBeGreaterThanOrEqual(
      92,
    );
  });

  test("the taxes of at least 88 are inside the estimate", () => {
    const inside = rows().filter((row) => {
      const taxes = quote(row)?.taxes;
      const cents = Math.round(row.taxesAud * 100);
      return taxes && taxes.low.minor <= cents && cents <= taxes.high.minor;
    });
    expect(inside.length).toBeGreaterThanOrEqual(88);
  });
});

function priceExample({ programme, airline, cabin, from, via, to, chart, trip, award }) {
  const stops = [from, ...via, to];
  if (trip === "return") stops.push(...stops.toReversed().slice(1));
  const segments = stops
    .slice(1)
    .map((stop, index) => ({ from: stops[index], to: stop, airline, cabin }));
  if (award === "advantage")
    return lookUp(KRISFLYER_RULES.neverQuoted[0].table, segments.map(toSector));
  return quote({
    programme,
    segments,
    bookedOn: chart === "current" ? "2026-12-25" : "2023-06-01",
  });
}

test.skipIf(!examplesFile)("every published example that follows the tables is matched", () => {
  const examples = JSON.parse(readFileSync(examplesFile, "utf8")).filter(
    (row) => row.matchesTables,
  );
  const missed = examples.filter((row) => {
    const found = priceExample(row);
    return !(
      found &&
      found.points <= row.points &&
      row.points <= (found.pointsMax ?? found.points)
    );
  });
  expect(examples).toHaveLength(37);
  expect(missed).toEqual([]);
});
