import { beforeEach, expect, test } from "bun:test";
import { addDays } from "@flights/core/time/plain-date";
import { deleteMonthFares, findFareMonths, summariseMonth } from "@flights/db/queries/fare-months";
import { listMarketFares, saveRecordedFares } from "@flights/db/queries/recorded-fares";
import { describeOnDatabases } from "../test-suite";
import { TEST_NOW } from "../testing";
import { rollUpFares } from "./roll-up";

const ROUTE = { origin: "SYD", destination: "MEL", cabin: "economy" };
const ONE_WAY = { ...ROUTE, isReturn: false };
const MAY = {
  month: "2026-05",
  medianCents: 10_620,
  count: 1241,
  lastSeenOn: "2026-05-30",
  basis: "seen",
};

function fare(departureDate, daysOut, minor, changes = {}) {
  const seenOn = addDays(departureDate, -daysOut);
  const seen = { seenOn, seenAt: new Date(seenOn), source: "Kiwi.com", basis: "seen" };
  return { ...ROUTE, departureDate, returnDate: null, ...seen, minor, airline: null, ...changes };
}

describeOnDatabases("rolling up", (database) => {
  const months = (market = ONE_WAY) => findFareMonths(database.db, market);

  beforeEach(async () => {
    await database.client`truncate recorded_fares, fare_months`;
    const may = Array.from({ length: 1240 }, (_, n) =>
      fare(addDays("2026-05-01", n % 31), 1 + Math.floor(n / 31), 10_000 + n),
    );
    await saveRecordedFares(database.db, [
      ...may,
      fare("2026-05-10", 90, 9_000_000),
      fare("2026-05-10", 1, 25_000, { returnDate: "2026-05-12", basis: "sample" }),
      fare("2026-06-01", 1, 7000),
    ]);
  });

  test("processes that race leave each old month as one median, and newer fares alone", async () => {
    await Promise.all([1, 2, 3].map(() => rollUpFares(database.db, TEST_NOW)));
    expect(await rollUpFares(database.db, TEST_NOW)).toBe(0);
    expect(await months()).toMatchObject([MAY]);
    expect(await months({ ...ROUTE, isReturn: true })).toMatchObject([
      { count: 1, basis: "sample" },
    ]);
    expect(await listMarketFares(database.db, ONE_WAY)).toMatchObject([{ minor: 7000 }]);
  });

  test("a run that was cut short is finished with the same result", async () => {
    const may = { ...ONE_WAY, month: "2026-05-01" };
    await summariseMonth(database.db, may);
    await deleteMonthFares(database.db, may, 700);
    expect(await rollUpFares(database.db, TEST_NOW)).toBe(542);
    expect(await months()).toMatchObject([MAY]);
  });

  test("months too old to use are forgotten", async () => {
    await rollUpFares(database.db, TEST_NOW);
    await rollUpFares(database.db, new Date("2032-01-01"));
    expect(await months()).toEqual([]);
  });
});
