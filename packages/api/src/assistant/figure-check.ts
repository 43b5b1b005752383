import {
  isSupported,
  travellersSupport,
  withToolResult,
} from "@flights/core/assistant/figure-support";
import { figuresIn } from "@flights/core/assistant/figures";
import type { Question } from "@flights/core/assistant/request";
import type { Send } from "./answering";

/** Everything up to the last punctuation that no figure or its unit runs across. */
const WHOLE_CLAUSES = /^.*(?:[.,;:!?)|]\s|\n)/s;
/** Enough to make the point, and it bounds the work. */
const MOST_NAMED = 12;

export interface FigureCheck {
  learn(input: unknown, summary: unknown): void;
  /** Call it once the words have been sent, so that it never holds them up. */
  read(words: string): void;
  endText(): void;
}

/**
 * Names each figure in a model's words that neither its tools nor the traveller gave. It checks
 * clause by clause, so an answer that is stopped part-way is marked too.
 */
export function createFigureCheck({ history, message }: Question, send: Send): FigureCheck {
  // Earlier answers come from the client, and may hold the very figures that were marked.
  const asked = history.filter(({ role }) => role === "user").map(({ content }) => content);
  let support = travellersSupport([...asked, message].join("\n"));
  const named = new Set<string>();
  let pending = "";

  function check(text: string): void {
    for (const figure of figuresIn(text)) {
      if (named.size >= MOST_NAMED) return;
      if (named.has(figure.text) || isSupported(figure, support)) continue;
      named.add(figure.text);
      send({ type: "data-unsupported-figure", data: figure.text });
    }
  }

  return {
    learn(input, summary): void {
      support = withToolResult(support, input, summary);
    },
    read(words): void {
      pending += words;
      const whole = pending.match(WHOLE_CLAUSES)?.[0] ?? "";
      pending = pending.slice(whole.length);
      check(whole);
    },
    endText(): void {
      check(pending);
      pending = "";
    },
  };
}
