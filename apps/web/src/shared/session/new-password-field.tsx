import { MIN_PASSWORD_LENGTH, passwordProblem } from "@flights/core/accounts/password";
import type { ReactNode } from "react";
import { PasswordField } from "../../ui/password-field";
import type { Failure } from "../api/describe-failure";

export const PASSWORD_HINT = `At least ${MIN_PASSWORD_LENGTH} characters. A few unrelated words work well.`;

export function weakPassword(password: string, address?: string): Failure | undefined {
  const message = passwordProblem(password, [address]);
  return message ? { field: "password", message } : undefined;
}

interface NewPasswordFieldProps {
  label: string;
  error: string | undefined;
  autoFocus?: boolean;
}

export function NewPasswordField(props: NewPasswordFieldProps): ReactNode {
  return (
    <PasswordField
      name="password"
      autoComplete="new-password"
      required
      hint={PASSWORD_HINT}
      {...props}
    />
  );
}
