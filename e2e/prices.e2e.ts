import type { Locator, Page } from "@playwright/test";
import { expect, ON_PHONE, test } from "./fixtures";
import { flightCards } from "./results-page";
import { daysFromNow, openPage, searchForm } from "./search-form";
import { seedBitre } from "./seed-bitre";
import { expectAccessible, expectFitsBothWidths, expectNoSidewaysScroll } from "./shell-checks";

const OPEN_PANEL = "#tool-panel";

function tool(page: Page, name: string): Locator {
  return page.getByRole("navigation", { name: "Tools" }).getByRole("button", { name });
}

function panel(page: Page, name: string): Locator {
  return page.getByRole("region", { name });
}

async function openTool(page: Page, name: string): Promise<Locator> {
  await tool(page, name).click();
  return panel(page, name);
}

async function openOracle(page: Page): Promise<Locator> {
  await page.getByRole("button", { name: /^Oracle: about/ }).click();
  return page.getByRole("dialog", { name: "Price Oracle" });
}

test("with nothing recorded, each panel gives a labelled estimate", async ({ page, kiwi }) => {
  kiwi.setMode("empty");
  const scripts: string[] = [];
  page.on("response", async (response) => {
    if (response.url().endsWith(".js")) scripts.push(await response.text().catch(() => ""));
  });
  // Only the chart has a slider with spoken values.
  const hasChartCode = (): boolean => scripts.some((code) => code.includes("aria-valuetext"));
  const dates = `date=${daysFromNow(120)}&return=${daysFromNow(127)}`;
  await openPage(page, `/?from=ADL&to=DRW&${dates}&adults=2&bags=1`);
  await expect(panel(page, "Curated Flight Deals")).toBeVisible();

  const oracle = await openOracle(page);
  await expect(oracle).toContainText(/total for 2 · \$[\d,]+ each/);
  await expect(oracle).toContainText("Low confidence");
  await expect(oracle).toContainText("±5 days");
  await page.keyboard.press("Escape");

  const advice = await openTool(page, "Best Time to Book");
  await expect(advice).toContainText("0 quotes");
  await expect(advice).toContainText("Potential savingsNot known");
  await expect(advice).toContainText("You asked for checked bags");
  await expect(advice.getByRole("list", { name: "Forecasts" }).getByRole("listitem")).toHaveCount(
    4,
  );
  await expect(advice).toContainText(/Season (Off-)?Peak/);
  await expectAccessible(page, OPEN_PANEL);
  expect(hasChartCode()).toBe(false);

  const history = await openTool(page, "Price History");
  await expect(history).toContainText("No price history for this trip yet");
  await expect(history).toContainText(/Typical range\$[\d,]+–\$[\d,]+Estimate/);
  await expect(history.getByRole("rowheader")).toHaveCount(12);
  await expect.poll(hasChartCode).toBe(true);
  await expect(page.locator(OPEN_PANEL)).toBeFocused();

  await history.getByRole("slider").press("ArrowRight");
  await expect(history.getByRole("tooltip", { includeHidden: true })).toContainText("in Feb");
  await history.getByRole("button", { name: "Close Price History" }).click();
  await expect(tool(page, "Price History")).toBeFocused();
});

test(
  "a failed oracle says so, and a panel can try again",
  ON_PHONE,
  async ({ page, allowConsoleError }) => {
    allowConsoleError(/ERR_FAILED/);
    await page.route(/oracle\./, (route) => route.abort());
    await openPage(page, `/?leg=SYD-MEL-${daysFromNow(40)}&leg=MEL-HBA-${daysFromNow(45)}`);
    await expect(page.getByText("Oracle: couldn't check")).toBeVisible();
    await expect(tool(page, "Best Time to Book")).toBeInViewport();
    const advice = await openTool(page, "Best Time to Book");
    await expect(advice.getByRole("alert")).toContainText("couldn't reach the server");

    await page.unrouteAll();
    await advice.getByRole("button", { name: "Try Again" }).click();
    await expect(advice).toContainText("Likely today");
    await flightCards(page).first().getByRole("button", { name: "Choose" }).click();
    await expect(advice).toContainText("Melbourne to Hobart one way");
    await expectNoSidewaysScroll(page);
  },
);

test.describe("with BITRE's fares", () => {
  test.use({ server: { seed: seedBitre } });

  test("the form opens the route's history, and the oracle learns from the search", async ({
    page,
  }) => {
    const dates = `date=${daysFromNow(50)}&return=${daysFromNow(54)}`;
    await openPage(page, `/?from=SYD&to=MEL&${dates}`);
    await flightCards(page)
      .first()
      .getByRole("button", { name: /^\w+ fare$/ })
      .click();
    await expect(page.getByRole("dialog")).toContainText(/each is (below|within|above) the \$/);
    await expect(page.getByRole("dialog")).toContainText("BITRE");
    await page.keyboard.press("Escape");

    const oracle = await openOracle(page);
    await expect(oracle.getByRole("row", { name: /Kiwi\.com 1 / })).toBeVisible();
    await expect(oracle.getByRole("row", { name: /BITRE/ })).toBeVisible();
    await expectAccessible(page, "[role=dialog]");
    await page.keyboard.press("Escape");

    await page.getByRole("button", { name: "Edit search" }).click();
    await searchForm(page).getByRole("button", { name: "Price history" }).click();
    const history = panel(page, "Price History");
    await expect(history.getByRole("figure")).toContainText("BITRE");
    await expect(history.getByRole("button", { name: /^Seen/ })).toBeVisible();

    const advice = await openTool(page, "Best Time to Book");
    await expect(advice).toContainText("1 quote");
    await expect(advice.getByRole("list", { name: "Forecasts" })).not.toContainText("3 months");
  });
});

test.describe("in the demo", () => {
  test.use({ server: { demo: true } });

  test("history and advice are samples, in the chosen currency", async ({ page }) => {
    await openPage(page, `/?from=SYD&to=MEL&date=${daysFromNow(45)}&panel=history`);
    const history = panel(page, "Price History");
    await expect(history).toContainText(/Current.*Lowest.*Highest.*Average.*Trend/);
    await expect(history.getByRole("button", { name: "Sample" })).toHaveCount(2);
    await page.getByLabel("Currency").selectOption("EUR");
    await history.getByRole("slider").press("End");
    await expect(history.getByRole("slider")).toHaveAttribute(
      "aria-valuetext",
      /Forecast €\d+, Likely range €\d+–€\d+$/,
    );
    await expectAccessible(page, OPEN_PANEL);
    await expectFitsBothWidths(page);

    const advice = await openTool(page, "Best Time to Book");
    await expect(advice).toContainText(/Likely today€\d+Sample/);
    await expect(advice.getByRole("list", { name: "Tips" }).getByRole("link")).not.toHaveCount(0);
    await expect(flightCards(page).first()).toBeVisible();
    await expect(page.locator('script[type="application/ld+json"]'), "offers").toHaveCount(0);
    await expect(await openOracle(page)).toContainText("· Sample");
  });
});
