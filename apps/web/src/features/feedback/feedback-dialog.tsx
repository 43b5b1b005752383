import { feedbackPage, feedbackSchema, MAX_FEEDBACK_LENGTH } from "@flights/core/feedback/feedback";
import { formatPoints as formatCount } from "@flights/core/format/numbers";
import { type ReactNode, type SubmitEvent, useId, useState } from "react";
import * as z from "zod/mini";
import { describeFailure, type Failure } from "../../shared/api/describe-failure";
import { trpc } from "../../shared/api/trpc";
import { useAddress } from "../../shared/page/use-address";
import { createLocalStore } from "../../shared/storage/local-store";
import { useStore } from "../../shared/storage/store";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Notice } from "../../ui/notice";
import { TextField } from "../../ui/text-field";
import { toast } from "../../ui/toast";

/** Stays on the device until the server has it, so that a failure or a reload loses nothing. */
const draft = createLocalStore({ name: "feedback", schema: z.string(), initial: "" });

export function FeedbackDialog(props: { open: boolean; onClose: () => void }): ReactNode {
  return (
    <Dialog
      open={props.open}
      onOpenChange={props.onClose}
      title="Send feedback"
      description="A wrong figure, a fault or an idea: it goes to this site's admins."
    >
      <FeedbackForm onSent={props.onClose} />
    </Dialog>
  );
}

function FeedbackForm({ onSent }: { onSent: () => void }): ReactNode {
  const page = feedbackPage(useAddress());
  const message = useStore(draft);
  const [replyTo, setReplyTo] = useState("");
  const [problem, setProblem] = useState<Failure>();
  const send = trpc.feedback.send.useMutation({
    onError: (error) => setProblem(describeFailure(error)),
    onSuccess(): void {
      draft.set("");
      onSent();
      toast("Feedback sent", "Thank you for taking the time.");
    },
  });
  const errorIn = (field: string): string | undefined =>
    problem?.field === field ? problem.message : undefined;

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (send.isPending) return;
    const feedback = { message, page, replyTo };
    const issue = feedbackSchema.safeParse(feedback).error?.issues[0];
    setProblem(issue && { field: String(issue.path[0]), message: issue.message });
    if (!issue) send.mutate(feedback);
    else event.currentTarget.querySelector<HTMLElement>(`[name=${String(issue.path[0])}]`)?.focus();
  }

  return (
    <form
      noValidate
      onSubmit={submit}
      onChange={() => setProblem(undefined)}
      className="grid gap-4"
    >
      <MessageField value={message} error={errorIn("message")} />
      <TextField
        label="E-mail, if you'd like a reply (optional)"
        name="replyTo"
        type="email"
        autoComplete="email"
        value={replyTo}
        error={errorIn("replyTo")}
        onChange={(event) => setReplyTo(event.target.value)}
      />
      {problem && !problem.field && (
        <Notice tone="problem">{problem.message} Your message is kept on this device.</Notice>
      )}
      <div className="flex justify-between gap-x-6 gap-y-3 max-md:flex-col md:items-center">
        <p className="wrap-anywhere text-detail text-muted">
          Sent from {page === "/" ? "the home page" : page}
        </p>
        <Button type="submit" aria-busy={send.isPending}>
          {send.isPending ? "Sending…" : "Send"}
        </Button>
      </div>
    </form>
  );
}

/** It has no `maxLength`, which would cut a long paste short without a word. */
function MessageField({ value, error }: { value: string; error: string | undefined }): ReactNode {
  const id = useId();
  const isInvalid = error !== undefined || value.length > MAX_FEEDBACK_LENGTH;
  return (
    <div className="grid gap-1">
      <label htmlFor={id} className="font-medium text-detail text-muted">
        Your feedback
      </label>
      <textarea
        id={id}
        name="message"
        data-autofocus
        rows={5}
        value={value}
        aria-invalid={isInvalid}
        aria-describedby={`${id}-note`}
        onChange={(event) => draft.set(event.target.value)}
        className="w-full rounded-field border border-field bg-card px-3 py-2 text-base text-ink -outline-offset-1 aria-invalid:border-poor md:text-body"
      />
      <p
        id={`${id}-note`}
        className={`flex justify-between gap-3 text-detail ${isInvalid ? "text-poor" : "text-muted"}`}
      >
        <span aria-live="polite">{error}</span>{" "}
        <span className="shrink-0">
          {formatCount(value.length)} of {formatCount(MAX_FEEDBACK_LENGTH)} characters
        </span>
      </p>
    </div>
  );
}
