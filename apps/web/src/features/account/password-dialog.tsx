import type { ReactNode } from "react";
import { trpc } from "../../shared/api/trpc";
import { NewPasswordField } from "../../shared/session/new-password-field";
import { SecretForm } from "../../shared/session/secret-form";
import { useRecentAuth } from "../../shared/session/use-recent-auth";
import type { SessionUser } from "../../shared/session/use-session";
import { Dialog } from "../../ui/dialog";
import { toast } from "../../ui/toast";

export function PasswordDialog({
  user,
  onClose,
}: {
  user: SessionUser;
  onClose: () => void;
}): ReactNode {
  const api = trpc.useUtils();
  const recent = useRecentAuth();

  async function save(password: string): Promise<undefined> {
    await recent.run(async () => {
      await api.client.account.setPassword.mutate({ password });
      await Promise.all([
        api.auth.me.invalidate(),
        api.account.sessions.invalidate(),
        api.sso.list.invalidate(),
      ]);
      onClose();
      toast("Your password is saved", "Any other devices have been signed out.");
    });
  }

  return (
    <Dialog
      open
      onOpenChange={onClose}
      title={user.hasPassword ? "Change your password" : "Set a password"}
      description="This signs you out of every other device."
    >
      <SecretForm action="Save password" onSubmit={(read) => save(read("password"))}>
        {(errorIn) => (
          <>
            {/* Tells a password manager whose password this is. */}
            <input hidden readOnly autoComplete="username" value={user.email ?? user.phone ?? ""} />
            <NewPasswordField label="New password" autoFocus error={errorIn("password")} />
          </>
        )}
      </SecretForm>
      {recent.dialog}
    </Dialog>
  );
}
