import { inventBitreFares } from "@flights/testkit/bitre/invent-files";
import { button, mutate } from "./accounts";
import { expect, test } from "./fixtures";
import { daysFromNow, openPage } from "./search-form";
import { expectAccessible, expectFitsBothWidths } from "./shell-checks";

test.use({ server: { demo: true } });

test("an admin reads the dashboards and does each task", async ({ page, product }) => {
  const panel = (name) => page.getByRole("region", { name, exact: true });
  const trip = JSON.stringify({ from: "SYD", to: "MEL", departDate: daysFromNow(30) });
  await page.request.get(`${product.url}/api/trpc/search.flights`, { params: { input: trip } });
  await openPage(page, "/about");
  await mutate(page, "auth.demoSignIn", { role: "admin" });
  await mutate(page, "assistant.ask", { message: "What are Qantas points worth?" });

  await openPage(page, "/admin/monitoring");
  await expect(panel("Needs attention")).toContainText("reference table");
  await page.getByRole("radio", { name: "7 days" }).check();
  await expect(page).toHaveURL(/period=week/);
  const lastStep = panel("Searches").getByRole("row").last();
  await expect(lastStep).toContainText("6 hours from");
  await expect(lastStep.getByRole("cell").first()).toHaveText(/^[1-9]/);
  await expect(panel("Jobs").getByRole("row", { name: "sweep-alerts" })).toContainText("Succeeded");

  const buffer = Buffer.from(inventBitreFares(daysFromNow(-1)));
  await panel("Tasks")
    .locator("[type=file]")
    .setInputFiles({ name: "fares.csv", mimeType: "text/csv", buffer });
  await expect(panel("Tasks")).toContainText(/BITRE fares: \d+ routes/);
  await button(page, "Send a Test").click();
  await expect(panel("Tasks")).toContainText("The mail server accepted it");
  await button(page, "Take a Backup").click();
  await expect(panel("Tasks")).toContainText(/wrote .*manual/);
  await expectAccessible(page);
  await expectFitsBothWidths(page);

  await page.getByRole("link", { name: "Assistant", exact: true }).click();
  await expect(page).toHaveURL(/\/ai-monitoring$/);
  await expect(panel("Messages").getByRole("slider")).toBeAttached();
  await expect(page.getByRole("main")).not.toContainText("Qantas points worth");
  await expectAccessible(page, "main");
});
