import type { Answer } from "@flights/core/assistant/answer";
import { RefusalError } from "../errors";
import type { Chunk } from "./answering";

/** A streamed answer in one piece. Throws if the stream held an error. */
export function collectAnswer(chunks: Chunk[]): Answer {
  const answer: Answer = { reply: "", cards: [], toolCalls: [], unsupportedFigures: [] };
  for (const chunk of chunks) {
    if (chunk.type === "error") throw new RefusalError("BAD_GATEWAY", chunk.errorText);
    if (chunk.type === "text-start") answer.reply = `${answer.reply.trimEnd()}\n\n`;
    if (chunk.type === "text-delta") answer.reply += chunk.delta;
    if (chunk.type === "data-card") answer.cards.push(chunk.data);
    if (chunk.type === "data-unsupported-figure") answer.unsupportedFigures.push(chunk.data);
    if (chunk.type === "tool-input-available") {
      answer.toolCalls.push({ name: chunk.toolName, input: chunk.input });
    }
  }
  return { ...answer, reply: answer.reply.trim() };
}
