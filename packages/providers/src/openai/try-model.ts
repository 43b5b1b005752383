import { streamText, tool } from "ai";
import { z } from "zod";
import type { ChatModel } from "./chat-model";
import { findModelError, ModelError } from "./model-error";

/** Room for a model that reasons before it acts. */
const MAX_OUTPUT_TOKENS = 1000;

export interface ModelTrial {
  calledTool: boolean;
  /** Undefined from a server that reports none. */
  tokens: number | undefined;
}

/** Asks for one tool call, streamed as the assistant's are. Rejects with a `ModelError`. */
export async function tryModel(model: ChatModel): Promise<ModelTrial> {
  const { stream } = streamText({
    model: await model.load(),
    prompt: "Call the find_airport tool for the city of Sydney.",
    tools: { find_airport: tool({ inputSchema: z.object({ city: z.string() }) }) },
    maxOutputTokens: MAX_OUTPUT_TOKENS,
    maxRetries: 0,
    // Errors arrive in the stream too. By default they are also printed, with the whole request.
    onError(): void {},
  });

  let calledTool = false;
  try {
    for await (const part of stream) {
      if (part.type === "error") throw part.error;
      if (part.type === "tool-call") calledTool ||= !part.invalid;
      if (part.type === "finish-step" && !["interrupted", "error"].includes(part.finishReason)) {
        return { calledTool, tokens: part.usage.totalTokens };
      }
    }
  } catch (error) {
    const known = findModelError(error);
    if (known) throw known;
  }
  throw new ModelError("broken", "The reply is not a whole stream of chat completions");
}
