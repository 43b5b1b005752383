import { findModelError, ModelError } from "@flights/providers/openai/model-error";
import type { FinishReason, TextStreamPart, ToolSet } from "ai";
import { type Answering, type Chunk, sendText } from "./answering";
import { createFigureCheck } from "./figure-check";
import { estimateTokens } from "./token-meter";
import type { ToolResult } from "./tool-context";

/** What we ask for at each step. */
export const MAX_OUTPUT_TOKENS = 2000;
/** Where we hang up on a server that ignores it. */
const RUNAWAY_TOKENS = 4 * MAX_OUTPUT_TOKENS;

const CUT_SHORT = "This answer was cut short. Ask a narrower question for the rest.";
const CARDS_ALONE = "The AI model added no words, but this is what it found.";

/** The SDK's errors hold the request and the reply, so only their names go on to the log. */
export function asModelError(error: unknown): ModelError {
  const name = error instanceof Error ? error.name : "An error in the stream";
  return findModelError(error) ?? new ModelError("broken", name);
}

export interface Relay {
  pass(part: TextStreamPart<ToolSet>): void;
  /** Throws unless the traveller has had an answer. */
  end(): void;
}

/**
 * Passes on what the model says and what its tools find, and meters it. Reasoning and the
 * provider's details stay behind.
 */
export function createRelay({ question, send, meter }: Answering, tools: ToolSet): Relay {
  const figures = createFigureCheck(question, send);
  const step = { length: 0, hasWords: false };
  let hasCards = false;
  let finishReason: FinishReason | undefined;

  function received(text: string): void {
    meter.received(text.length);
    step.length += text.length;
    if (estimateTokens(step.length) > RUNAWAY_TOKENS) {
      throw new ModelError("broken", "The output ran far past its limit");
    }
  }

  function translate(part: TextStreamPart<ToolSet>): Chunk[] {
    switch (part.type) {
      case "start-step":
        Object.assign(step, { length: 0, hasWords: false });
        finishReason = undefined;
        return [{ type: part.type }];
      case "text-start":
      case "text-end":
        return [{ type: part.type, id: part.id }];
      case "text-delta":
        received(part.text);
        step.hasWords ||= part.text.trim() !== "";
        return [{ type: part.type, id: part.id, delta: part.text }];
      case "reasoning-delta":
        received(part.text);
        return [];
      case "tool-input-delta":
        received(part.delta);
        return [];
      case "tool-call": {
        const { toolCallId, input } = part;
        // A name that the model made up could be any text, and names are recorded.
        const toolName = Object.hasOwn(tools, part.toolName) ? part.toolName : "unknown";
        return [{ type: "tool-input-available", toolCallId, toolName, input, dynamic: true }];
      }
      case "tool-result": {
        const { toolCallId } = part;
        const { summary, cards }: ToolResult = part.output;
        hasCards ||= cards.length > 0;
        return [
          { type: "tool-output-available", toolCallId, output: summary, dynamic: true },
          ...cards.map((card): Chunk => ({ type: "data-card", data: card })),
        ];
      }
      case "tool-error": {
        const errorText = "The tool call failed, and the model was told why.";
        const { toolCallId } = part;
        return [{ type: "tool-output-error", toolCallId, errorText, dynamic: true }];
      }
      case "finish-step":
        finishReason = part.finishReason;
        return [{ type: part.type }];
      case "error":
        if (part.error instanceof ModelError) meter.refused();
        throw asModelError(part.error);
      default:
        return [];
    }
  }

  function pass(part: TextStreamPart<ToolSet>): void {
    translate(part).forEach(send);
    if (part.type === "tool-result") figures.learn(part.input, part.output.summary);
    if (part.type === "text-delta") figures.read(part.text);
    if (part.type === "text-end") figures.endText();
  }

  function end(): void {
    figures.endText();
    if (!finishReason || finishReason === "interrupted" || finishReason === "error") {
      throw new ModelError("broken", "The stream ended early");
    }
    if (!step.hasWords && !hasCards) throw new ModelError("empty");
    if (!step.hasWords) sendText(send, CARDS_ALONE);
    else if (finishReason === "length" || finishReason === "content-filter") {
      sendText(send, CUT_SHORT);
    }
  }

  return { pass, end };
}
