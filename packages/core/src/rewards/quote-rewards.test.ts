import { describe, expect, test } from "bun:test";
import { codeshareDoubt } from "./codeshares";
import { canBook } from "./partners";
import { quoteByDistance } from "./quote-by-distance";
import { quoteRewards } from "./quote-rewards";
import { tariffOn } from "./tariff";
import { segmentsOf } from "./test-itinerary";

const TODAY = "2026-12-25";

function quote(programme, itinerary, bookedOn = TODAY) {
  const segments = typeof itinerary === "string" ? segmentsOf(itinerary) : itinerary;
  return quoteRewards(segments, tariffOn(bookedOn)).find((each) => each.programme === programme);
}

function withStop(itinerary, arrives, departs) {
  const [first, second] = segmentsOf(itinerary);
  return [
    { ...first, arrives },
    { ...second, departs },
  ];
}

describe("Qantas", () => {
  test.each([
    ["a short flight", "QF SYD-MEL Y", 9_200],
    ["a flight just inside a band", "QF SYD-CNS Y", 20_700],
    ["another just inside a band", "QF SYD-HND Y", 36_200],
    ["First", "QF SYD-LAX F", 195_400],
    ["Fiji Airways on the Qantas table", "FJ SYD-NAN J", 43_600],
    ["Jetstar on its own table", "JQ SYD-DPS Y", 20_700],
    ["a partner", "JL SYD-HND W", 85_000],
    ["Emirates on its own table", "EK SYD-DXB-LHR Y", 69_900],
    ["Air New Zealand at home", "NZ AKL-WLG Y", 11_500],
    ["a connection by its total distance", "QF WGA-SYD-AKL Y", 20_700],
    ["flown miles, not the direct distance", "QF SYD-MEL-BNE Y", 20_700],
    ["Qantas and American as one trip", "QF SYD-LAX Y, AA LAX-JFK Y", 63_500],
    ["a partner apart from Qantas", "QF SYD-MEL Y, CX MEL-HKG Y", 9_200 + 34_700],
    ["two partners apart from each other", "BA SYD-SIN Y, CX SIN-HKG Y", 34_700 + 23_000],
    ["Emirates apart from Qantas", "QF CBR-SYD Y, EK SYD-DXB Y", 9_200 + 53_100],
    ["Jetstar flight by flight where cheaper", "JQ SYD-MEL-OOL Y", 5_700 + 11_000],
    ["Jetstar on the Qantas table where cheaper", "JQ SYD-MEL-DPS Y", 23_300],
    ["mixed cabins by their parts where cheaper", "QF SYD-SIN Y, QF SIN-LHR J", 29_000 + 113_900],
    ["mixed cabins by the highest where cheaper", "QF CBR-SYD Y, QF SYD-LAX J", 130_100],
    ["a change of airport as a connection", "QF CBR-MEL Y, JQ AVV-DPS Y", 23_300],
    ["a gap between cities as two trips", "QF SYD-MEL Y, QF ADL-PER Y", 9_200 + 20_700],
    ["turning back as two trips", "QF SYD-MEL-SYD Y", 2 * 9_200],
    ["over 15,000 miles as two trips", "QF SYD-SIN-LHR Y, AA LHR-LAX Y", 63_500 + 36_200],
  ])("prices %s", (_, itinerary, points) => {
    expect(quote("QFF", itinerary).points).toBe(points);
  });

  test.each([
    ["QF SYD-MEL Y", "2019-09-17", undefined],
    ["QF SYD-MEL Y", "2019-09-18", 8_000],
    ["QF SYD-MEL Y", "2025-08-04", 8_000],
    ["QF SYD-MEL Y", "2025-08-05", 9_200],
    ["EK SYD-DXB Y", "2025-08-04", 50_300],
    ["EK SYD-DXB Y", "2025-08-05", 48_200],
    ["EK SYD-DXB Y", "2026-03-30", 48_200],
    ["EK SYD-DXB Y", "2026-03-31", 53_100],
    ["WY MCT-DXB Y", "2025-06-29", undefined],
    ["WY MCT-DXB Y", "2025-06-30", 10_000],
  ])("%s booked on %s costs %p", (itinerary, bookedOn, points) => {
    expect(quote("QFF", itinerary, bookedOn)?.points).toBe(points);
  });

  test.each([
    ["24 hours abroad", "QF SYD-SIN-LHR Y", "2027-02-28T21:00", "2027-03-01T21:00", 1],
    ["a minute more", "QF SYD-SIN-LHR Y", "2027-02-28T21:00", "2027-03-01T21:01", 2],
    ["all day at home", "QF CBR-MEL-PER Y", "2027-03-01T07:00", "2027-03-01T23:00", 1],
    ["a night at home", "QF CBR-MEL-PER Y", "2027-03-01T22:00", "2027-03-02T06:00", 2],
    ["a night on the way abroad", "QF CBR-MEL-SIN Y", "2027-03-01T22:00", "2027-03-02T06:00", 1],
  ])("counts trips around a stop of %s", (_, itinerary, arrives, departs, trips) => {
    expect(quote("QFF", withStop(itinerary, arrives, departs)).parts).toHaveLength(trips);
  });

  test("shows its working and its evidence", () => {
    expect(quote("QFF", "QF CBR-MEL Y, JQ AVV-DPS Y")).toMatchObject({
      seats: 1,
      basis: "chart",
      source: "Qantas Classic Reward table",
      asOf: "2025-08-05",
      notes: [],
      parts: [
        { route: ["CBR", "MEL", "AVV", "DPS"], band: "2,401–3,600 miles", table: "Qantas table" },
      ],
    });
  });

  test("never shows mixed cabins as plain business", () => {
    const { notes, parts } = quote("QFF", "QF SYD-SIN Y, QF SIN-LHR J");
    expect(notes[0]).toStartWith("Mixed cabins");
    expect(parts.map((part) => part.cabin)).toEqual(["economy", "business"]);
  });

  test("marks the earlier Jetstar table as unverified", () => {
    const { points, source, notes } = quote("QFF", "JQ SYD-MEL Y", "2023-06-01");
    expect(points).toBe(6_400);
    expect(source).toContain("unverified");
    expect(notes.join()).toContain("unverified");
  });

  test("gives the conditions of Emirates First, in First alone", () => {
    expect(quote("QFF", "EK SYD-DXB F").notes.join()).toContain("Silver");
    expect(quote("QFF", "EK SYD-DXB J").notes).toEqual([]);
  });
});

describe("Velocity", () => {
  test.each([
    ["VA SYD-MEL Y", 5_900, 12_900],
    ["VA SYD-MEL J", 15_500, undefined],
    ["VA SYD-DPS Y", 22_500, undefined],
    ["UA SYD-LAX J", 102_000, undefined],
    ["NH SYD-HND J", 82_000, undefined],
    ["SQ SYD-SIN-LHR J", 158_500, undefined],
    ["SQ SYD-SIN Y, QR SIN-DOH Y", 56_000, undefined],
    ["SQ SYD-SIN Y, SQ SIN-LHR J", 29_000 + 104_000, undefined],
    ["VA CBR-SYD Y, UA SYD-LAX Y", 5_900 + 48_000, 12_900 + 48_000],
  ])("%s costs from %p to %p", (itinerary, points, pointsMax) => {
    const found = quote("VELOCITY", itinerary);
    expect([found.points, found.pointsMax]).toEqual([points, pointsMax]);
  });

  test("joined Virgin and United flights while they shared a table", () => {
    expect(quote("VELOCITY", "VA CBR-SYD Y, UA SYD-LAX Y", "2025-01-20").points).toBe(44_800);
  });

  test("labels a partner whose table is assumed as an estimate", () => {
    expect(quote("VELOCITY", "SA PER-JNB Y")).toMatchObject({ basis: "estimate", points: 45_000 });
  });
});

describe("partner programmes", () => {
  test.each([
    ["KRISFLYER", "SQ SYD-SIN Y", 29_000],
    ["KRISFLYER", "SQ PER-SIN Y", 20_500],
    ["KRISFLYER", "SQ LHR-SIN-MEL J", 141_000],
    ["KRISFLYER", "SQ SYD-SIN-PVG Y", 40_000],
    ["KRISFLYER", "SQ SYD-SIN-CAN Y", 30_000],
    ["KRISFLYER", "SQ SYD-SIN Y, SQ SIN-LHR J", 141_000],
    ["KRISFLYER", "SQ SYD-SIN Y, LH SIN-FRA Y", 66_500],
    ["KRISFLYER", "NZ SYD-AKL J", 38_000],
    ["QATAR", "QF SYD-MEL Y", 6_000],
    ["QATAR", "VA MEL-PER J", 22_000],
    ["QATAR", "QF WGA-SYD-AKL Y", 6_000 + 11_000],
    ["QATAR", "QF SYD-LAX Y, AA LAX-LAS Y", 51_500 + 9_500],
    ["QATAR", "QR SYD-DOH J", 70_000],
  ])("%s prices %s at %p", (programme, itinerary, points) => {
    expect(quote(programme, itinerary).points).toBe(points);
  });

  test.each([
    ["KRISFLYER", "SQ HND-SIN-PER Y", "Japan and South Korea to Perth and Darwin"],
    ["KRISFLYER", "NZ SYD-AKL Y", "Within South West Pacific"],
    ["QATAR", "QF SYD-LAX Y", "7,001 miles or more"],
  ])("%s names the row for %s", (programme, itinerary, band) => {
    expect(quote(programme, itinerary).parts[0].band).toBe(band);
  });
});

test.each([
  ["QFF", "QF SYD-MEL Y, VA MEL-PER Y", "one flight is on a rival"],
  ["QFF", "MH SYD-KUL W", "that partner's premium economy is closed"],
  ["QFF", "JQ SYD-DPS F", "Jetstar has no First"],
  ["QFF", "NZ SYD-AKL Y", "Air New Zealand is domestic only"],
  ["VELOCITY", "VA SYD-DOH Y", "Virgin's Doha prices are not published"],
  ["VELOCITY", "SQ SYD-SIN F", "Singapore Airlines First is excluded"],
  ["VELOCITY", "SQ SYD-SIN-HKG Y", "Singapore Airlines to Hong Kong is excluded"],
  ["VELOCITY", "UA SYD-LAX W", "United premium economy is closed"],
  ["KRISFLYER", "VA SYD-MEL Y", "we hold no table for Virgin"],
  ["KRISFLYER", "SQ SYD-SIN-LAX Y", "the table has no figure"],
  ["KRISFLYER", "SQ PER-SIN W", "the table has no figure in that cabin"],
  ["KRISFLYER", "SQ SYD-SIN Y, NZ SIN-AKL Y", "the trip leaves its zone"],
  ["QATAR", "QR SYD-DOH-LHR Y", "we hold no price beyond Doha"],
  ["QATAR", "JQ SYD-MEL Y", "Jetstar is not a partner"],
])("%s has no quote for %s, as %s", (programme, itinerary) => {
  expect(quote(programme, itinerary)).toBeUndefined();
});

test("gives nothing for no flights, an unknown airport or a flight to nowhere", () => {
  for (const segments of [[], segmentsOf("QF SYD-ZZZ Y"), segmentsOf("QF SYD-SYD Y")]) {
    expect(quoteRewards(segments, tariffOn(TODAY))).toEqual([]);
  }
});

describe("codeshares", () => {
  const flight = (itinerary, more) => [{ ...segmentsOf(itinerary)[0], ...more }];

  test("a known operator's table sets the price, with no doubt", () => {
    const segments = flight("QF SYD-DXB Y", { flightNumber: "QF8413", operator: "EK" });
    expect(quote("QFF", segments)).toMatchObject({ points: 53_100, notes: [] });
    expect(codeshareDoubt(segments[0])).toBeNull();
  });

  test.each([
    ["QF SYD-DXB Y", "QF8413", "QFF", 53_100, undefined],
    ["QF SYD-DXB Y", undefined, "QFF", 48_200, 53_100],
    ["QF SYD-CHC Y", "qf 8762", "QFF", 22_800, 23_000],
    ["QF SIN-HEL Y", "3875", "QFF", 36_200, 43_500],
    ["QF SYD-OOL Y", "QF5400", "QFF", 5_700, 9_200],
    ["EK SYD-MEL Y", "EK5401", "QFF", 9_200, undefined],
    ["VA SYD-LAX J", "VA8001", "VELOCITY", 102_000, 119_500],
  ])(
    "%s numbered %p shows the doubt, in one programme",
    (itinerary, flightNumber, programme, points, pointsMax) => {
      const segments = flight(itinerary, { flightNumber });
      const quotes = quoteRewards(segments, tariffOn(TODAY));
      expect(quotes.map((each) => [each.programme, each.points, each.pointsMax])).toEqual([
        [programme, points, pointsMax],
      ]);
      expect(quotes[0].notes[0]).toBe(codeshareDoubt(segments[0]));
    },
  );

  test.each([
    ["QF SYD-LAX Y", "QF11"],
    ["QF SYD-WGA Y", "QF2221"],
    ["VA SYD-DOH Y", "VA1"],
    ["3U SYD-TFU Y", "3U3884"],
  ])("%s numbered %s raises no doubt", (itinerary, flightNumber) => {
    expect(codeshareDoubt(flight(itinerary, { flightNumber })[0])).toBeNull();
  });
});

describe("by distance alone", () => {
  const summary = (from, to) =>
    quoteByDistance({ from, to, cabin: "economy" }, tariffOn(TODAY)).map((each) => [
      each.programme,
      each.points,
      each.pointsMax,
      each.basis,
      each.taxes,
    ]);

  test("uses the home airlines' tables within Australia", () => {
    expect(summary("ABX", "MQL")).toEqual([
      ["QFF", 9_200, undefined, "estimate", null],
      ["VELOCITY", 5_900, 12_900, "estimate", null],
    ]);
  });

  test("spans the likely tables abroad", () => {
    expect(summary("SYD", "KEF")).toEqual([
      ["QFF", 63_500, 76_100, "estimate", null],
      ["VELOCITY", 63_000, 80_000, "estimate", null],
    ]);
  });
});

test.each([
  ["QFF", "EK", true],
  ["QFF", "VA", false],
  ["VELOCITY", "SQ", true],
  ["VELOCITY", "EY", false],
  ["KRISFLYER", "NZ", true],
  ["QATAR", "VA", true],
  ["QATAR", "JQ", false],
])("whether %s can book %s is %p", (programme, airline, expected) => {
  expect(canBook(programme, airline)).toBe(expected);
});
