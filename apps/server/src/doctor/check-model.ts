import { ModelError, type ModelFailure } from "@flights/providers/openai/model-error";
import { tryModel } from "@flights/providers/openai/try-model";
import type { Settings } from "../settings";
import { wireChatModel } from "../wire-chat-model";
import { type Check, failed, type Outcome, off, ok, warning } from "./check";
import { whyNoAddress } from "./service-check";

/** A local server may first have to load its model. */
const SECONDS = 120;

const CHECK_ADDRESS = "Check that OPENAI_BASE_URL is a running server's, usually ending in /v1.";
const CHOOSE_MODEL = "Set OPENAI_MODEL to a model that supports tools.";

const EXPLANATIONS: Partial<Record<ModelFailure, [summary: string, fix: string]>> = {
  bad_key: ["The key was refused.", "Copy a current one into OPENAI_API_KEY."],
  throttled: [
    "The quota is spent, or it is limiting our calls.",
    "Check the credit of the account behind OPENAI_API_KEY, or try later.",
  ],
  unknown_model: ["There is no such model there.", `Correct OPENAI_MODEL. ${CHECK_ADDRESS}`],
  refused: ["It refused the call.", CHOOSE_MODEL],
  server_error: ["It is down.", "Try later. To do without, set OPENAI_BASE_URL=off."],
  unreachable: ["It could not be reached.", CHECK_ADDRESS],
};

function explain(error: unknown): Outcome {
  if (!(error instanceof ModelError)) throw error;
  const [summary, fix] = EXPLANATIONS[error.failure] ?? [
    "The reply does not fit the contract.",
    CHECK_ADDRESS,
  ];
  return failed(summary, fix, error.message);
}

async function checkModel(settings: Settings): Promise<Outcome> {
  const model = wireChatModel(settings);
  if (!model) {
    return settings.OPENAI_API_KEY || settings.OPENAI_BASE_URL
      ? whyNoAddress(settings, "OPENAI_BASE_URL")
      : off("Neither OPENAI_API_KEY nor OPENAI_BASE_URL is set.");
  }
  if (settings.ASSISTANT_DAILY_TOKENS === 0) return off("ASSISTANT_DAILY_TOKENS is 0.");
  return tryModel(model).then(({ calledTool, tokens }) => {
    const cost = tokens ? ` This spent ${tokens} tokens.` : "";
    if (calledTool) return ok(`${model.name} answers and calls tools.${cost}`);
    return warning(
      `${model.name} answered, but did not call a tool as asked.${cost}`,
      CHOOSE_MODEL,
    );
  }, explain);
}

export function modelCheck(settings: Settings): Check {
  return {
    name: "Assistant's model",
    reads: ["OPENAI_"],
    seconds: SECONDS,
    run: () => checkModel(settings),
  };
}
