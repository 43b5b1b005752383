import { MAX_MESSAGE_LENGTH } from "@flights/core/assistant/limits";
import { formatPoints } from "@flights/core/format/numbers";
import { SendHorizontal, Square } from "lucide-react";
import { type KeyboardEvent, type ReactNode, type RefObject, useId } from "react";
import { Button } from "../../ui/button";
import { useIsPhone } from "../../ui/use-media-query";
import type { Conversation } from "./use-conversation";

/** Safari ends a composition before it reports the Enter that ended it, under this code. */
const COMPOSING_KEY_CODE = 229;

interface ComposerProps {
  conversation: Conversation;
  input: RefObject<HTMLTextAreaElement | null>;
  onStopped: () => void;
}

export function Composer({ conversation, input, onStopped }: ComposerProps): ReactNode {
  const { draft, setDraft, busy, ask, stop } = conversation;
  const limitId = useId();
  const isPhone = useIsPhone();
  const { length } = draft.trim();
  const isTooLong = length > MAX_MESSAGE_LENGTH;

  function sendOnEnter(event: KeyboardEvent): void {
    const isComposing = event.nativeEvent.isComposing || event.keyCode === COMPOSING_KEY_CODE;
    if (event.key !== "Enter" || event.shiftKey || isComposing) return;
    event.preventDefault();
    ask(draft);
  }

  return (
    <>
      <div className="flex items-center gap-2 field-box pr-2 outline-primary -outline-offset-1 has-[textarea:focus]:outline-2">
        <textarea
          ref={input}
          rows={2}
          aria-label="Your question"
          placeholder={busy ? "" : "Ask about flights, points or visas"}
          enterKeyHint="send"
          // On a phone the keyboard would cover the quick prompts.
          data-autofocus={isPhone ? undefined : ""}
          value={draft}
          // Not `disabled`, which would drop the focus.
          readOnly={busy}
          aria-disabled={busy}
          aria-invalid={isTooLong}
          aria-describedby={isTooLong ? limitId : undefined}
          onChange={(event) => setDraft(event.target.value)}
          onKeyDown={sendOnEnter}
          className="min-w-0 flex-1 resize-none px-3 py-2 text-base/6 outline-none placeholder:text-muted md:text-body/5"
        />
        {busy && (
          <Button
            variant="secondary"
            onClick={() => {
              stop();
              onStopped();
            }}
          >
            <Square size={12} className="fill-current" /> Stop
          </Button>
        )}
        <Button
          aria-disabled={busy || length === 0 || isTooLong}
          onClick={() => ask(draft)}
          className="aria-disabled:cursor-not-allowed aria-disabled:opacity-50"
        >
          {busy ? "Sending..." : "Send"}
          {!busy && <SendHorizontal size={15} className="max-md:hidden" />}
        </Button>
      </div>
      {isTooLong && (
        <p id={limitId} role="alert" className="text-detail text-poor">
          A message may be at most {formatPoints(MAX_MESSAGE_LENGTH)} characters. This one has{" "}
          {formatPoints(length)}.
        </p>
      )}
    </>
  );
}
