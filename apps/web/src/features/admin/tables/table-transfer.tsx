import { MAX_FILE_KB, TOO_LARGE } from "@flights/core/rewards/editions/editions";
import type { Preview } from "@flights/core/rewards/editions/preview";
import { Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import { downloadFile } from "../../../shared/page/download-file";
import { Button } from "../../../ui/button";
import { Notice } from "../../../ui/notice";
import { SelectField } from "../../../ui/select-field";
import { FileButton, toBase64 } from "../file-button";
import { useAdminAction } from "../use-admin-action";
import { PreviewDialog } from "./preview-dialog";

const LIMIT = { bytes: MAX_FILE_KB * 1000, problem: TOO_LARGE };

/** The foot of the panel: today's figures go out as a file, and an edited one comes in. */
export function TableTransfer({ current }: { current: { id: string; name: string }[] }): ReactNode {
  const action = useAdminAction();
  const [chosen, setChosen] = useState(current[0]?.id ?? "");
  const [checked, setChecked] = useState<{ file: string; previews: Preview[] }>();
  const problem = action.problem?.message;

  function exportFile(): Promise<void> {
    return action.run(
      (admin) => admin.tables.export.query({ name: chosen }),
      ({ json }) => downloadFile(`${chosen}.json`, "application/json", json),
    );
  }

  function check(picked: File): Promise<void> {
    return action.run(async (admin) => {
      const file = await toBase64(picked);
      return { file, previews: await admin.tables.check.mutate({ file }) };
    }, setChecked);
  }

  return (
    <div className="grid grid-cols-1 gap-3 border-t bg-page/60 p-4 md:px-5">
      <p className="text-detail text-muted">
        Export today's figures, change them, and fill in the date and source. When you upload the
        file, you see what would change before anything does.
      </p>
      <div className="flex gap-2 max-md:flex-col md:items-end">
        <SelectField
          label="Table to export"
          options={current.map(({ id, name }) => ({ value: id, label: name }))}
          value={chosen}
          onChange={setChosen}
          className="md:w-96"
        />
        <div className="flex flex-1 justify-between gap-2 max-md:*:flex-1">
          <Button variant="secondary" onClick={exportFile}>
            <Download size={16} /> Export
          </Button>
          <FileButton accept=".json,.jsonc,.txt" limit={LIMIT} action={action} onFile={check}>
            Upload a Table
          </FileButton>
        </div>
      </div>
      {problem && (
        <Notice tone="problem">
          {[...new Set(problem.split("\n"))].map((line) => (
            <span key={line} className="block not-first:mt-2">
              {line}
            </span>
          ))}
        </Notice>
      )}
      {checked && <PreviewDialog {...checked} onClose={() => setChecked(undefined)} />}
      {action.dialog}
    </div>
  );
}
