import type { APIRequestContext, Browser, Page } from "@playwright/test";
import { TOTP } from "otpauth";
import { expect, ON_PHONE, test } from "./fixtures";
import { field, openPage, placeSearchBox } from "./search-form";
import { expectAccessible, expectNoSidewaysScroll } from "./shell-checks";

const PASSWORD = "wattle harbour lantern";

test.use({ accountsOn: true });

function newAccount() {
  return { email: `${crypto.randomUUID()}@example.com`, password: PASSWORD };
}

/** The sign-in page has its own tests. These set the session's cookie directly. */
async function call(request: APIRequestContext, path: string, data: object) {
  const response = await request.post(`/api/trpc/${path}`, { data });
  return (await response.json()).result?.data;
}

async function otherDevice(browser: Browser, account: object) {
  const page = await browser.newPage({ userAgent: "Mozilla/5.0 (iPhone) Safari/604.1" });
  expect(await call(page.request, "auth.signIn", account)).toEqual({ status: "signed_in" });
  return page;
}

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const walletBar = (page: Page) => page.getByRole("region", { name: "Your points" });

async function enterBalances(page: Page, balances: Record<string, string>) {
  await walletBar(page)
    .getByRole("button", { name: /balances/ })
    .click();
  for (const [label, text] of Object.entries(balances)) {
    await page.getByRole("dialog").getByLabel(label, { exact: true }).fill(text);
  }
  await button(page, "Save balances").click();
}

const walletSaved = (page: Page) => page.waitForResponse(/account\.saveWallet/);

async function downloadedText(page: Page, buttonName: string) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, buttonName).click(),
  ]);
  return Bun.file(await download.path()).text();
}

test("a guest's wallet joins the account, reaches another device and leaves on signing out", async ({
  page,
  browser,
  request,
  context,
  allowConsoleError,
}) => {
  const account = newAccount();
  await call(request, "auth.signUp", account);
  const phone = await otherDevice(browser, account);
  await openPage(phone);
  await Promise.all([walletSaved(phone), enterBalances(phone, { "Qantas points": "100k" })]);

  await openPage(page);
  await expect(walletBar(page)).toContainText("Kept on this device");
  await enterBalances(page, { "Qantas points": "240k", "Velocity points": "55k" });
  await call(page.request, "auth.signIn", account);
  await Promise.all([walletSaved(page), openPage(page, "/account")]);
  await expect(walletBar(page)).toContainText("100,000 Qantas");
  await expect(walletBar(page)).toContainText("55,000 Velocity");
  await Promise.all([walletSaved(page), button(page, "Use 240,000").click()]);

  allowConsoleError(/ERR_INTERNET_DISCONNECTED/);
  // Fetches the dialog's script while it still can.
  await enterBalances(page, {});
  await context.setOffline(true);
  await enterBalances(page, { "Amex points": "9k" });
  await expect(walletBar(page)).toContainText("hasn't reached your account");
  await context.setOffline(false);
  await expect(walletBar(page)).not.toContainText("hasn't reached your account");

  await openPage(phone);
  await expect(walletBar(phone)).toContainText(/240,000 Qantas.*55,000 Velocity.*9,000 Amex/);

  await openPage(page, "/account");
  await button(page, "Sign out the others").click();
  await expect(page.getByText("Signed out of your other devices")).toBeVisible();
  await enterBalances(phone, { "Amex points": "12k" });
  await expect(phone.getByText("A change to your points wasn't saved")).toBeVisible();
  await expect(walletBar(phone)).toContainText("Kept on this device");
  await phone.close();

  await button(page, "Sign out of this device").click();
  await expect(walletBar(page)).toContainText("Kept on this device");
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/240000|55000/);
});

test("a traveller adds an authenticator, changes their password and ends other sessions", async ({
  page,
  allowConsoleError,
  browser,
}) => {
  const account = newAccount();
  await call(page.request, "auth.signUp", account);
  const devices = page.getByRole("region", { name: "Devices" });
  const phone = await otherDevice(browser, account);
  await openPage(page, "/account");
  await button(page, "Sign out of Safari on iPhone").click();
  await expect(devices).not.toContainText("iPhone");
  await phone.goto("/account");
  await expect(phone).toHaveURL(/\/auth/);

  await call(phone.request, "auth.signIn", account);
  await openPage(page, "/account");
  await expect(devices).toContainText("iPhone");
  await button(page, "Change password").click();
  allowConsoleError(/status of 400/);
  await page.getByLabel("New password").fill("short");
  await button(page, "Save password").click();
  await expect(page.getByText("Use at least 8 characters.")).toBeVisible();
  const password = "a quieter harbour at dusk";
  await page.getByLabel("New password").fill(password);
  await button(page, "Save password").click();
  await expect(button(page, "Change password")).toBeFocused();
  await expect(devices).not.toContainText("iPhone");

  await button(page, "Add an authenticator app").click();
  const secret = (await page.getByRole("code").innerText()).replaceAll(" ", "");
  await expectAccessible(page);
  await page.getByLabel("6-digit code").fill(new TOTP({ secret }).generate());
  await button(page, "Turn on").click();
  const codes = page.getByRole("list", { name: "Recovery codes" }).getByRole("listitem");
  expect(await downloadedText(page, "Download")).toContain(await codes.last().innerText());
  await button(page, "I've saved them").click();
  await expect(page.getByText("10 codes left")).toBeVisible();
  await expect(button(page, "Add an authenticator app")).toBeFocused();
  expect(await call(phone.request, "auth.signIn", { ...account, password })).toMatchObject({
    status: "second_factor",
  });
  await phone.close();
});

test("a traveller changes their e-mail address, adds a number and links a provider", async ({
  page,
  mail,
  sms,
}) => {
  const first = newAccount();
  await call(page.request, "auth.signUp", first);
  await mail.next(first.email);
  const { email } = newAccount();
  const section = page.getByRole("region", { name: "Signing in" });
  await openPage(page, "/account");
  await expect(section).toContainText("Not confirmed");

  await button(page, "Resend code to your e-mail address").click();
  await page.getByLabel("6-digit code").fill((await mail.next(first.email)).code ?? "");
  await button(page, "Confirm").click();
  await expect(section).toBeFocused();

  await button(page, "Change e-mail address").click();
  await page.getByLabel("Your new e-mail address").fill(email);
  await button(page, "Send code").click();
  await page.getByLabel("6-digit code").fill((await mail.next(email)).code ?? "");
  await button(page, "Confirm").click();
  await expect(section).toContainText(`Confirmed${email}`);

  await button(page, "Add mobile number").click();
  await page.getByLabel("Your new mobile number").fill("0491 570 156");
  await button(page, "Send code").click();
  await page.getByLabel("6-digit code").fill((await sms.next("+61491570156")).code ?? "");
  await button(page, "Confirm").click();
  await expect(section).toContainText("+61491570156");

  await button(page, "Link Example ID").click();
  await button(page, "Unlink Example ID").click();
  await expect(section).toContainText("Not linked");
  await expect(section).toBeFocused();
});

test(
  "a traveller sets their defaults, downloads their data and deletes the account",
  ON_PHONE,
  async ({ page }) => {
    const account = newAccount();
    await call(page.request, "auth.signUp", account);
    await openPage(page, "/account");
    await page.getByRole("button", { name: /^Home airport/ }).click();
    await placeSearchBox(page).fill("PER");
    await page.keyboard.press("Enter");
    await page.getByLabel("Children").selectOption("2");
    await button(page, "Save defaults").click();
    await expect(page.getByText("Saved. Searches start from Perth.")).toBeVisible();
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);

    await openPage(page);
    await expect(field(page, "From")).toContainText("Perth");
    await expect(field(page, "Travellers")).toContainText("1 adult, 2 children");
    await openPage(page, "/rewards/explore");
    await expect(page.getByRole("button", { name: /^From Perth/ })).toBeVisible();

    await openPage(page, "/account");
    const { tables } = JSON.parse(await downloadedText(page, "Download my data"));
    expect(tables.users).toMatchObject([{ email: account.email, profile: { homeAirport: "PER" } }]);

    await button(page, "Delete my account").click();
    await page.getByLabel("Type DELETE to confirm").fill("delete");
    await page.keyboard.press("Enter");
    await expect(page.getByText("Your account has been deleted")).toBeVisible();
    await expect(field(page, "From")).not.toContainText("Perth");
    expect(await call(page.request, "auth.signIn", account)).toBeUndefined();
  },
);
