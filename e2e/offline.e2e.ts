import { test as base, expect } from "./fixtures";
import { serveReleases } from "./releases";
import { openPage, placeSearchBox } from "./search-form";
import { expectAccessible } from "./shell-checks";

const test = base.extend({
  async releases({ product }, use) {
    const releases = serveReleases(product.url);
    await use(releases);
    await releases.stop();
  },
  baseURL: ({ releases }, use) => use(releases.url),
});

test.use({ serviceWorkers: "allow" });

async function visitOnce(page, path) {
  await openPage(page, path);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

function heldFiles(page) {
  return page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(stores.map((store) => store.keys()));
    return requests.flat().map(({ url }) => new URL(url).pathname);
  });
}

test("with the server busy, the calculator still answers and other pages say why they cannot", async ({
  page,
  releases,
  allowConsoleError,
}) => {
  allowConsoleError(/503/);
  await visitOnce(page, "/rewards/tools");
  releases.becomeBusy();

  await page.getByLabel("Cabin").selectOption("business");
  await page.getByRole("tab", { name: "Redemptions" }).click();
  await expect(page).toHaveURL(/cabin=business/);
  await expect(page.locator("[inert]")).toHaveCount(0);
  await expect(page.getByRole("article", { name: "Classic Reward" }).first()).toBeVisible();

  await page
    .getByRole("main")
    .getByRole("link", { name: /Explore/ })
    .first()
    .click();
  await expect(page.getByRole("main").getByRole("alert")).toContainText(
    "We couldn't load the reward prices. We're busy just now.",
  );
});

test("after one visit, the wallet and calculator work with the server gone", async ({
  page,
  context,
  releases,
  allowConsoleError,
}) => {
  allowConsoleError(/ERR_CONNECTION_REFUSED|dynamically imported module/);
  await visitOnce(page, "/faq");
  const devTools = await context.newCDPSession(page);
  expect((await devTools.send("Page.getAppManifest")).errors).toEqual([]);
  await devTools.send("Network.clearBrowserCache");
  await releases.stop();

  await openPage(page);
  await page.getByRole("region", { name: "Your points" }).getByRole("button").first().click();
  await page.getByLabel("Qantas points", { exact: true }).fill("240k");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("region", { name: "Your points" })).toContainText("240,000");

  await page.goto("/blog");
  await expect(page.getByRole("heading", { name: "This page needs a connection" })).toBeVisible();
  await page.getByRole("main").getByRole("link", { name: "Points Calculator" }).click();
  await page.getByRole("button", { name: /^To / }).click();
  await placeSearchBox(page).fill("perth");
  await page.getByRole("option", { name: /PER/ }).first().click();
  await page.getByLabel("Cash fare").fill("9k");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/to=PER/);
  await expect(page.getByRole("region", { name: "Optimal Strategy" })).toContainText("POINTS");

  expect((await heldFiles(page)).filter((path) => !path.startsWith("/assets/"))).toEqual([]);
  for (const path of ["/api/trpc/site.info", "/go/anywhere", "/auth/sso/start"]) {
    const tab = await context.newPage();
    await expect(tab.goto(path)).rejects.toThrow("ERR_CONNECTION_REFUSED");
  }
});

test("a new release is offered, replaces the old copy, and rescues an old tab", async ({
  page,
  releases,
  allowConsoleError,
}) => {
  allowConsoleError(/status of 404|dynamically imported module/);
  await visitOnce(page, "/faq");
  const entryScript = page.locator("script[type=module]");
  const prompt = page.getByRole("complementary", { name: "New version" });

  releases.publishNext();
  await expect(async () => {
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await expect(prompt).toBeVisible({ timeout: 500 });
  }).toPass();
  await expectAccessible(page);
  await expect
    .poll(async () => [...new Set((await heldFiles(page)).join().match(/\.r\d\./g))])
    .toEqual([".r2."]);
  await expect(entryScript).toHaveAttribute("src", /\.r1\./);

  await page
    .getByRole("contentinfo")
    .getByRole("link", { name: /Privacy/ })
    .click();
  await expect(entryScript).toHaveAttribute("src", /\.r2\./);
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Privacy");
  await expect(prompt).toBeHidden();
});
