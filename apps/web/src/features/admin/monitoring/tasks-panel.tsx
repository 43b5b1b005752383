import { DatabaseBackup, Mail } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "../../../ui/button";
import { Notice } from "../../../ui/notice";
import { CSV_FILES, FileButton } from "../file-button";
import { Moment } from "../moment";
import { Panel } from "../panel";
import { type AdminAction, useAdminAction } from "../use-admin-action";
import { formatBytes } from "./figures";
import type { Health } from "./reports";

const MAX_FILE_MB = 50;
const LIMIT = {
  bytes: MAX_FILE_MB * 1024 * 1024,
  problem: `A file may be at most ${MAX_FILE_MB} MB.`,
};

export function TasksPanel({ health }: { health: Health }): ReactNode {
  return (
    <Panel anchor="tasks" title="Tasks">
      <BackupTask backups={health.backups} />
      <BitreTask />
      <MailTask hasMail={health.hasMail} />
    </Panel>
  );
}

interface TaskProps {
  name: string;
  about: string;
  action: AdminAction;
  button: ReactNode;
  /** What happened, unless the call itself failed. */
  children: ReactNode;
}

function Task({ name, about, action, button, children }: TaskProps): ReactNode {
  return (
    <div className="grid gap-3 border-t p-4 md:px-5">
      <div className="flex justify-between gap-x-6 gap-y-3 max-md:flex-col md:items-center">
        <div>
          <h3 className="font-semibold">{name}</h3>
          <p className="text-muted">{about}</p>
        </div>
        {button}
      </div>
      {action.problem ? (
        <Notice tone="problem">{action.problem.message}</Notice>
      ) : (
        !action.isBusy && children
      )}
      {action.dialog}
    </div>
  );
}

function BackupTask({ backups: { running, last } }: Pick<Health, "backups">): ReactNode {
  const action = useAdminAction();
  const isBusy = running || action.isBusy;
  // The outcome comes with the dashboard's next report.
  const take = (): Promise<void> =>
    action.run(
      (admin) => admin.backups.take.mutate(),
      () => {},
    );
  return (
    <Task
      name="Backup"
      about="One snapshot of the database, written to the server's backup folder."
      action={action}
      button={
        <Button variant="secondary" aria-busy={isBusy} onClick={isBusy ? undefined : take}>
          <DatabaseBackup size={16} /> {isBusy ? "Backing Up…" : "Take a Backup"}
        </Button>
      }
    >
      {last && !running && (
        <Notice tone={last.error ? "problem" : "done"}>
          <Moment at={last.startedAt} />:{" "}
          {last.error ?? `wrote ${formatBytes(last.bytes ?? 0)} to ${last.file}`}
        </Notice>
      )}
    </Task>
  );
}

function BitreTask(): ReactNode {
  const action = useAdminAction();
  const [report, setReport] = useState<string[]>();
  const upload = (file: File): Promise<void> =>
    action.run(
      (admin) => admin.monitoring.importBitre.mutate(file),
      (done) => setReport(done.report),
    );
  return (
    <Task
      name="BITRE file"
      about={`Domestic fares or on-time figures, as CSV of up to ${MAX_FILE_MB} MB.`}
      action={action}
      button={
        <FileButton accept={CSV_FILES} limit={LIMIT} action={action} onFile={upload}>
          {action.isBusy ? "Importing…" : "Upload a File"}
        </FileButton>
      }
    >
      {report && <Notice tone="done">{report.join(" ")}</Notice>}
    </Task>
  );
}

function MailTask({ hasMail }: Pick<Health, "hasMail">): ReactNode {
  const action = useAdminAction();
  const [sent, setSent] = useState<{ to: string }>();
  const send = (): Promise<void> =>
    action.run((admin) => admin.monitoring.sendTestMail.mutate(), setSent);
  return (
    <Task
      name="Test e-mail"
      about={
        hasMail ? "Sent straight to your own address." : "This site sends no e-mail. Set SMTP_URL."
      }
      action={action}
      button={
        <Button variant="secondary" disabled={!hasMail} aria-busy={action.isBusy} onClick={send}>
          <Mail size={16} /> {action.isBusy ? "Sending…" : "Send a Test"}
        </Button>
      }
    >
      {sent && (
        <Notice tone="done">
          The mail server accepted it for {sent.to}. Check that it arrives.
        </Notice>
      )}
    </Task>
  );
}
