import { MailCheck, MailQuestionMark, MailX } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { describeFailure } from "../../shared/api/describe-failure";
import { refusalOf } from "../../shared/api/refusal";
import { trpc } from "../../shared/api/trpc";
import { usePageDetails } from "../../shared/page/use-page-details";
import { Button, buttonClass } from "../../ui/button";
import { Notice } from "../../ui/notice";
import { PageMessage } from "../../ui/page-message";

const WORDS = {
  confirm: {
    ask: {
      title: "Confirm your subscription",
      text: "Get Flights deals by e-mail: at most one a week, and none when there is nothing new.",
    },
    label: "Confirm subscription",
    done: {
      title: "You're subscribed",
      text: "Thank you. We'll write when there is a fare worth your time.",
    },
  },
  unsubscribe: {
    ask: {
      title: "Unsubscribe from Flights deals",
      text: "This stops the weekly e-mail. Your price alerts are not affected.",
    },
    label: "Unsubscribe",
    done: {
      title: "You're unsubscribed",
      text: "Your address is off the list, and no more deals will be sent to it.",
    },
  },
};

/** Waits for a press, since mail scanners open every link. */
export function LinkAction({ action }: { action: keyof typeof WORDS }): ReactNode {
  const { ask, label, done } = WORDS[action];
  usePageDetails({ title: `${ask.title} · Flights`, description: ask.text, noIndex: true });
  const call = trpc.newsletter[action].useMutation();
  const problem = call.error && describeFailure(call.error).message;

  function act(): void {
    const token = new URLSearchParams(location.hash.slice(1)).get("token") ?? "";
    if (!call.isPending) call.mutate({ token });
  }

  function content(): ReactNode {
    if (call.isSuccess) {
      return (
        <PageMessage icon={MailCheck} {...done}>
          <Link href="/#search" className={buttonClass({ size: "lg" })}>
            Search flights
          </Link>
        </PageMessage>
      );
    }
    if (action === "confirm" && problem && refusalOf(call.error)?.reason === "dead_link") {
      return (
        <PageMessage icon={MailX} title="That link didn't work" text={problem}>
          <Link href="/#features" className={buttonClass({ size: "lg" })}>
            Ask for a new link
          </Link>
        </PageMessage>
      );
    }
    return (
      <PageMessage icon={MailQuestionMark} {...ask}>
        <div className="grid justify-items-center gap-4 text-left">
          <Button size="lg" aria-busy={call.isPending} onClick={act}>
            {label}
          </Button>
          {problem && <Notice tone="problem">{problem}</Notice>}
        </div>
      </PageMessage>
    );
  }

  return <div aria-live="polite">{content()}</div>;
}
