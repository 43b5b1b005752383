import {
  accountMenu,
  addressField,
  button,
  expectSignedIn,
  mutate,
  PASSWORD,
  signOut,
  submitPassword,
  textbox,
} from "./accounts";
import { expect, test } from "./fixtures";
import { daysFromNow, openPage } from "./search-form";
import { expectAccessible, expectFitsBothWidths } from "./shell-checks";

const OWNER = "owner@example.com";
const FRIEND = "friend@example.com";
const MISTYPED = "an.address.too.long.for.one.line.of.a.dialog.title@example.com";

// The first admin can be made only once, so each walk has an install of its own.
test.use({
  server: {
    fresh: true,
    seats: true,
    env: { SIGNUP: "invite", SEATS_AERO_AUDIENCE: "admins", RATE_LIMIT: "true" },
  },
});

const userRow = (page, email) =>
  page.getByRole("region", { name: "Users" }).getByRole("listitem").filter({ hasText: email });

async function becomeAdmin(page, link) {
  await openPage(page, link);
  await addressField(page).fill(OWNER);
  await textbox(page, "Password").fill(PASSWORD);
  await button(page, "Create Admin").click();
  await expectSignedIn(page, OWNER);
}

async function perform(page, email, task, confirmation) {
  await button(page, `Manage ${email}`).click();
  await button(page, task).click();
  await button(page, confirmation).click();
}

async function takeLink(page) {
  const link = await textbox(page, "One-time link").inputValue();
  await button(page, "Done").click();
  return link;
}

test("the first admin invites, disables and deletes a friend, and it is all logged", async ({
  page,
  browser,
  product,
  allowConsoleError,
}) => {
  test.slow();
  await becomeAdmin(page, await product.firstAdminLink());
  await accountMenu(page).click();
  await page.getByRole("menuitem", { name: "Admin Dashboard" }).click();
  await mutate(page, "admin.invite", { email: MISTYPED });
  await page.getByRole("link", { name: "Users" }).click();
  await expect(page.getByText("SIGNUP=invite")).toBeVisible();

  await button(page, `Revoke ${MISTYPED}`).click();
  const title = page.getByRole("dialog").getByRole("heading");
  await expect(title).toBeInViewport({ ratio: 1 });
  await button(page, "Revoke").click();
  await expect(page.getByText("No invitations are waiting")).toBeVisible();

  await button(page, "Invite Someone").click();
  await addressField(page).fill(FRIEND);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toContainText("This site sends no e-mail");
  const invitation = await takeLink(page);
  await expect(button(page, `Revoke ${FRIEND}`)).toBeVisible();
  await expectAccessible(page);
  await expectFitsBothWidths(page);

  const friend = await browser.newPage();
  await openPage(friend, invitation);
  await textbox(friend, "Password").fill(PASSWORD);
  await button(friend, "Create Account").click();
  await expectSignedIn(friend, FRIEND);
  await friend.goto(`${product.url}/admin/monitoring`);
  await expect(friend.getByRole("heading", { name: "Admins only" })).toBeVisible();

  await page.getByRole("searchbox", { name: "Search users" }).fill("FRIEND");
  await expect(userRow(page, OWNER)).toBeHidden();
  await perform(page, FRIEND, "Disable account", "Disable");
  await expect(userRow(page, FRIEND)).toContainText("Disabled");
  await friend.reload();
  await expect(friend).toHaveURL(/\/auth\?next=%2Fadmin%2Fmonitoring/);
  await friend.close();
  await perform(page, FRIEND, "Delete account", "Delete");
  await expect(page.getByText("No account matches")).toBeVisible();

  allowConsoleError(/status of 400/);
  await page.getByRole("searchbox").clear();
  await perform(page, OWNER, "Delete account", "Delete");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("the only admin");
  await expectAccessible(page);
  await button(page, "Close").click();

  await page.getByRole("link", { name: "Admin log" }).click();
  await expect(page.getByRole("region", { name: "Admin log" }).getByRole("listitem")).toContainText(
    [`Deleted ${FRIEND}`, `Disabled ${FRIEND}`, `Invited ${FRIEND}`],
  );
  await expectAccessible(page);
});

test("seats for admins follow signing out and in", async ({ page, product }) => {
  const calendar = page.getByRole("region", { name: "Reward seat calendar" });
  const token = new URLSearchParams(new URL(await product.firstAdminLink()).hash.slice(1)).get(
    "token",
  );
  await openPage(page);
  await mutate(page, "auth.redeemLink", { token, email: OWNER, password: PASSWORD });
  await openPage(page, `/?from=SYD&to=TYO&date=${daysFromNow(75)}`);
  await expect(calendar).toBeVisible();

  await signOut(page);
  await expect(page.getByText("Seats not checked").first()).toBeVisible();
  await expect(calendar).toBeHidden();

  await page.getByRole("link", { name: "Sign In" }).click();
  await submitPassword(page, OWNER);
  await expect(calendar).toBeVisible();
});
