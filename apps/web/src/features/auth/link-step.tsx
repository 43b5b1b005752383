import type { LinkType } from "@flights/core/accounts/link-type";
import type { ReactNode } from "react";
import type { Failure } from "../../shared/api/describe-failure";
import { trpc } from "../../shared/api/trpc";
import { NewPasswordField, weakPassword } from "../../shared/session/new-password-field";
import { type ReadField, SecretForm } from "../../shared/session/secret-form";
import { useSession } from "../../shared/session/use-session";
import { Button } from "../../ui/button";
import { Notice } from "../../ui/notice";
import { toast } from "../../ui/toast";
import { AddressField } from "./address-field";
import { StepHeading } from "./step-heading";
import type { Advance, OneTimeLink } from "./steps";

interface LinkWords {
  title: string;
  lead: string;
  action: string;
  /** The label of the new password, for a link that asks for one. */
  password?: string;
}

const SIGN_IN: LinkWords = {
  title: "Finish signing in",
  lead: "This link works once. Use it only if you asked for it.",
  action: "Sign In",
};

const WORDS: Record<LinkType, LinkWords> = {
  "sign-in": SIGN_IN,
  "admin-sign-in": SIGN_IN,
  confirm: {
    title: "Confirm your e-mail address",
    lead: "One click, and you're done.",
    action: "Confirm",
  },
  recovery: {
    title: "Choose a new password",
    lead: "Saving it signs you in here, and signs out your other devices.",
    action: "Save Password",
    password: "New password",
  },
  invitation: {
    title: "You're invited",
    lead: "Choose a password. You'll sign in with it and the e-mail address that was invited.",
    action: "Create Account",
    password: "Password",
  },
  "first-admin": {
    title: "Set up the first admin",
    lead: "This account will manage the site. If you already have one, enter its details.",
    action: "Create Admin",
    password: "Password",
  },
};

interface LinkStepProps {
  link: OneTimeLink;
  advance: Advance;
  onLeave: () => void;
}

/** Nothing is spent until the button is pressed, since mail scanners open links. */
export function LinkStep({ link: { type, token }, advance, onLeave }: LinkStepProps): ReactNode {
  const { auth } = trpc.useUtils().client;
  const { user } = useSession();
  const words = WORDS[type];

  async function submit(read: ReadField): Promise<Failure | undefined> {
    if (!words.password) {
      const result = await auth.redeemLink.mutate({ token });
      if (type === "confirm") toast("E-mail address confirmed");
      return advance(result);
    }
    const [email, password] = [read("email"), read("password")];
    if (type === "first-admin" && !email.trim())
      return { field: "email", message: "Enter your e-mail address" };
    const weak = weakPassword(password, email);
    if (weak) return weak;
    if (type === "recovery") return advance(await auth.resetPassword.mutate({ token, password }));
    return advance(await auth.redeemLink.mutate({ token, email, password }));
  }

  return (
    <>
      <StepHeading title={words.title}>{words.lead}</StepHeading>
      {user && type !== "confirm" && (
        <Notice tone="info">
          You're signed in as {user.email ?? user.phone}. If this link is for another account,
          you'll switch to it.
        </Notice>
      )}
      <SecretForm action={words.action} onSubmit={submit}>
        {(errorIn) => (
          <>
            {type === "first-admin" && (
              <AddressField takes={{ email: true, phone: false }} error={errorIn("email")} />
            )}
            {words.password && (
              <NewPasswordField label={words.password} error={errorIn("password")} />
            )}
          </>
        )}
      </SecretForm>
      <Button variant="ghost" onClick={onLeave}>
        {user ? "Cancel" : "Back to sign in"}
      </Button>
    </>
  );
}
