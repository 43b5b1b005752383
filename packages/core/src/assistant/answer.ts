import type { AssistantCard } from "./cards";

export interface ToolCall {
  name: string;
  input: unknown;
}

export interface Answer {
  /** Markdown. */
  reply: string;
  cards: AssistantCard[];
  toolCalls: ToolCall[];
  /** Money or points in a model's reply that neither a tool nor the traveller gave, as written. */
  unsupportedFigures: string[];
}

/** Sent as a streamed answer starts. */
export interface AnswerMetadata {
  /** Null when no model is set up. */
  model: string | null;
}

/** The data parts of a streamed answer. */
export type AnswerData = { card: AssistantCard; "unsupported-figure": string };
