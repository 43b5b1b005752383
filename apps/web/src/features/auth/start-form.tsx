import { type ReactNode, useState } from "react";
import type { Failure } from "../../shared/api/describe-failure";
import { trpc } from "../../shared/api/trpc";
import { PASSWORD_HINT, weakPassword } from "../../shared/session/new-password-field";
import { type ReadField, SecretForm } from "../../shared/session/secret-form";
import { Button } from "../../ui/button";
import { Notice } from "../../ui/notice";
import { PasswordField } from "../../ui/password-field";
import { AddressField } from "./address-field";
import { readAddress, toInput } from "./read-address";
import type { Advance, Methods, Mode } from "./steps";

const ACTIONS: Record<Mode, string> = {
  "sign-in": "Sign In",
  "sign-up": "Create Account",
  code: "Send Code",
  recovery: "Send Reset Code",
};

interface StartFormProps {
  mode: Mode;
  methods: Methods;
  next: string;
  onMode: (mode: Mode) => void;
  advance: Advance;
}

/** One form for every mode, so that changing one's mind loses nothing typed. */
export function StartForm({ mode, methods, next, onMode, advance }: StartFormProps): ReactNode {
  const { auth } = trpc.useUtils().client;
  const usesPassword = mode === "sign-in" || mode === "sign-up";

  async function submit(read: ReadField): Promise<Failure | undefined> {
    const to = readAddress(read("email"), methods.sms);
    if ("message" in to) return to;
    const request = { ...toInput(to), next };
    const password = read("password");

    if (mode === "sign-in") {
      if (!password) return { field: "password", message: "Enter your password" };
      return advance(await auth.signIn.mutate({ ...request, password }));
    }
    if (mode === "sign-up") {
      const weak = weakPassword(password, to.value);
      if (weak) return weak;
      const result = await auth.signUp.mutate({ ...request, password });
      const codeSent = to.kind === "phone" || methods.mail;
      return advance(codeSent ? { status: "code_sent", purpose: "confirm", to } : result);
    }
    await (mode === "code" ? auth.requestCode : auth.requestRecovery).mutate(request);
    return advance({ status: "code_sent", purpose: mode === "code" ? "sign-in" : mode, to });
  }

  return (
    <SecretForm action={ACTIONS[mode]} onSubmit={submit} resetKey={mode}>
      {(errorIn) => (
        <>
          <AddressField
            takes={{ email: usesPassword || methods.mail, phone: methods.sms }}
            error={errorIn("email")}
          />
          <div hidden={!usesPassword} className="grid gap-2">
            <PasswordField
              label="Password"
              name="password"
              autoComplete={mode === "sign-up" ? "new-password" : "current-password"}
              required
              hint={mode === "sign-up" ? PASSWORD_HINT : undefined}
              error={errorIn("password")}
            />
            {mode === "sign-in" && (
              <Forgotten methods={methods} onRecover={() => onMode("recovery")} />
            )}
          </div>
        </>
      )}
    </SecretForm>
  );
}

function Forgotten({ methods, onRecover }: { methods: Methods; onRecover: () => void }): ReactNode {
  const [asked, setAsked] = useState(false);
  const canSend = methods.mail || methods.sms;
  return (
    <>
      <Button
        variant="link"
        aria-expanded={canSend ? undefined : asked}
        onClick={canSend ? onRecover : () => setAsked(!asked)}
        className="mt-1 justify-self-end"
      >
        Forgot your password?
      </Button>
      {asked && (
        <Notice tone="info">
          This site doesn't send e-mail, so ask its admin to reset your password.
        </Notice>
      )}
    </>
  );
}
