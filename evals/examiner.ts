import type { ServiceOptions } from "@flights/api/assembly/options";
import { type AnyTool, TOOLS } from "@flights/api/assistant/tools/create-tools";
import { createCalendar } from "@flights/api/calendar";
import { createContext } from "@flights/api/context";
import { startTestApi } from "@flights/api/testing";
import type { Answer, ToolCall } from "@flights/core/assistant/answer";
import type { Case } from "./case";
import { type Faults, score } from "./score";

const NO_TOKEN_LIMIT = 1_000_000_000;

export interface Examiner extends AsyncDisposable {
  examine(item: Case): Promise<Faults>;
}

/** Asks questions as a signed-in traveller, of a site with no fare provider. */
export async function startExaminer(
  options: Pick<ServiceOptions, "db" | "now" | "chatModel" | "guides">,
): Promise<Examiner> {
  const api = startTestApi({
    ...options,
    userDailyTokens: NO_TOKEN_LIMIT,
    installDailyTokens: NO_TOKEN_LIMIT,
  });
  const browser = api.browser();
  const email = `${crypto.randomUUID()}@example.com`;
  await browser.mutate("auth.signUp", { email, password: crypto.randomUUID() });
  const today = createCalendar(options.now).today();
  const caller = createContext(
    api.services,
    { visitor: "", isPrivate: false },
    new Headers(),
    new Headers(),
  );
  const tools: Record<string, AnyTool> = TOOLS;

  /** An answer does not carry what its tools said, but with no provider they say the same again. */
  async function replay({ name, input }: ToolCall): Promise<unknown> {
    const tool = tools[name];
    const parsed = tool?.inputSchema.safeParse(input);
    if (!tool || !parsed?.success) return null;
    const context = { caller, today, signal: new AbortController().signal };
    return tool.run(parsed.data, context).then(({ summary }) => summary, String);
  }

  return {
    async examine(item): Promise<Faults> {
      const history = item.after && [
        { role: "user", content: item.after },
        { role: "assistant", content: "The card has the details." },
      ];
      const answer: Answer | { error: Error } = await browser.mutate("assistant.ask", {
        message: item.question,
        history,
      });
      if ("error" in answer) {
        return { tool: answer.error.message, arguments: "no answer", prices: "no answer" };
      }
      const summaries = await Promise.all(answer.toolCalls.map(replay));
      return score(item, { ...answer, summaries }, today);
    },
    [Symbol.asyncDispose]: api[Symbol.asyncDispose],
  };
}
