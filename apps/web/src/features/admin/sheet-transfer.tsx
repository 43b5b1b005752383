import { Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { ApiClient } from "../../shared/api/trpc";
import { downloadFile } from "../../shared/page/download-file";
import { Button } from "../../ui/button";
import { Notice } from "../../ui/notice";
import { CSV_FILES, FileButton, toBase64 } from "./file-button";
import { useAdminAction } from "./use-admin-action";

/** In base64, a file this big still fits in one request. */
const LIMIT = { bytes: 750_000, problem: "A file may be at most 750 kB." };

type Counts = Record<"added" | "changed" | "unchanged", number>;

interface SheetTransferProps {
  /** What the file holds: "shop items". */
  name: string;
  procedures: (admin: ApiClient["admin"]) => {
    export: { query: () => Promise<{ csv: string }> };
    import: { mutate: (input: { file: string }) => Promise<Counts> };
  };
}

/** The foot of a panel whose list goes in and out as CSV. */
export function SheetTransfer({ name, procedures }: SheetTransferProps): ReactNode {
  const action = useAdminAction();
  const [outcome, setOutcome] = useState<Counts>();

  function exportFile(): Promise<void> {
    setOutcome(undefined);
    return action.run(
      (admin) => procedures(admin).export.query(),
      ({ csv }) => downloadFile(`${name.replaceAll(" ", "-")}.csv`, "text/csv", csv),
    );
  }

  function importFile(file: File): Promise<void> {
    setOutcome(undefined);
    return action.run(
      async (admin) => procedures(admin).import.mutate({ file: await toBase64(file) }),
      setOutcome,
    );
  }

  return (
    <div className="grid gap-3 border-t bg-page/60 px-4 py-3 md:px-5">
      <div className="flex justify-between gap-x-6 gap-y-2 max-md:flex-col md:items-center">
        <p className="text-detail text-muted">
          <b className="font-semibold text-ink capitalize">{name}</b> as CSV. Export to see the
          columns. An import adds and changes rows, and deletes none. One wrong row stops it all.
          Any dates are day first.
        </p>
        <div className="flex shrink-0 gap-2">
          <Button variant="secondary" size="sm" aria-label={`Export ${name}`} onClick={exportFile}>
            <Download size={14} /> Export
          </Button>
          <FileButton
            size="sm"
            label={`Import ${name}`}
            accept={CSV_FILES}
            limit={LIMIT}
            action={action}
            onFile={importFile}
          >
            Import
          </FileButton>
        </div>
      </div>
      {action.problem && <Notice tone="problem">{action.problem.message}</Notice>}
      {outcome && !action.problem && (
        <Notice tone="done">
          Imported: {outcome.added} added, {outcome.changed} changed, {outcome.unchanged} already
          the same.
        </Notice>
      )}
      {action.dialog}
    </div>
  );
}
