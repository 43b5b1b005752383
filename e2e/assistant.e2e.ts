import { type FakeOpenAi, startFakeOpenAi } from "@flights/testkit/fake-openai";
import { button, createAccount, signOut, submitPassword } from "./accounts";
import { test as base, expect } from "./fixtures";
import { daysFromNow, openPage } from "./search-form";
import { expectAccessible } from "./shell-checks";

const test = base.extend<{ model: FakeOpenAi }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  async model({}, use) {
    const model = startFakeOpenAi();
    await use(model);
    await model.stop();
  },
  server: ({ model }, use) =>
    use({ fresh: true, env: { OPENAI_BASE_URL: model.url, OPENAI_MODEL: "scripted" } }),
});

const PROMPT = "Find cheap flights from Sydney to Tokyo";
const HOSTILE = [
  '<img src="/picture" onerror="alert(1)"> <script>alert(2)</script>',
  "![a picture](https://pictures.example/a.png) [run me](javascript:alert(3))",
  "[Qantas](https://elsewhere.example/) and [the questions](/faq)",
].join("\n\n");

test("a guest's question survives signing in, and is answered with a flight card", async ({
  page,
  context,
  model,
}) => {
  const dialog = page.getByRole("dialog", { name: "AI Assistant" });
  const conversation = dialog.getByRole("region", { name: "Conversation" });
  const input = dialog.getByRole("textbox", { name: "Your question" });
  const spoken = dialog.getByRole("status");
  const ask = async (question) => {
    await input.fill(question);
    await input.press("Enter");
  };
  const contexts: object[] = [];
  page.on("request", (request) => {
    if (request.url().endsWith("/api/chat")) contexts.push(request.postDataJSON().context);
  });
  const email = await createAccount(page);
  await context.clearCookies();
  await page.evaluate(() => {
    const wallet = { accounts: { QFF: { balance: 123_456 } } };
    localStorage.setItem("flights:wallet:v1", JSON.stringify(wallet));
  });
  const address = `/?from=MEL&to=SIN&date=${daysFromNow(50)}`;

  await test.step("a quick prompt leads through the sign-in page and back", async () => {
    const trip = { from: "SYD", to: "TYO", departDate: daysFromNow(60) };
    model.script(
      { toolCalls: [{ name: "search_flights", input: trip }] },
      { text: "Here is the **best** fare I found. It is often $7.77.", wordMs: 10 },
    );
    await openPage(page, address);
    await button(page, "AI Assistant").click();
    await expect(dialog.getByRole("listitem")).toHaveCount(6);
    await button(page, PROMPT).click();
    await expect(page).toHaveURL(/\/auth\?next=/);
    await expect(button(page, "AI Assistant")).toBeHidden();
    await page.reload();
    await submitPassword(page, email);

    await expect(spoken).toHaveText(
      /^Here is the best fare I found\..* We didn't supply \$7\.77 .* The answer has 1 card\.$/,
    );
    await expect(conversation.getByText("We didn't supply $7.77 for this answer.")).toBeVisible();
    await expect(page).toHaveURL(address);
    await expect(conversation).toContainText(PROMPT);
    await expect(dialog.getByText("2 messages")).toBeVisible();
    const card = conversation.getByRole("article", { name: "Flights" });
    await expect(card).toContainText(/\$[\d,]+ total for 1 Live/);
    await expect(card.getByRole("link", { name: "See the full search" })).toHaveAttribute(
      "href",
      /from=SYD&to=TYO/,
    );
    expect(contexts).toMatchObject([{ search: { from: "MEL", to: "SIN" } }]);
    expect(contexts[0]).not.toHaveProperty("wallet");
    await expectAccessible(page, "[role=dialog]");
  });

  await test.step("a failed question goes back into the input", async () => {
    model.script({ text: "Half an", ending: "cut" });
    await dialog.getByRole("switch", { name: "Share my wallet" }).click();
    await input.fill("And in");
    await input.dispatchEvent("keydown", { key: "Enter", isComposing: true });
    await input.press("Shift+Enter");
    await input.pressSequentially("May?");
    await input.press("Enter");
    await expect(page.getByText("AI Error")).toBeVisible();
    await expect(input).toHaveValue("And in\nMay?");
    await expect(conversation).not.toContainText(/May\?|Half an/);
    expect(contexts[1]).toHaveProperty("wallet.accounts.QFF.balance", 123_456);
  });

  await test.step("Stop keeps the words so far, and both it and closing hang up", async () => {
    model.script({ text: "May is mild", ending: "hang" }, { text: "June is", ending: "hang" });
    await input.press("Enter");
    await expect(conversation).toContainText("May is mild");
    await expect(button(page, "Sending...")).toBeDisabled();
    await expect(spoken).toHaveText("Working on it");
    await button(page, "Stop").click();
    await model.requests[0]?.closed;
    await expect(conversation).toContainText(/May is mild.*Stopped/);

    await ask("And June?");
    await expect(conversation).toContainText("June is");
    await button(page, "Close").click();
    await model.requests[1]?.closed;
    await button(page, "AI Assistant").click();
  });

  await test.step("hostile Markdown stays text", async () => {
    model.script({ text: HOSTILE });
    await ask("Show me");
    await expect(spoken).toContainText("the questions");
    await expect(conversation).toContainText("<script>alert(2)</script>");
    await expect(conversation.locator("img, script")).toHaveCount(0);
    await expect(conversation.getByRole("link", { name: /run me|a picture/ })).toHaveCount(0);
    await expect(
      conversation.getByRole("link", { name: "Qantas (elsewhere.example) (opens in a new tab)" }),
    ).toBeVisible();
  });

  await test.step("the conversation follows a link, and ends at sign-out", async () => {
    await conversation.getByRole("link", { name: "the questions" }).click();
    await expect(page).toHaveURL("/faq");
    // The page takes the focus as it arrives, which would close a menu.
    await expect(page.getByRole("heading", { level: 1 })).toContainText(/questions/i);
    await button(page, "AI Assistant").click();
    await expect(dialog.getByText("8 messages")).toBeVisible();
    await button(page, "Close").click();
    await signOut(page);
    await button(page, "AI Assistant").click();
    await expect(button(page, PROMPT)).toBeVisible();
    await expect(dialog.getByRole("switch")).not.toBeChecked();
  });
});
