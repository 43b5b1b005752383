import { countOf } from "@flights/core/format/words";
import { LoaderCircle } from "lucide-react";
import { memo, type ReactNode } from "react";
import { Notice } from "../../ui/notice";
import { describeActivity } from "./activity";
import { AnswerCard } from "./cards/answer-card";
import { Markdown, PlainText } from "./markdown";
import {
  cardsOf,
  cautionOn,
  type Exchange,
  exchangesOf,
  isEmpty,
  type Message,
  NO_ANSWER,
  textOf,
} from "./message";

const CLOCK = new Intl.DateTimeFormat("en-AU", { timeStyle: "short" });

export function Transcript({ messages, busy }: { messages: Message[]; busy: boolean }): ReactNode {
  const exchanges = exchangesOf(messages);
  return (
    <section
      aria-label="Conversation"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it
      tabIndex={0}
      className="relative min-h-0 flex-1 overflow-y-auto overscroll-contain px-4 -outline-offset-2 md:px-5"
    >
      {exchanges.map((exchange, index) => (
        <ExchangeView
          key={exchange.question.id}
          {...exchange}
          pending={busy && index === exchanges.length - 1}
        />
      ))}
    </section>
  );
}

/** The latest question goes to the top and its answer grows below, so nothing moves as it is read. */
function scrollToTop(exchange: HTMLElement | null): void {
  exchange?.parentElement?.scrollTo({ top: exchange.offsetTop });
}

const ExchangeView = memo(function ExchangeView(props: Exchange & { pending: boolean }): ReactNode {
  const { question, answer, pending } = props;
  return (
    <div
      ref={scrollToTop}
      className="grid grid-cols-1 content-start gap-2 pt-4 last:min-h-full last:pb-4"
    >
      <div className="grid justify-items-end gap-1 pl-10">
        <p className="wrap-anywhere whitespace-pre-wrap rounded-card rounded-br-tag bg-brand px-3.5 py-2.5 text-white">
          <span className="sr-only">You: </span>
          {textOf(question)}
        </p>
        <Timestamp message={question} />
      </div>
      <span className="sr-only">Assistant:</span>
      {answer && <Answer answer={answer} pending={pending} />}
      {pending ? (
        <p className="flex items-center gap-2 px-1 text-muted">
          <LoaderCircle size={15} className="text-primary motion-safe:animate-spin" />
          {describeActivity(answer)}…
        </p>
      ) : (
        answer && <Timestamp message={answer} />
      )}
    </div>
  );
});

function Answer({ answer, pending }: { answer: Message; pending: boolean }): ReactNode {
  const text = isEmpty(answer) && !pending ? NO_ANSWER : textOf(answer);
  const caution = cautionOn(answer);
  return (
    <>
      {text && (
        <div className="w-fit max-w-full rounded-card rounded-tl-tag border bg-card px-4 py-3">
          <Markdown>{text}</Markdown>
        </div>
      )}
      {caution && <Notice tone="caution">{caution}</Notice>}
      {cardsOf(answer).map((card, index) => (
        <AnswerCard key={index} card={card} />
      ))}
    </>
  );
}

function Timestamp({ message: { metadata } }: { message: Message }): ReactNode {
  if (!metadata?.at) return null;
  return (
    <p className="px-1 text-basis text-muted">
      <time dateTime={new Date(metadata.at).toISOString()}>{CLOCK.format(metadata.at)}</time>
      {metadata.stopped && " · Stopped"}
    </p>
  );
}

/** The transcript is not a live region, so that an answer is heard once, when it is whole. */
export function SpokenAnswer(props: { answer: Message | undefined; busy: boolean }): ReactNode {
  const { answer, busy } = props;
  const cards = answer ? cardsOf(answer).length : 0;
  const caution = answer && cautionOn(answer);
  return (
    <div role="status" className="sr-only">
      {answer ? (
        <PlainText>{isEmpty(answer) ? NO_ANSWER : textOf(answer)}</PlainText>
      ) : (
        busy && "Working on it"
      )}
      {caution && ` ${caution}`}
      {cards > 0 && ` The answer has ${countOf(cards, "card")}.`}
    </div>
  );
}
