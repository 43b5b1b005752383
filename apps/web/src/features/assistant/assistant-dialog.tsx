import { countOf } from "@flights/core/format/words";
import { Sparkles, Trash2, X } from "lucide-react";
import { Dialog } from "radix-ui";
import { type ReactNode, useRef, useState } from "react";
import { trpc } from "../../shared/api/trpc";
import { Caution } from "../../shared/cards/caution";
import { useWallet } from "../../shared/wallet/wallet-store";
import { Button } from "../../ui/button";
import { Tag } from "../../ui/tag";
import { useIsPhone } from "../../ui/use-media-query";
import { Composer } from "./composer";
import { Panel } from "./panel";
import { QuickPrompts } from "./quick-prompts";
import { Sharing } from "./sharing";
import { SpokenAnswer, Transcript } from "./transcript";
import { useConversation } from "./use-conversation";
import { useCurrentSearch } from "./use-current-search";

interface AssistantDialogProps {
  open: boolean;
  onClose: () => void;
}

/** It stays mounted while closed, and so keeps the conversation from page to page. */
export function AssistantDialog({ open, onClose }: AssistantDialogProps): ReactNode {
  const model = trpc.assistant.info.useQuery(undefined, { enabled: open }).data?.model;
  const search = useCurrentSearch();
  const { transfers: _, ...wallet } = useWallet();
  const [sharesWallet, setSharesWallet] = useState(false);
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const context = { search, timeZone, ...(sharesWallet && { wallet }) };
  const conversation = useConversation({ context, open, onClose });
  const { messages, busy, problem } = conversation;
  const input = useRef<HTMLTextAreaElement>(null);
  const isPhone = useIsPhone();
  if (!open) return null;

  /** For buttons that vanish when pressed. On a phone, focus would raise the keyboard. */
  function returnToInput(): void {
    if (!isPhone) input.current?.focus();
  }

  return (
    <Panel onClose={onClose}>
      <header className="flex items-center gap-2.5 border-b bg-card py-2 pr-2 pl-4 md:py-3 md:pr-4 md:pl-5">
        <span className="grid size-9 shrink-0 place-items-center rounded-field bg-night text-accent max-[380px]:hidden">
          <Sparkles size={18} />
        </span>
        <Dialog.Title className="whitespace-nowrap font-bold text-lg tracking-tight md:text-heading">
          AI Assistant
        </Dialog.Title>
        {messages.length > 0 && <Tag>{countOf(messages.length, "message")}</Tag>}
        <div className="ml-auto flex">
          {messages.length > 0 && (
            <Button
              variant="ghost"
              size="icon"
              aria-label="Clear conversation"
              title="Clear conversation"
              disabled={busy}
              onClick={() => {
                conversation.clear();
                returnToInput();
              }}
            >
              <Trash2 size={17} />
            </Button>
          )}
          <Button variant="ghost" size="icon" aria-label="Close" onClick={onClose}>
            <X size={20} />
          </Button>
        </div>
      </header>
      {messages.length > 0 ? (
        <Transcript messages={messages} busy={busy} />
      ) : (
        <QuickPrompts
          hasNoModel={model === null}
          onChoose={(prompt) => {
            returnToInput();
            conversation.ask(prompt);
          }}
        />
      )}
      <SpokenAnswer answer={conversation.finished} busy={busy} />
      <div className="grid grid-cols-1 gap-1.5 border-t bg-card px-4 pt-3 pb-[max(0.25rem,env(safe-area-inset-bottom))] md:px-5 md:pb-2">
        {problem && <Caution className="mb-1">{problem}</Caution>}
        <Composer conversation={conversation} input={input} onStopped={returnToInput} />
        <Sharing
          model={model}
          search={search}
          sharesWallet={sharesWallet}
          onSharesWallet={setSharesWallet}
        />
      </div>
    </Panel>
  );
}
