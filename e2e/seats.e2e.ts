import { formatDay } from "@flights/core/format/dates";
import { monthContaining } from "@flights/core/time/month";
import { expect, ON_BOTH, test } from "./fixtures";
import { verdict } from "./results-page";
import { daysFromNow, openPage } from "./search-form";
import { expectAccessible, expectNoSidewaysScroll } from "./shell-checks";

const dayOfMonth = (day) => `${monthContaining(daysFromNow(75))}-${day}`;
const threeDaysAgo = new Date(Date.now() - 73 * 3_600_000).toISOString();

const qantasToTokyo = (day, seats) => ({
  source: "qantas",
  from: "SYD",
  to: "HND",
  date: dayOfMonth(day),
  updatedAt: threeDaysAgo,
  rewards: [
    { cabin: "economy", points: 36_200, taxes: 15_000, seats, airlines: ["QF"], nonstop: true },
  ],
});

const calendar = (page) => page.getByRole("region", { name: "Reward seat calendar" });
const dayLink = (page, day) =>
  calendar(page).getByRole("link", { name: formatDay(dayOfMonth(day)) });
const openCalendar = (page) =>
  calendar(page)
    .getByRole("button", { name: /^Reward seats by day/ })
    .click();

test.use({ seatsOn: true });
test.beforeEach(({ kiwi }) => kiwi.setMode("empty"));

test(
  "a family sees the seats on its day, and finds a day that seats everyone",
  ON_BOTH,
  async ({ page, seatsAero }) => {
    seatsAero.setMode({ rows: [qantasToTokyo(10, 0), qantasToTokyo(11, 2), qantasToTokyo(18, 4)] });
    await openPage(page, `/?from=SYD&to=TYO&date=${dayOfMonth(10)}&adults=2&children=2`);
    await expect(verdict(page)).toContainText("Seats seen 3 days ago, count unknown");

    await openCalendar(page);
    await expect(dayLink(page, 11)).toHaveAccessibleName(/36,200 Qantas points each. Only 2 of 4/);
    await expect(dayLink(page, 12)).toContainText("None seen");
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);

    await dayLink(page, 10).focus();
    for (const key of ["ArrowRight", "ArrowDown", "Enter"]) await page.keyboard.press(key);
    await expect(page).toHaveURL(new RegExp(`date=${dayOfMonth(18)}`));
    await expect(verdict(page)).toContainText("4 seats seen 3 days ago");
    expect(seatsAero.calls).toHaveLength(1);
  },
);

test("when the source fails, seats are not checked, and the calendar can try again", async ({
  page,
  seatsAero,
}) => {
  seatsAero.setMode("html");
  await openPage(page, `/?from=MEL&to=SIN&date=${dayOfMonth(10)}`);
  await openCalendar(page);
  await expect(calendar(page).getByRole("alert")).toContainText("an answer that we couldn't use");
  await expect(verdict(page)).toContainText("Seats not checked");
  await expect(
    verdict(page)
      .getByRole("link", { name: /^Check/ })
      .first(),
  ).toBeVisible();

  seatsAero.setMode("up");
  await calendar(page).getByRole("button", { name: "Try again" }).click();
  await calendar(page).getByLabel("Programme").selectOption("Qantas");
  await expect(
    calendar(page)
      .getByRole("link", { name: /Qantas points/ })
      .first(),
  ).toBeVisible();
  await expect(calendar(page).getByRole("link", { name: /Velocity|KrisFlyer/ })).toHaveCount(0);
});
