import { expect, test } from "bun:test";
import { quoteRequestSchema } from "@flights/api/awards/quote-request";
import { createAwardsService } from "@flights/api/awards/service";
import { createCalendar } from "@flights/api/calendar";
import { createSearchService } from "@flights/api/search/service";
import { createTariffs } from "@flights/api/tables/tariffs";
import { tripSchema } from "@flights/core/trip/trip";
import { answerOnDevice } from "./device-answers";

// Already the next day in Sydney, on which Qantas's new table began.
const NOW = new Date("2025-08-04T15:00:00Z");
const calendar = createCalendar(() => NOW);
const tariffs = createTariffs(calendar);
const search = createSearchService({
  calendar,
  tariffs,
  liveFares: null,
  knownFare: async () => undefined,
});
const awards = createAwardsService({ tariffs });

const JOURNEYS = [
  ["SYD", "MEL", "VA", "economy"],
  ["SYD", "TYO", "QF", "business"],
  ["PER", "LON", "QF", "premium_economy"],
  ["BNE", "SIN", "SQ", "business"],
];

test.each(JOURNEYS)(
  "%s to %s is answered as the server would",
  async (from, to, airline, cabin) => {
    const trip = {
      from,
      to,
      cabin,
      departDate: "2025-12-20",
      returnDate: "2026-01-10",
      children: 2,
    };
    expect(answerOnDevice("search.options", trip, NOW)).toEqual(
      await search.options(tripSchema.parse(trip)),
    );

    const leg = { segments: [{ from, to, airline, cabin }] };
    const expected = awards.quote(quoteRequestSchema.parse(leg));
    expect(expected.quotes).not.toBeEmpty();
    expect(answerOnDevice("awards.quote", leg, NOW)).toEqual(expected);
  },
);

test.each([
  ["search.options", { from: "MEL", to: "AVV", departDate: "2025-12-20" }, "nowhere"],
  ["search.options", { from: "SYD", to: "QQQ", departDate: "2025-12-20" }, "QQQ"],
  ["search.flights", { from: "SYD", to: "MEL", departDate: "2025-12-20" }, "Only the server"],
])("%s gives no answer to %j", (path, input, reason) => {
  expect(() => answerOnDevice(path, input, NOW)).toThrow(reason);
});
