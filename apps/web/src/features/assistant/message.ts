import type { AnswerData, AnswerMetadata } from "@flights/core/assistant/answer";
import type { AssistantCard } from "@flights/core/assistant/cards";
import { listOf } from "@flights/core/format/words";
import type { UIMessage } from "ai";

interface Metadata extends Partial<AnswerMetadata> {
  /** When a question was sent or an answer ended, in milliseconds. */
  at?: number;
  stopped?: boolean;
}

export type Message = UIMessage<Metadata, AnswerData>;

export const NO_ANSWER = "I couldn't generate a response.";

export function textOf({ parts }: Message): string {
  return parts
    .flatMap((part) => (part.type === "text" ? [part.text] : []))
    .join("\n\n")
    .trim();
}

export function cardsOf({ parts }: Message): AssistantCard[] {
  return parts.flatMap((part) => (part.type === "data-card" ? [part.data] : []));
}

const ENDS_ON_FIGURE = /\d[^.,;:!?\n]*$/;

/** What to say of an answer with figures that are not ours, or that was stopped before their check. */
export function cautionOn(message: Message): string | undefined {
  const figures = message.parts.flatMap((part) =>
    part.type === "data-unsupported-figure" ? [part.data] : [],
  );
  if (figures.length > 0) {
    const them = figures.length > 1 ? "them" : "it";
    return `We didn't supply ${listOf(figures)} for this answer. The AI model may have made ${them} up, so search before you rely on ${them}.`;
  }
  return message.metadata?.stopped && ENDS_ON_FIGURE.test(textOf(message))
    ? "This answer stopped before we could check its last figure."
    : undefined;
}

export function isEmpty(message: Message): boolean {
  return textOf(message) === "" && cardsOf(message).length === 0;
}

export interface Exchange {
  question: Message;
  /** Absent until the server starts to reply. */
  answer: Message | undefined;
}

export function exchangesOf(messages: Message[]): Exchange[] {
  return messages.flatMap((question, index) => {
    if (question.role !== "user") return [];
    const next = messages[index + 1];
    return [{ question, answer: next?.role === "assistant" ? next : undefined }];
  });
}
