import type { ReactNode } from "react";
import type { Failure } from "../../shared/api/describe-failure";
import { trpc } from "../../shared/api/trpc";
import { CodeField } from "../../shared/session/code-field";
import { NewPasswordField, weakPassword } from "../../shared/session/new-password-field";
import { ResendButton } from "../../shared/session/resend-button";
import { type ReadField, SecretForm } from "../../shared/session/secret-form";
import { Button } from "../../ui/button";
import { toInput } from "./read-address";
import { StepHeading } from "./step-heading";
import type { Advance, CodeSent, Methods } from "./steps";

const ACTIONS = { "sign-in": "Sign In", recovery: "Save Password", confirm: "Confirm" };

interface CodeStepProps {
  sent: CodeSent;
  methods: Methods;
  next: string;
  advance: Advance;
  onLeave: () => void;
}

export function CodeStep({
  sent: { purpose, to },
  methods,
  next,
  advance,
  onLeave,
}: CodeStepProps): ReactNode {
  const { auth } = trpc.useUtils().client;
  const address = toInput(to);
  // Otherwise the server does not say whether it sent anything, as that would show who has an account.
  const surelySent = purpose === "confirm" || (purpose === "sign-in" && methods.signUp === "open");

  async function submit(read: ReadField): Promise<Failure | undefined> {
    const answer = { ...address, code: read("code") };
    if (purpose !== "recovery")
      return advance(await auth.verifyCode.mutate({ ...answer, type: purpose }));
    const password = read("password");
    return (
      weakPassword(password, to.value) ??
      advance(await auth.resetPassword.mutate({ ...answer, password }))
    );
  }

  function resend(): Promise<unknown> {
    if (purpose === "confirm") return auth.resendConfirmation.mutate({ type: to.kind });
    return (purpose === "recovery" ? auth.requestRecovery : auth.requestCode).mutate({
      ...address,
      next,
    });
  }

  return (
    <>
      <StepHeading title={to.kind === "email" ? "Check your e-mail" : "Check your phone"}>
        {purpose === "confirm" && "Your account is ready. "}
        {surelySent ? "We've sent a code to " : "If it has an account here, we've sent a code to "}
        <strong>{to.value}</strong>.{" "}
        {to.kind === "email" && "Enter it, or open the link in that e-mail."}
      </StepHeading>
      <SecretForm action={ACTIONS[purpose]} onSubmit={submit}>
        {(errorIn) => (
          <>
            <CodeField error={errorIn("code")} />
            {purpose === "recovery" && (
              <>
                {/* Tells a password manager whose password this is. */}
                <input hidden readOnly autoComplete="username" value={to.value} />
                <NewPasswordField label="New password" error={errorIn("password")} />
              </>
            )}
          </>
        )}
      </SecretForm>
      <ResendButton send={resend} />
      <Button variant="ghost" onClick={onLeave}>
        {purpose === "confirm" ? "Confirm later" : "Go back"}
      </Button>
    </>
  );
}
