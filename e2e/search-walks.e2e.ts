// Each kind of trip, typed into the form, with the fare provider up, empty and down.
import { unavailable } from "../apps/server/src/http/unavailable";
import { expect, ON_BOTH, ON_PHONE, test } from "./fixtures";
import { column, flightCards, openCard, routeOptions, verdict } from "./results-page";
import {
  chooseDate,
  choosePlace,
  chooseTravellers,
  chooseTripType,
  daysFromNow,
  fillLeg,
  openPage,
  searchButton,
} from "./search-form";
import { expectAccessible, expectNoSidewaysScroll } from "./shell-checks";

const [OUT, BACK] = [daysFromNow(60), daysFromNow(74)];

const TRIPS = {
  return: {
    screens: ON_BOTH,
    qantasPoints: "289,600",
    async fill(page) {
      await fillLeg(page, { from: "sydney", to: "tokyo", date: OUT });
      await chooseDate(page, "Return", BACK);
      await chooseTravellers(page, { adults: 2, children: 2 });
    },
  },
  "one-way": {
    screens: {},
    qantasPoints: "9,200",
    async fill(page) {
      await chooseTripType(page, "One Way");
      await fillLeg(page, { from: "SYD", to: "MEL", date: OUT });
    },
  },
  "multi-city": {
    screens: ON_PHONE,
    qantasPoints: "29,000",
    async fill(page) {
      await chooseTripType(page, "Multi-City");
      await fillLeg(page, { from: "SYD", to: "singapore", date: OUT }, 1);
      await choosePlace(page, "Flight 2 To", "perth");
      await chooseDate(page, "Flight 2 Depart", BACK);
    },
  },
};

for (const [kind, trip] of Object.entries(TRIPS)) {
  async function expectRouteOptions(page) {
    await expect(verdict(page)).toContainText("Points win if your fare is above $");
    await expect(column(routeOptions(page).first(), "Points")).toContainText(trip.qantasPoints);
    await expect(column(routeOptions(page).first(), "Cash")).toContainText(/estimate/i);
    await expect(flightCards(page)).toHaveCount(0);
  }

  test(
    `a ${kind} search shows fares, tells none from a failure, and recovers`,
    trip.screens,
    async ({ page, kiwi }) => {
      await openPage(page);
      await trip.fill(page);
      await searchButton(page).click();
      await expect(page.getByRole("heading", { name: /^Found \d+ flights$/ })).toBeVisible();
      await expect(verdict(page).getByRole("heading", { level: 2 })).toHaveText(
        /^(Pay cash|A close call|Use .+|Points win if their .+)\.$/,
      );
      await expect(column(flightCards(page).first(), "Cash")).toContainText("Live · just now");
      expect(kiwi.calls).toHaveLength(kind === "multi-city" ? 2 : 1);
      await expectNoSidewaysScroll(page);
      // A one-way page is a return's with less on it, and axe is slow on fifteen cards.
      if (kind !== "one-way") await expectAccessible(page);

      kiwi.setMode("empty");
      await page.reload();
      await expect(page.getByRole("heading", { name: "No Flights Found" })).toBeVisible();
      await expect(page.getByRole("main").getByRole("alert")).toHaveCount(0);
      await expectRouteOptions(page);

      kiwi.setMode("down");
      await page.reload();
      await expect(
        page.getByRole("heading", { name: "Unable to fetch live results - try again" }),
      ).toBeVisible();
      await expect(page.getByRole("alert")).toContainText(
        "We couldn't fetch prices. Please try again.",
      );
      await expect(page.getByText("No Flights Found")).toHaveCount(0);
      await expectRouteOptions(page);
      if (kind === "return") await expectAccessible(page);

      kiwi.setMode("up");
      await page.getByRole("button", { name: "Try Again" }).click();
      await expect(page.getByRole("heading", { name: /^Found \d+ flights$/ })).toBeVisible();
    },
  );
}

test("route options and a verdict show while the provider is still thinking", async ({
  page,
  kiwi,
}) => {
  kiwi.setMode("hang");
  await openPage(page, `/?from=SYD&to=MEL&date=${OUT}`);
  await expect(routeOptions(page).first()).toBeVisible();
  await expect(verdict(page)).toContainText("Checking live fares");
  await expect(page.getByRole("heading", { name: "Searching flights..." })).toBeVisible();
  await page.close();
});

test(
  "a multi-city total follows the flight chosen for each leg, and survives a reload",
  ON_BOTH,
  async ({ page, kiwi: _ }) => {
    await openPage(page, `/?leg=SYD-MEL-${OUT}&leg=MEL-ADL-${BACK}&adults=2`);
    const itinerary = page.getByRole("region", { name: "Your flights" });
    const dollars = async (price) =>
      Number((await price.innerText()).match(/\$([\d,]+)/)[1].replace(",", ""));

    let total = 0;
    for (const leg of ["Flight 1: Sydney to Melbourne", "Flight 2: Melbourne to Adelaide"]) {
      await expect(page.getByText(leg)).toBeVisible();
      const card = await openCard(flightCards(page).nth(3));
      total += await dollars(column(card, "Cash"));
      await card.getByRole("button", { name: "Choose" }).click();
    }
    const written = `$${total.toLocaleString("en-AU")}`;
    await expect(itinerary.getByRole("status")).toContainText(written);
    await expect(verdict(page)).toContainText(written);

    await page.reload();
    await expect(itinerary.getByRole("status")).toContainText(written);
  },
);

test("with no connection the search fails visibly, and runs again once it is back", async ({
  page,
  kiwi: _,
  allowConsoleError,
}) => {
  allowConsoleError(/ERR_INTERNET_DISCONNECTED/);
  await openPage(page, `/?from=SYD&to=MEL&date=${OUT}`);
  await expect(flightCards(page).first()).toBeVisible();
  await page.getByRole("button", { name: "Edit search" }).click();
  await page.getByLabel("Cabin").selectOption("Business");

  await page.context().setOffline(true);
  await searchButton(page).click();
  await expect(page.getByRole("main").getByRole("alert")).toContainText("Connection Issue");

  await page.context().setOffline(false);
  await expect(flightCards(page).first()).toBeVisible();
});

test("a busy server is named as busy, and trying again finds the flights", async ({
  page,
  kiwi: _,
  allowConsoleError,
}) => {
  allowConsoleError(/503/);
  const searches = /\/api\/trpc\/.*search\.(flights|options)/;
  const json = await unavailable("/api/trpc", "busy").json();
  await page.context().route(searches, (route) => route.fulfill({ status: 503, json }));
  await openPage(page, `/?from=SYD&to=MEL&date=${OUT}`);
  const notice = page.getByRole("main").getByRole("alert");
  await expect(notice).toContainText("We're busy just now");
  await expect(page.getByText(/no flights/i)).toHaveCount(0);

  await page.context().unroute(searches);
  await notice.getByRole("button").click();
  await expect(flightCards(page).first()).toBeVisible();
});
