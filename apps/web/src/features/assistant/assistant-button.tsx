import { Sparkles } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useLocation } from "wouter";
import { useSession } from "../../shared/session/use-session";
import { lazyComponent } from "../../ui/lazy-component";
import { LazyOverlay } from "../../ui/lazy-overlay";
import { waitingQuestion } from "./waiting-question";

const AssistantDialog = lazyComponent(
  async () => (await import("./assistant-dialog")).AssistantDialog,
);

const WITHOUT_ASSISTANT = /^\/(admin|auth)(\/|$)/;

export function AssistantButton(): ReactNode {
  const [path] = useLocation();
  const userId = useSession().user?.id;
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const offered = !WITHOUT_ASSISTANT.test(path);

  useEffect(() => {
    if (offered && userId && waitingQuestion.get()) setOpen(true);
  }, [offered, userId]);

  return (
    <>
      <button
        type="button"
        hidden={!offered}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
        className="group flex h-12 items-center gap-2 rounded-full border border-white/20 bg-navy px-3.5 font-semibold text-white shadow-float hover:bg-brand"
      >
        <Sparkles size={18} className="text-accent" />
        {/* The name waits for a margin wide enough to hold it, or it would cover the page's buttons. */}
        <span className="pr-1.5 max-2xl:not-group-hover:not-group-focus-visible:sr-only">
          AI Assistant
        </span>
      </button>
      <LazyOverlay open={open} onFailure={close}>
        {/* Keyed, so that a conversation ends with its session. */}
        <AssistantDialog key={userId} open={open} onClose={close} />
      </LazyOverlay>
    </>
  );
}
