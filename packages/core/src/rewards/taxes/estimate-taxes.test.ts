import { expect, test } from "bun:test";
import { aud } from "../../money/money";
import { quoteRewards } from "../quote-rewards";
import { tariffOn } from "../tariff";
import { segmentsOf } from "../test-itinerary";

function quote(itinerary, programme = "QFF", bookedOn = "2026-09-05") {
  const segments = typeof itinerary === "string" ? segmentsOf(itinerary) : itinerary;
  return quoteRewards(segments, tariffOn(bookedOn)).find((each) => each.programme === programme);
}

const range = (low, high) => ({ low: aud(low), high: aud(high) });

// What Qantas quoted on 5 and 6 September 2026, as recorded by github.com/avirichards/PointSnap.
test.each([
  ["QF SYD-MEL Y", 60.05, 35, 75],
  ["QF SYD-MEL J", 85.35, 60, 100],
  ["QF SYD-LAX Y", 247.99, 190, 295],
  ["QF SYD-LAX J", 774.99, 650, 845],
  ["QF SYD-SIN-LHR Y", 311, 255, 370],
  ["BA SYD-SIN-LHR Y", 571, 475, 750],
  ["QF SYD-LAX Y, AA LAX-LHR Y", 224, 190, 310],
  ["EK SYD-DXB F", 1_156, 905, 1_335],
  ["EK SYD-DXB-LHR Y", 465, 365, 520],
])("%s, quoted at $%p, is estimated from $%p to $%p", (itinerary, quoted, low, high) => {
  const { taxes, taxesAtLeast } = quote(itinerary);
  expect(taxes).toEqual(range(low, high));
  expect(taxesAtLeast).toEqual(aud(low));
  expect(aud(quoted).minor).toBeWithin(taxes.low.minor, taxes.high.minor + 1);
});

test.each([
  // Qantas quoted $656.33 for the first of these in September 2026.
  ["QFF", "EK SYD-DXB-LAX Y", 130],
  ["QFF", "EK SYD-DXB-LHR J", 105],
  ["QFF", "QR SYD-DOH Y", 105],
  ["QFF", "QF SYD-MEL Y, FJ MEL-NAN Y", 140],
  ["KRISFLYER", "TG SYD-BKK Y", 105],
  ["QATAR", "QF SYD-MEL Y", 25],
])("%s taxes on %s are unknown, but at least $%p", (programme, itinerary, floor) => {
  expect(quote(itinerary, programme)).toMatchObject({ taxes: null, taxesAtLeast: aud(floor) });
});

test.each([
  ["QFF", "QF HND-SYD Y", 50 + 20 + 35, 70 + 50 + 80],
  ["QFF", "QF SYD-AKL Y", 105 + 35, 135 + 60 + 40],
  ["QFF", "QF LHR-SIN-SYD Y", 199 + 60 + 20 + 150, 199 + 130 + 35 + 50 + 200],
  ["QFF", "QF LHR-PER J", 476 + 60 + 20 + 500, 476 + 130 + 50 + 800],
  ["QFF", "CX SYD-HKG-TPE Y", 105 + 25 + 130 + 30, 135 + 45 + 290 + 75],
  ["VELOCITY", "SQ SYD-SIN-LHR J", 105 + 160 + 270, 135 + 35 + 180 + 295],
  ["KRISFLYER", "SQ SYD-SIN-LHR J", 105, 135 + 35],
])("%s taxes on %s run from $%p to $%p", (programme, itinerary, low, high) => {
  expect(quote(itinerary, programme).taxes).toEqual(range(low, high));
});

test("a stopover brings the full tax for leaving that country", () => {
  const [out, onward] = segmentsOf("JL SYD-HND-SIN Y");
  const stopover = [
    { ...out, arrives: "2027-03-01T17:00" },
    { ...onward, departs: "2027-03-05T11:00" },
  ];
  expect(quote([out, onward]).taxesAtLeast).toEqual(aud(105));
  expect(quote(stopover).taxesAtLeast).toEqual(aud(105 + 50));
});

test("UK duty goes by the day of travel", () => {
  const [flight] = segmentsOf("QF LHR-PER Y");
  const floorOn = (departs) => quote([{ ...flight, departs }]).taxesAtLeast.minor;
  expect(floorOn("2027-04-01T12:00") - floorOn("2027-03-31T12:00")).toBe(700);
});

test("an old booking gets the charges of its day", () => {
  expect(quote("QF SYD-HKG J", "QFF", "2023-05-26").taxes).toEqual(range(135, 245));
});

test("a range is rough when it rests on old or unconfirmed figures", () => {
  expect(quote("QF SYD-LAX Y").taxesRough).toBe(false);
  expect(quote("QF SYD-HND Y").taxesRough).toBe(true);
  expect(quote("QF SYD-LAX Y", "QFF", "2023-05-26").taxesRough).toBe(true);
});
