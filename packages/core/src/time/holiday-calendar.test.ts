import { expect, test } from "bun:test";
import { holidayCalendar } from "./holiday-calendar";
import { cutToFit, HOLIDAY_REGIONS, holidaysOn } from "./holidays";
import { daysFrom } from "./month";
import { daysBetween } from "./plain-date";
import { isSchoolHolidayIn } from "./school-holidays";
import { STATES } from "./school-terms";

const year = (number) => ({ first: `${number}-01-01`, last: `${number}-12-31` });

test.each([
  ["VIC", "2027-11-02", "Melbourne Cup"],
  ["NSW", "2027-11-02", undefined],
  ["WA", "2027-09-27", "King's Birthday"],
  ["NSW_WEST", "2027-03-26", "Good Friday"],
  ["QLD", "2027-12-24", undefined],
  ["TAS", "2060-01-26", "Australia Day"],
])("in %s, the public holiday on %s is %p", (region, date, name) => {
  const calendar = holidayCalendar(region, { first: date, last: date });
  expect(holidaysOn(calendar, date).publicHoliday).toBe(name);
});

test.each([
  ["NSW", "Autumn school holidays", "2027-04-10", "2027-04-28", undefined],
  ["NSW", "Summer school holidays", "2026-12-18", "2027-02-02", undefined],
  ["NSW_WEST", "Summer school holidays", "2026-12-18", "2027-02-09", /a week after/],
  ["NSW", "Summer school holidays", "2027-12-21", "2028-01-28", /Staff days/],
  ["QLD", "Summer school holidays", "2027-12-11", "2028-01-23", undefined],
  ["TAS", "Summer school holidays", "2027-12-17", "2028-01-26", /May end later/],
  ["ACT", "Summer school holidays", "2026-12-25", "2027-02-01", /Starts before/],
  ["VIC", "Easter long weekend", "2027-03-26", "2027-03-29", undefined],
  ["NSW", "Anzac Day long weekend", "2027-04-24", "2027-04-26", undefined],
  ["SA", "Christmas long weekend", "2027-12-25", "2027-12-28", undefined],
])("in %s, the %s run from %s to %s", (region, name, first, last, caveat) => {
  const { windows } = holidayCalendar(region, { first, last: first });
  const found = windows.find((window) => window.name === name);
  expect(found).toMatchObject({ first, last });
  expect(found.caveat).toEqual(caveat && expect.stringMatching(caveat));
});

test("a Tuesday off is not a long weekend", () => {
  expect(holidayCalendar("VIC", { first: "2027-10-30", last: "2027-11-02" }).windows).toEqual([]);
});

test.each([...STATES])("%s's breaks are exactly the days out of term", (state) => {
  const calendar = holidayCalendar(state, year(2027));
  const days = daysFrom("2027-01-01", "2027-12-31");
  expect(days.filter((date) => holidaysOn(calendar, date).schoolHoliday)).toEqual(
    days.filter((date) => isSchoolHolidayIn(state, date)),
  );
});

test.each([...HOLIDAY_REGIONS])("years on, %s has long weekends but no guessed terms", (region) => {
  const { windows, schoolKnownUntil } = holidayCalendar(region, year(2050));
  expect(schoolKnownUntil < "2050").toBe(true);
  expect(windows.map(({ name }) => name)).toContain("Easter long weekend");
  for (const { kind, first, last } of windows) {
    expect(kind).toBe("long_weekend");
    expect(daysBetween(first, last)).toBeGreaterThanOrEqual(2);
  }
});

test.each([
  ["05", "15", ["10", "15"]],
  ["15", "25", ["15", "20"]],
  ["05", "25", ["10", "20"]],
  ["12", "12", ["12", "12"]],
  ["01", "09", undefined],
  ["21", "25", undefined],
])("days %s to %s, cut to fit the 10th to the 20th, are %p", (first, last, expected) => {
  const span = (...days) => ({ first: `2027-04-${days[0]}`, last: `2027-04-${days[1]}` });
  expect(cutToFit(span(first, last), span(10, 20))).toEqual(expected && span(...expected));
});
