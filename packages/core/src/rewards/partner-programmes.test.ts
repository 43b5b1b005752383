import { describe, expect, test } from "bun:test";
import { aud } from "../money/money";
import { quoteRewards } from "./quote-rewards";
import { tariffOn } from "./tariff";
import { segmentsOf } from "./test-itinerary";
import { unpublishedFor } from "./unpublished";

const TODAY = "2026-12-25";

function quote(programme, itinerary, bookedOn = TODAY) {
  return quoteRewards(segmentsOf(itinerary), tariffOn(bookedOn)).find(
    (each) => each.programme === programme,
  );
}

test.each([
  ["EMIRATES", "on Qantas", "QF SYD-HND Y", 36_500],
  ["EMIRATES", "each flight alone", "QF CBR-SYD-AKL J", 19_500 + 44_000],
  ["ASIAMILES", "Cathay by total distance", "CX SYD-HKG-LHR J", 119_000],
  ["ASIAMILES", "a short Cathay trip", "CX HKG-SIN Y", 9_000],
  ["ASIAMILES", "a short Cathay trip to Japan", "CX HKG-HND Y", 13_000],
  ["ASIAMILES", "a short partner trip to Indonesia", "QF PER-DPS Y", 17_500],
  ["ASIAMILES", "a long trip to Japan", "QF SYD-HND Y", 27_000],
  ["ASIAMILES", "a partner with Cathay on the partner table", "QF CBR-SYD Y, CX SYD-HKG Y", 27_000],
  ["AADVANTAGE", "within Australia", "QF SYD-PER J", 20_000],
  ["AADVANTAGE", "to the US, with a connection at home", "QF CBR-SYD-LAX J", 80_000],
  ["AADVANTAGE", "to the US by Fiji", "FJ SYD-NAN-LAX Y", 40_000],
  ["AADVANTAGE", "to India", "QF SYD-BLR Y", 42_500],
  ["BA", "on Qantas", "QF SYD-MEL Y", 6_500],
  ["BA", "each flight alone", "MH SYD-KUL-BKK J", 85_500 + 18_500],
  ["ATMOS", "within Australia", "QF SYD-MEL J", 15_000],
  ["ATMOS", "by total distance", "QR SYD-DOH-LHR J", 130_000],
  ["AEROPLAN", "on Virgin Australia", "VA SYD-MEL Y", 8_000],
  ["AEROPLAN", "two partners as one trip", "VA CBR-SYD J, SQ SYD-SIN J", 52_500],
  ["AEROPLAN", "to Europe, on the table of the two ends", "SQ SYD-SIN-LHR J", 130_000],
  ["AEROPLAN", "to North America", "NZ SYD-AKL-LAX Y", 65_000],
])("%s prices %s", (programme, _, itinerary, points) => {
  expect(quote(programme, itinerary)?.points).toBe(points);
});

test.each([
  ["EMIRATES", "Qantas First", "QF SYD-LAX F"],
  ["EMIRATES", "Virgin Australia", "VA SYD-MEL Y"],
  ["ASIAMILES", "Jetstar", "JQ SYD-DPS Y"],
  ["AADVANTAGE", "the Tasman", "QF SYD-AKL Y"],
  ["AADVANTAGE", "Japan", "JL SYD-HND J"],
  ["AADVANTAGE", "Hawaii", "QF SYD-HNL Y"],
  ["AADVANTAGE", "the US by a third region", "JL SYD-HND-LAX Y"],
  ["BA", "Virgin Australia", "VA SYD-MEL Y"],
  ["ATMOS", "a trip outside Asia and the Pacific", "BA LHR-JFK Y"],
  ["AEROPLAN", "Qantas", "QF SYD-MEL Y"],
  ["AEROPLAN", "premium economy", "SQ SYD-SIN W"],
])("%s has no price for %s", (programme, _, itinerary) => {
  expect(quote(programme, itinerary)).toBeUndefined();
});

test("a table does not price a booking made before it began", () => {
  expect(quote("EMIRATES", "QF SYD-MEL Y", "2026-03-03")).toBeUndefined();
  expect(quote("EMIRATES", "QF SYD-MEL Y", "2026-03-04")?.points).toBe(9_500);
});

describe("airlines that may not share a reward", () => {
  test.each([
    ["QATAR", "VA CBR-SYD Y", "QF SYD-HND Y"],
    ["ASIAMILES", "QF CBR-SYD Y", "JL SYD-HND Y"],
    ["ATMOS", "QF SYD-SIN Y", "JL SIN-HND Y"],
  ])("%s prices and taxes %s and %s as two bookings, and says so", (programme, first, second) => {
    const both = quote(programme, `${first}, ${second}`);
    const [a, b] = [quote(programme, first), quote(programme, second)];
    expect(both.points).toBe(a.points + b.points);
    expect(both.taxesAtLeast.minor).toBe(a.taxesAtLeast.minor + b.taxesAtLeast.minor);
    expect(both.notes[0]).toContain("separate bookings");
  });

  test.each([
    ["QATAR", "VA CBR-SYD Y, QR SYD-DOH Y"],
    ["QATAR", "QF CBR-SYD Y, JL SYD-HND Y"],
  ])("%s keeps %s as one booking", (programme, itinerary) => {
    expect(quote(programme, itinerary).notes.join()).not.toContain("separate bookings");
  });
});

test("carrier charges are known for AAdvantage and for Asia Miles on Cathay, and otherwise unknown", () => {
  expect(quote("AADVANTAGE", "QF SYD-MEL Y").taxes).toEqual({ low: aud(25), high: aud(55) });
  expect(quote("ASIAMILES", "CX SYD-HKG Y")).toMatchObject({
    taxes: { low: aud(105 + 130), high: aud(135 + 290) },
    taxesRough: true,
  });
  for (const programme of ["EMIRATES", "ASIAMILES", "BA", "ATMOS"]) {
    expect(quote(programme, "QF SYD-MEL Y")).toMatchObject({ taxes: null, taxesAtLeast: aud(25) });
  }
});

describe("prices that we do not hold", () => {
  const programmesIn = (list) => list.map(({ programme }) => programme);

  test.each([
    ["QF SYD-MEL Y", []],
    ["EK SYD-DXB Y", ["EMIRATES", "AEROPLAN"]],
    ["VA SYD-MEL Y", ["KRISFLYER"]],
    ["VA SYD-DOH Y", ["VELOCITY", "KRISFLYER", "QATAR", "AEROPLAN"]],
    ["CX SYD-HKG Y", ["BA"]],
    ["JL SYD-HND Y", ["EMIRATES", "BA"]],
    ["QF SYD-LAX Y, AA LAX-JFK Y", ["AADVANTAGE"]],
    ["QF SYD-LAX W", ["BA"]],
    ["EK SYD-DXB Y, FR DXB-STN Y", []],
  ])("on %s are those of %j, none of which is quoted", (itinerary, programmes) => {
    const segments = segmentsOf(itinerary);
    expect(programmesIn(unpublishedFor(segments))).toEqual(programmes);
    const quoted = programmesIn(quoteRewards(segments, tariffOn(TODAY)));
    expect(quoted.filter((programme) => programmes.includes(programme))).toEqual([]);
  });

  test("include routes off our part of a table, once the quotes are given", () => {
    const segments = segmentsOf("QF SYD-HND Y");
    expect(unpublishedFor(segments)).toEqual([]);
    expect(programmesIn(unpublishedFor(segments, quoteRewards(segments, tariffOn(TODAY))))).toEqual(
      ["AADVANTAGE"],
    );
  });

  test("follow the airline that flies, not the one that sells", () => {
    const [segment] = segmentsOf("QF SYD-DXB Y");
    expect(programmesIn(unpublishedFor([{ ...segment, operator: "EK" }]))).toContain("EMIRATES");
  });
});
