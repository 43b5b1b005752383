import { formatDate } from "@flights/core/format/dates";
import { countOf } from "@flights/core/format/words";
import type { Preview } from "@flights/core/rewards/editions/preview";
import type { ReactNode } from "react";
import { Caution } from "../../../shared/cards/caution";
import { Dialog } from "../../../ui/dialog";
import { toast } from "../../../ui/toast";
import { Confirm } from "../confirm";
import { useAdminAction } from "../use-admin-action";

interface PreviewDialogProps {
  /** In base64. */
  file: string;
  previews: Preview[];
  onClose: () => void;
}

export function PreviewDialog({ file, previews, onClose }: PreviewDialogProps): ReactNode {
  const action = useAdminAction();
  const editions = countOf(previews.length, "edition");
  const add = (): Promise<void> =>
    action.run(
      (admin) => admin.tables.add.mutate({ file }),
      () => {
        onClose();
        toast(`Added ${editions}`);
      },
    );
  return (
    <Dialog open onOpenChange={onClose} title={`Add ${editions}?`}>
      <section
        aria-label="What would change"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys scroll only what has focus
        tabIndex={0}
        className="mb-4 grid max-h-[50vh] gap-5 overflow-y-auto rounded-field border p-3"
      >
        {previews.map((preview) => (
          <Changes key={preview.id + preview.effectiveFrom} {...preview} />
        ))}
      </section>
      <Confirm action={action} label="Add" isDestructive={false} onConfirm={add} onCancel={onClose}>
        Travellers will see the source and date beside these figures.
      </Confirm>
    </Dialog>
  );
}

function Changes({ name, effectiveFrom, source, changes, cautions }: Preview): ReactNode {
  return (
    <div className="wrap-anywhere grid content-start gap-2">
      <div>
        <h3 className="font-semibold">{name}</h3>
        <p className="text-detail text-muted">
          From {formatDate(effectiveFrom)} · {source}
        </p>
      </div>
      {cautions.map((caution) => (
        <Caution key={caution}>{caution}</Caution>
      ))}
      {changes.length === 0 && <p>No figure changes.</p>}
      <dl>
        {changes.map(({ what, before, after }) => (
          <div key={what} className="flex flex-wrap justify-between gap-x-4 border-t py-1.5">
            <dt>{what}</dt>
            <dd className="ml-auto text-muted">
              {before} <span aria-hidden>→</span>
              <span className="sr-only">becomes</span>{" "}
              <b className="font-semibold text-ink">{after}</b>
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
