import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { getAirport } from "../places/airports";
import { milesBetween } from "../places/distance";
import { getPlace, PLACES } from "../places/find-place";
import { quoteRewards } from "../rewards/quote-rewards";
import { tariffOn } from "../rewards/tariff";
import { addDays } from "../time/plain-date";
import { CABINS, cabinRank } from "../trip/cabin";
import { maxFlownMiles } from "./find-paths";
import { findRoutings, MAX_STOPS } from "./find-routings";
import { network } from "./network";
import { segmentsOf } from "./routing";
import { runsOn } from "./service";
import { searchRoutes, TODAY } from "./test-search";

const RUNS = { seed: 2026, numRuns: 400 };

const ours = [...network().keys()];
const countryOf = (code) => getAirport(code).countryCode;
const australian = fc.constantFrom(...ours.filter((code) => countryOf(code) === "AU"));
const known = fc.constantFrom(...ours, "TYO", "LON", "NYC", "OSA");
const anywhere = fc.constantFrom(...PLACES.map(({ code }) => code));

const trips = fc
  .record({
    ends: fc.oneof(
      fc.tuple(australian, known),
      fc.tuple(known, australian),
      fc.tuple(known, known),
      fc.tuple(anywhere, anywhere),
    ),
    daysAhead: fc.nat(700),
    nights: fc.option(fc.nat(60)),
    cabin: fc.constantFrom(...CABINS),
    adults: fc.integer({ min: 1, max: 4 }),
    children: fc.nat(3),
    bags: fc.nat(2),
  })
  .filter(({ ends: [from, to] }) => from !== to)
  .map(({ ends: [from, to], daysAhead, nights, ...rest }) => ({
    from,
    to,
    departDate: addDays(TODAY, daysAhead),
    returnDate: nights === null ? undefined : addDays(TODAY, daysAhead + nights),
    ...rest,
  }));

const search = (trip, changes) => searchRoutes(trip.from, trip.to, { ...trip, ...changes });
const forEveryTrip = (check) => fc.assert(fc.property(trips, check), RUNS);

test("any two places get a few different options, with every airport named", () => {
  forEveryTrip((trip) => {
    const { options, places } = search(trip);
    expect(options.length).toBeWithin(1, 7);
    expect(new Set(options.map(({ id }) => id)).size).toBe(options.length);
    for (const leg of options.flatMap(({ legs }) => legs)) {
      expect(places).toContainKeys([leg.from, leg.to, ...leg.segments.map(({ to }) => to)]);
    }
  });
});

test("flights join up, with no silly detour and no cabin above the one asked for", () => {
  forEveryTrip((trip) => {
    for (const { legs } of search(trip).options.filter((option) => !option.distanceOnly)) {
      expect(legs).toHaveLength(trip.returnDate ? 2 : 1);
      for (const [direction, { from, to, miles, segments }] of legs.entries()) {
        expect(getPlace(direction === 0 ? trip.from : trip.to).airports).toContain(from);
        expect(getPlace(direction === 0 ? trip.to : trip.from).airports).toContain(to);
        const airports = [from, ...segments.map((segment) => segment.to)];
        expect([...segments.map((segment) => segment.from), to]).toEqual(airports);
        expect(new Set(airports).size).toBe(airports.length);
        expect(segments.length).toBeLessThanOrEqual(MAX_STOPS + 1);
        expect(miles).toBeLessThanOrEqual(maxFlownMiles(milesBetween(from, to) + 1));
        expect(segments.filter(({ cabin }) => cabinRank(cabin) > cabinRank(trip.cabin))).toEqual(
          [],
        );
        if (countryOf(from) === countryOf(to))
          expect(new Set(airports.map(countryOf)).size).toBe(1);
      }
    }
  });
});

test("each direction keeps each programme's fewest points, as full quotes of every routing find", () => {
  forEveryTrip((trip) => {
    const { options } = search(trip, { cabin: "economy", adults: 1, children: 0 });
    const routings = findRoutings(getPlace(trip.from), getPlace(trip.to), "economy", MAX_STOPS);
    const flying = (date, direction) =>
      routings
        .filter(({ services }) => services.every((service) => runsOn(service[direction], date)))
        .flatMap((routing) => quoteRewards(segmentsOf(routing, "economy"), tariffOn(TODAY)));
    const directions = [flying(trip.departDate, "schedule")];
    if (trip.returnDate) directions.push(flying(trip.returnDate, "returnSchedule"));

    for (const programme of ["QFF", "VELOCITY"]) {
      const fewest = (quotes) =>
        Math.min(...quotes.filter((q) => q.programme === programme).map((q) => q.points));
      const possible = directions.map(fewest);
      if (possible.includes(Infinity)) continue;
      const offered = possible.map((_, leg) => fewest(options.flatMap((o) => o.legs[leg].rewards)));
      expect(offered).toEqual(possible);
    }
  });
});

test("a fare is a positive range that the seats share in whole dollars", () => {
  forEveryTrip((trip) => {
    const reply = search(trip);
    for (const { low, high } of [reply.fare, ...reply.options.map(({ fare }) => fare)]) {
      expect(low.minor).toBeWithin(1, high.minor);
      expect(low.minor % (100 * (trip.adults + trip.children))).toBe(0);
      expect(high.minor % (100 * (trip.adults + trip.children))).toBe(0);
    }
  });
});

test("a fare rises with each traveller", () => {
  forEveryTrip((trip) => {
    const { fare } = search(trip);
    for (const more of [{ adults: trip.adults + 1 }, { children: trip.children + 1 }]) {
      expect(search(trip, more).fare.low.minor).toBeGreaterThan(fare.low.minor);
      expect(search(trip, more).fare.high.minor).toBeGreaterThan(fare.high.minor);
    }
  });
});
