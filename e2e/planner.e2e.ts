import { expect, test } from "./fixtures";
import { verdict } from "./results-page";
import { daysFromNow, openPage } from "./search-form";
import { expectAccessible, expectFitsBothWidths } from "./shell-checks";

const FAMILY_TO_TOKYO = `/?from=SYD&to=TYO&date=${daysFromNow(60)}&return=${daysFromNow(74)}&adults=2&children=2`;

async function enterBalance(page, name, text) {
  await verdict(page)
    .getByRole("button", { name: /balances/ })
    .click();
  await page.getByRole("dialog").getByLabel(name, { exact: true }).fill(text);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toBeHidden();
}

test("a family that is 49,600 short is told how to seat everyone", async ({ page, kiwi }) => {
  kiwi.setMode("empty");
  await openPage(page, `${FAMILY_TO_TOKYO}&fare=12000`);
  await expect(verdict(page)).toContainText("289,600");

  await enterBalance(page, "Qantas points", "240k");
  await expect(verdict(page)).toContainText("Use Qantas points for 3 of you.");
  await expect(verdict(page)).toContainText(
    "You are 49,600 Qantas points short, which is 99,200 Amex points.",
  );
  const plans = page.getByRole("region", { name: "Ways to seat everyone" });
  await expect(plans.getByRole("listitem")).toHaveText([
    /^Confirm the reward seats first.*3 seats.*Seats not checked/,
    /^Book 1 adult, 2 children on points.*217,200 Qantas points/,
    /^Pay cash for 1 adult.*\$3,000 for 1/,
  ]);
  await expectFitsBothWidths(page);
  await expectAccessible(page);

  await enterBalance(page, "Amex points", "150,000");
  await expect(plans.getByRole("listitem")).toHaveText([
    /^Confirm the reward seats first/,
    /^Transfer 99,200 Amex points to Qantas/,
    /^Book 2 adults, 2 children on points.*289,600 Qantas points/,
  ]);
  await plans.getByRole("radio", { name: /Simplest/ }).check();
  await expect(plans.getByRole("listitem")).toHaveText([/^Pay cash for 2 adults, 2 children/]);
});

test("a plan with an estimated one-way fare can look up the real one, and warns of a child alone", async ({
  page,
  kiwi,
  allowConsoleError,
}) => {
  await page.addInitScript(() => {
    const wallet = { accounts: { QFF: { balance: 20_000 }, VELOCITY: { balance: 0 } } };
    localStorage.setItem("flights:wallet:v1", JSON.stringify(wallet));
  });
  await openPage(
    page,
    `/?from=SYD&to=MEL&date=${daysFromNow(60)}&return=${daysFromNow(63)}&children=1&fare=3000`,
  );
  const plans = page.getByRole("region", { name: "Ways to seat everyone" });
  await expect(plans).toContainText("One booking holds 1 child and no adult.");
  await expect(plans).toContainText("Estimate from the fare above");

  allowConsoleError(/ERR_FAILED/);
  await page.route(/search\.flights/, (route) => route.abort());
  await plans.getByRole("button", { name: "Check one-way fares" }).click();
  await expect(plans).toContainText("We couldn't check live one-way fares");

  await page.unrouteAll();
  await plans.getByRole("button", { name: "Check one-way fares" }).click();
  await expect(plans).toContainText("Live · just now");
  await expect(plans).not.toContainText("Estimate from the fare above");
  expect(kiwi.calls.filter((call) => !call.returnDate)).toHaveLength(2);
});
