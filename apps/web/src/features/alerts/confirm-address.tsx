import { BellRing, CircleCheck, Unlink } from "lucide-react";
import type { ReactNode } from "react";
import { describeFailure } from "../../shared/api/describe-failure";
import { refusalOf } from "../../shared/api/refusal";
import { trpc } from "../../shared/api/trpc";
import { Button } from "../../ui/button";
import { Notice } from "../../ui/notice";
import { PageMessage } from "../../ui/page-message";
import { AlertsLink } from "./alerts-link";

/** It takes a press, since mail scanners open every link. */
export function ConfirmAddress({ token }: { token: string | undefined }): ReactNode {
  const api = trpc.useUtils();
  const { mutate, data, error, isPending } = trpc.contacts.confirm.useMutation({
    onSuccess: () => void api.alerts.invalidate(),
  });

  if (data) {
    return (
      <PageMessage
        icon={CircleCheck}
        title={data.kind === "email" ? "Address confirmed" : "Number confirmed"}
        text={`Alerts will now go to ${data.to}. Each has a link to change or stop it.`}
      >
        <AlertsLink />
      </PageMessage>
    );
  }
  if (token === "" || refusalOf(error)?.code === "BAD_REQUEST") {
    return (
      <PageMessage
        icon={Unlink}
        title="That link doesn't work"
        text="It has expired or is incomplete. Choose “Send again” on your alert for a new one."
      >
        <AlertsLink />
      </PageMessage>
    );
  }
  return (
    <PageMessage
      icon={BellRing}
      title="Confirm your alerts"
      text="Confirm to get flight alerts where this link reached you. If you didn't ask for any, close this page and none will be sent."
    >
      <div className="grid justify-items-center gap-4">
        <Button size="lg" disabled={!token || isPending} onClick={() => token && mutate({ token })}>
          Confirm
        </Button>
        {error && <Notice tone="problem">{describeFailure(error).message}</Notice>}
      </div>
    </PageMessage>
  );
}
