import { Upload } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { Button } from "../../ui/button";
import type { AdminAction } from "./use-admin-action";

export const CSV_FILES = ".csv,.tsv,.txt,text/csv";

interface FileButtonProps {
  label?: string;
  /** The kinds of file that the picker offers. */
  accept: string;
  /** The server's limit. Checked here too, so that a large file is not sent in vain. */
  limit: { bytes: number; problem: string };
  action: AdminAction;
  size?: "sm";
  onFile: (file: File) => Promise<void>;
  children: ReactNode;
}

export async function toBase64(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** Opens the browser's file picker. */
export function FileButton(props: FileButtonProps): ReactNode {
  const { label, accept, limit, action, size, onFile, children } = props;
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button
        variant="secondary"
        size={size}
        aria-label={label}
        aria-busy={action.isBusy}
        onClick={() => picker.current?.click()}
      >
        <Upload size={size ? 14 : 16} /> {children}
      </Button>
      <input
        ref={picker}
        type="file"
        hidden
        accept={accept}
        onChange={async ({ target }) => {
          const [file] = target.files ?? [];
          if (file && file.size > limit.bytes) action.refuse(limit.problem);
          else if (file) await onFile(file);
          // So that the same file, once mended, can be chosen again.
          target.value = "";
        }}
      />
    </>
  );
}
