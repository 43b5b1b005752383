import { expect, test } from "bun:test";
import { aud } from "../money/money";
import { addQuotes, forSeats, quotesForEveryLeg } from "./combine-quotes";
import { quoteRewards } from "./quote-rewards";
import { tariffOn } from "./tariff";
import { segmentsOf } from "./test-itinerary";

const quotes = (itinerary) => quoteRewards(segmentsOf(itinerary), tariffOn("2026-12-25"));
const first = (itinerary) => quotes(itinerary)[0];

test("Sydney to Tokyo and back for four costs 289,600 Qantas points", () => {
  const total = addQuotes(
    [first("QF SYD-HND Y"), first("QF HND-SYD Y")].map((quote) => forSeats(quote, 4)),
  );
  expect(total).toMatchObject({
    seats: 4,
    points: 289_600,
    taxes: { low: aud(4 * (140 + 105)), high: aud(4 * (215 + 200)) },
    parts: [{ points: 36_200 }, { points: 36_200 }],
  });
  expect(total.pointsMax).toBeUndefined();
});

test("a range scales with the seats, and scales back", () => {
  const one = first("VA SYD-MEL Y");
  expect(forSeats(one, 3)).toMatchObject({ points: 17_700, pointsMax: 38_700 });
  expect(forSeats(forSeats(one, 3), 1)).toEqual(one);
});

test("a range and a fixed price add up to a range, with each note once", () => {
  const total = addQuotes(["VA SYD-MEL Y", "VA MEL-ADL Y", "VA ADL-MEL J"].map(first));
  expect(total).toMatchObject({ points: 27_300, pointsMax: 41_300 });
  expect(total.notes).toHaveLength(1);
});

test("unknown taxes one way leave the total unknown, with a floor", () => {
  const total = addQuotes([first("QF SYD-NAN Y"), first("FJ NAN-SYD Y")]);
  expect(total).toMatchObject({ taxes: null, taxesAtLeast: aud(105 + 125 + 20) });
});

test("a total with an estimate in it is an estimate", () => {
  expect(addQuotes([first("VA SYD-PER Y"), first("SA PER-JNB Y")]).basis).toBe("estimate");
  const seen = { ...first("VA SYD-PER Y"), basis: "seen" };
  expect(addQuotes([seen, first("SA PER-JNB Y")]).basis).toBe("estimate");
});

test("only programmes that can book every leg get a total", () => {
  const totals = quotesForEveryLeg([quotes("QF SYD-MEL Y"), quotes("VA MEL-SYD Y")]);
  expect(totals).toMatchObject([{ programme: "QATAR", points: 12_000 }]);
  expect(quotesForEveryLeg([])).toEqual([]);
});

test("quotes that do not belong together are refused", () => {
  const qantas = first("QF SYD-MEL Y");
  expect(() => addQuotes([])).toThrow("empty");
  expect(() => addQuotes([qantas, first("VA SYD-MEL Y")])).toThrow("VELOCITY");
  expect(() => addQuotes([qantas, forSeats(qantas, 2)])).toThrow("seats");
});
