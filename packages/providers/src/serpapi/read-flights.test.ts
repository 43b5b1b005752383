import { describe, expect, test } from "bun:test";
import { buildFlightResults } from "@flights/core/flights/flight-results";
import { aud } from "@flights/core/money/money";
import { getPlace } from "@flights/core/places/find-place";
import { tariffOn } from "@flights/core/rewards/tariff";
import { tripSchema } from "@flights/core/trip/trip";
import { googleOption, googleReply } from "@flights/testkit/serpapi/wire";
import { sharedFile } from "@flights/testkit/shared-file";
import * as fc from "fast-check";
import { ProviderError } from "../provider-error";
import { readFlights } from "./read-flights";

const NOW = new Date("2026-12-25T00:00:00Z");

function search(fields = {}) {
  const trip = tripSchema.parse({ from: "SYD", to: "MEL", departDate: "2027-01-15", ...fields });
  return { trip, from: getPlace(trip.from), to: getPlace(trip.to) };
}

function flight(text, more = {}) {
  const [flightNumber, from, departs, to, arrives] = text.split(" ");
  const times = { departs: `2027-01-${departs}`, arrives: `2027-01-${arrives}` };
  return { flightNumber, from, to, ...times, ...more };
}

const TO_MELBOURNE = "QF401 SYD 15T06:00 MEL 15T07:35";
const row = (more = {}) => googleOption({ price: 149, flights: [flight(TO_MELBOURNE)], ...more });
const reply = (rows, more = {}) =>
  googleReply({ currency: "AUD" }, { other_flights: rows, ...more });
const read = (json, asked = search()) => readFlights(json, asked, NOW);
function flightsIn(json, asked = search()) {
  const fares = read(json, asked).offers.map(({ fare }) => fare);
  return buildFlightResults(fares, asked, tariffOn("2026-12-25")).flights;
}

describe("rows", () => {
  test("the price is the party's total", () => {
    expect(flightsIn(reply([row({ price: 796 })]), search({ adults: 4 }))).toMatchObject([
      { total: aud(796), perPerson: aud(199), basis: "live", source: "Google Flights" },
    ]);
  });

  test.each([
    [undefined, null],
    [["Bag and fare conditions depend on the return flight"], null],
    [["1 checked bag not included"], null],
    [["Ticket changes for a fee", "Checked baggage for a fee"], { checked: 0, cabin: null }],
    [["1 checked bag up to 23 kg included"], { checked: 2, cabin: null }],
  ])("the notes %j mean bags of %j for two", (extensions, bags) => {
    expect(flightsIn(reply([row({ extensions })]), search({ adults: 2 }))[0].bags).toEqual(bags);
  });

  test("each flight keeps its own cabin", () => {
    const flights = [
      flight("QF1 SYD 15T16:00 SIN 15T21:20", { cabin: "premium_economy" }),
      flight("QF1 SIN 15T23:20 LHR 16T05:35", { cabin: "business" }),
    ];
    const asked = search({ to: "LON", cabin: "business" });
    expect(flightsIn(reply([row({ flights })]), asked)[0].flags).toEqual([
      { kind: "mixed_cabin", detail: "Mixed cabins: SYD–SIN is in premium economy." },
    ]);
  });

  test.each([
    ["Emirates", "EK"],
    ["Finnair for Qantas", undefined],
    ["Alliance Airlines", undefined],
    [undefined, undefined],
  ])("a plane and crew by %s makes the operator %s", (crewBy, operator) => {
    const flights = [flight("QF8413 SYD 15T21:10 DXB 16T04:30", { crewBy })];
    const [{ legs, flags }] = flightsIn(reply([row({ flights })]), search({ to: "DXB" }));
    expect(legs[0].segments[0].operator).toBe(operator);
    expect(flags.some(({ kind }) => kind === "operator_unknown")).toBe(!operator);
  });

  test.each([
    ["has a bad price", { price: undefined }],
    ["has a bad flights.0.travel_class", { flights: [flight(TO_MELBOURNE, { cabin: "cargo" })] }],
    ["ends at BNE", { flights: [flight("QF504 SYD 15T09:00 BNE 15T09:30")] }],
    ["leaves on 2027-01-16", { flights: [flight("QF401 SYD 16T06:00 MEL 16T07:35")] }],
  ])("a row that %s is skipped, and alone is a failure", (reason, changes) => {
    expect(read(reply([row(), row(changes)])).skipped).toEqual([`row 2 ${reason}`]);
    expect(() => read(reply([row(changes)]))).toThrow(reason);
  });
});

describe("replies", () => {
  const withMetadata = (more) =>
    reply([row()], { search_metadata: { status: "Success", ...more } });

  test.each([
    ["are in USD", reply([row()], { search_parameters: { currency: "USD" } })],
    ["another party", reply([row()], { search_parameters: { currency: "AUD", adults: 2 } })],
    ["does not say so", reply(undefined)],
    ["search_metadata.status", withMetadata({ status: "Processing" })],
  ])("a failure says: %s", (words, json) => {
    expect(() => read(json)).toThrow(words);
  });

  test.each([
    "javascript:alert(1)",
    "https://www.google.com.example.org/travel/flights",
    "https://www.google.com/travel/flights/../../url?q=x",
    "https://www.google.com/travel/flights?api_key=secret",
  ])("the link %s is dropped", (link) => {
    expect(flightsIn(withMetadata({ google_flights_url: link }))[0].bookingUrl).toBeNull();
  });

  test.each([
    ["2026-12-24 23:20:00 UTC", "2026-12-24T23:20:00.000Z"],
    ["2026-12-25 09:00:00 UTC", NOW.toISOString()],
  ])("an answer made at %s dates from %s", (made, asOf) => {
    expect(flightsIn(withMetadata({ created_at: made }))[0].asOf).toBe(asOf);
  });

  test("history is by the origin's days, without bad or future points", () => {
    const at = (time) => Date.parse(time) / 1000;
    const points = [[at("2026-12-20T00:00+11:00"), 180], [at("2026-12-21"), 0], [9e12, 150], null];
    const json = reply([row()], { price_insights: { price_history: points } });
    expect(read(json).history).toEqual([
      { day: "2026-12-20", total: aud(180), source: "Google Flights", basis: "seen" },
    ]);
  });

  test("any damage gives sound flights or a ProviderError", () => {
    const whole = reply([row({ extensions: ["Checked baggage for a fee"] }), row({ price: 99 })], {
      price_insights: { price_history: [[1_797_000_000, 180]] },
    });
    const pathsIn = (value) =>
      Object.entries(typeof value === "object" && value ? value : {}).flatMap(([key, inner]) => [
        [key],
        ...pathsIn(inner).map((path) => [key, ...path]),
      ]);
    const junk = fc.oneof(
      fc.jsonValue({ maxDepth: 1 }),
      fc.constantFrom(
        "ZZZ",
        "TYO",
        "2027-02-30 10:00",
        "2027-01-15 00:00",
        "",
        -1,
        1e308,
        undefined,
      ),
    );
    const property = fc.property(fc.constantFrom(...pathsIn(whole)), junk, (path, value) => {
      const damaged = structuredClone(whole);
      path.slice(0, -1).reduce((inner, key) => inner[key], damaged)[path.at(-1)] = value;
      let flights = [];
      try {
        flights = flightsIn(damaged);
      } catch (error) {
        expect(error).toBeInstanceOf(ProviderError);
      }
      for (const { total, legs } of flights) {
        expect(Number.isSafeInteger(total.minor) && total.minor > 0).toBe(true);
        expect(legs[0].durationMins).toBeGreaterThan(0);
      }
    });
    fc.assert(property, { seed: 5, numRuns: 500 });
  });
});

const sample = sharedFile("samples/serpapi-flights-return.json");

test.skipIf(!sample)("a recorded reply is read whole, with Google's own durations", async () => {
  const json = await Bun.file(sample).json();
  const asked = search({ from: "OSL", to: "CDG", departDate: "2024-12-12" });
  expect(() => read(json, asked)).toThrow("The prices are in NOK");

  json.search_parameters.currency = "AUD";
  const { offers, skipped, history } = read(json, asked);
  expect(skipped).toEqual([]);
  const durations = offers.map(
    ({ fare }) =>
      buildFlightResults([fare], asked, tariffOn("2026-12-25")).flights[0].legs[0].durationMins,
  );
  expect(durations).toEqual(
    [...json.best_flights, ...json.other_flights].map((option) => option.total_duration),
  );
  expect(offers[0].fare).toMatchObject({ total: aud(2605), bags: { checked: 0 } });
  expect(offers[0].fare.bookingUrl).toBe(json.search_metadata.google_flights_url);
  expect(history).toHaveLength(61);
  expect(history.at(-1)).toMatchObject({ day: "2024-12-11", total: aud(2588) });
});
