import { button, mutate } from "./accounts";
import { expect, test } from "./fixtures";
import { daysFromNow, openPage } from "./search-form";
import { expectAccessible, expectFitsBothWidths } from "./shell-checks";

// Its own server, since other walks rely on the built-in prices.
test.use({ server: { demo: true, fresh: true }, serviceWorkers: "allow" });

test("an admin's table and ratio reach the pages, offline too", async ({
  page,
  product,
  allowConsoleError,
}) => {
  allowConsoleError(/status of 400|ERR_CONNECTION_REFUSED|dynamically imported module/);
  const panel = page.getByRole("region", { name: "Added reward tables" });
  async function upload(file) {
    const buffer = Buffer.from(JSON.stringify(file, null, 2));
    const picked = { name: "new.json", mimeType: "application/json", buffer };
    await panel.locator("[type=file]").setInputFiles(picked);
  }
  await openPage(page, "/about");
  await mutate(page, "auth.demoSignIn", { role: "admin" });
  await openPage(page, "/admin/monitoring");

  const download = page.waitForEvent("download");
  await button(page, "Export").click();
  const file = await Bun.file(await (await download).path()).json();
  await upload(file);
  await expect(panel.getByRole("alert")).toContainText('Line 7, "source": must say where');

  const heading = { effectiveFrom: daysFromNow(-2), source: "The airline's page" };
  Object.assign(file.tables[0], heading).bands[0].economy = 9_876;
  file.transfers = ["VELOCITY", "BA"].map((to) => ({ from: "AMEX", to, ratio: 2.5, ...heading }));
  await upload(file);
  await expect(page.getByRole("dialog")).toContainText(/1–600 miles, economy9,200.*9,876/);
  await expectAccessible(page, "[role=dialog]");
  await button(page, "Add").click();
  await panel.getByRole("button", { name: /^Remove Amex to BA/ }).click();
  await button(page, "Remove").click();
  await expect(panel.getByRole("listitem")).toHaveText([/Qantas table In force/, /to Velocity/]);
  await expectFitsBothWidths(page);

  // The server's HTML has the new ratio, and a mismatch in hydrating it would be a console error.
  expect(await (await page.request.get("/rewards")).text()).toContain("2.5 for 1");
  await openPage(page, "/rewards");
  await page.waitForFunction(
    () =>
      navigator.serviceWorker.controller?.state === "activated" &&
      localStorage.getItem("flights:table-editions:v1")?.includes("9876"),
  );
  await product.stop();

  await openPage(page, "/rewards/tools?from=SYD&to=MEL&airline=QF&fare=400");
  await expect(page.getByRole("region", { name: "Transfer calculator" })).toContainText("40,000");
  await expect(page.getByRole("main")).toContainText("19,752"); // There and back.
});
