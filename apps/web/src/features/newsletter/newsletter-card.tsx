import { MailCheck, Newspaper } from "lucide-react";
import { type ReactNode, type SubmitEvent, useState } from "react";
import { describeFailure } from "../../shared/api/describe-failure";
import { trpc } from "../../shared/api/trpc";
import { HomeAirportField } from "../../shared/search/home-airport-field";
import { Button } from "../../ui/button";
import { Notice } from "../../ui/notice";
import { Tag } from "../../ui/tag";
import { TextField } from "../../ui/text-field";
import { toast } from "../../ui/toast";

export function NewsletterCard(): ReactNode {
  const isOff = trpc.delivery.channels.useQuery().data?.email === false;
  return (
    <section
      aria-label="Newsletter"
      className="mt-4 grid grid-cols-1 gap-x-10 gap-y-4 rounded-card border bg-card p-4 md:p-5 lg:grid-cols-2"
    >
      <div className="flex gap-4">
        <span className="grid size-10 shrink-0 place-items-center rounded-field bg-night text-accent">
          <Newspaper size={20} />
        </span>
        <div>
          <h3 className="flex flex-wrap items-center gap-x-2 font-semibold text-base">
            Newsletter {isOff && <Tag>Coming Soon</Tag>}
          </h3>
          <p className="mt-0.5 text-muted">
            Low fares and reward sweet spots by e-mail, each with its source and date.{" "}
            {isOff
              ? "This site doesn't send e-mail yet."
              : "At most one a week, and none when there is nothing new. Deals from your home airport come first. Unsubscribe in one click."}
          </p>
        </div>
      </div>
      {!isOff && <SubscribeForm />}
    </section>
  );
}

function SubscribeForm(): ReactNode {
  const [email, setEmail] = useState("");
  const [homeAirport, setHomeAirport] = useState("");
  const subscribe = trpc.newsletter.subscribe.useMutation();
  const problem = subscribe.error ? describeFailure(subscribe.error) : undefined;

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (!email.trim()) toast("Email required", "Please enter your email address");
    else if (!subscribe.isPending) subscribe.mutate({ email, homeAirport });
  }

  if (subscribe.isSuccess) return <ThankYou email={email.trim()} onBack={subscribe.reset} />;
  return (
    <form noValidate onSubmit={submit} className="grid grid-cols-1 gap-3">
      <TextField
        label="E-mail address"
        type="email"
        autoComplete="email"
        placeholder="name@example.com"
        // Only on coming back from the thanks, whose button has gone.
        autoFocus={email !== ""}
        value={email}
        error={problem?.field === "email" ? problem.message : undefined}
        onChange={(event) => setEmail(event.target.value)}
      />
      <div className="flex gap-3 max-sm:flex-col">
        <HomeAirportField code={homeAirport} onChange={setHomeAirport} />
        <Button type="submit" size="field" aria-busy={subscribe.isPending} className="sm:w-40">
          {subscribe.isPending ? "Subscribing…" : "Subscribe"}
        </Button>
      </div>
      {problem && problem.field !== "email" && <Notice tone="problem">{problem.message}</Notice>}
    </form>
  );
}

function takeFocus(element: HTMLElement | null): void {
  element?.focus();
}

function ThankYou({ email, onBack }: { email: string; onBack: () => void }): ReactNode {
  return (
    <div
      ref={takeFocus}
      role="status"
      tabIndex={-1}
      className="flex gap-3 rounded-field bg-good/8 p-4 outline-none"
    >
      <MailCheck size={20} className="shrink-0 text-good" />
      <div className="wrap-anywhere grid justify-items-start gap-1">
        <p className="font-semibold">Thank you. One step to go.</p>
        <p>Open the link that we are sending to {email} to confirm your subscription.</p>
        <Button variant="link" onClick={onBack}>
          Use another address
        </Button>
      </div>
    </div>
  );
}
