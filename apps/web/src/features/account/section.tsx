import type { LucideIcon } from "lucide-react";
import { type ReactNode, useId } from "react";
import { Button } from "../../ui/button";
import { Skeleton } from "../../ui/skeleton";
import { Tag } from "../../ui/tag";

interface SectionProps {
  title: string;
  lead: string;
  children: ReactNode;
}

export function Section({ title, lead, children }: SectionProps): ReactNode {
  const id = useId();
  return (
    <section
      aria-labelledby={id}
      tabIndex={-1}
      className="grid grid-cols-1 gap-x-12 gap-y-3 outline-none lg:grid-cols-[1fr_2fr]"
    >
      <div className="lg:pt-3">
        <h2 id={id} className="font-bold text-heading tracking-tight">
          {title}
        </h2>
        <p className="mt-1 text-muted">{lead}</p>
      </div>
      <div className="min-w-0 divide-y self-start rounded-card border bg-card *:px-4 *:py-4 md:*:px-6">
        {children}
      </div>
    </section>
  );
}

interface RowProps {
  icon: LucideIcon;
  title: string;
  badge?: { text: string; tone: "good" | "caution" };
  detail: ReactNode;
  /** Its buttons. */
  children?: ReactNode;
}

export function Row({ icon: Icon, title, badge, detail, children }: RowProps): ReactNode {
  return (
    <div className="flex flex-wrap items-center gap-x-4 gap-y-3">
      <div className="flex min-w-0 flex-1 basis-44 items-center gap-3">
        <span className="icon-tile">
          <Icon size={18} />
        </span>
        <div className="wrap-anywhere min-w-0">
          <div className="flex flex-wrap items-center gap-x-2">
            <h3 className="font-semibold">{title}</h3>
            {badge && <Tag tone={badge.tone}>{badge.text}</Tag>}
          </div>
          <p className="text-muted">{detail}</p>
        </div>
      </div>
      <div className="flex flex-wrap gap-2 empty:hidden">{children}</div>
    </div>
  );
}

interface RowButtonProps {
  /** What the button acts on, for those who cannot see its row. */
  of?: string;
  onClick: () => void;
  children: string;
}

/** A button such as Unlink goes when its work is done, and would take the focus with it. */
function leaveFocusWithSection(button: HTMLButtonElement): () => void {
  return () => {
    if (document.activeElement === button)
      button.closest("section")?.focus({ preventScroll: true });
  };
}

export function RowButton({ of, onClick, children }: RowButtonProps): ReactNode {
  return (
    <Button
      ref={leaveFocusWithSection}
      variant="secondary"
      aria-label={of && `${children} ${of}`}
      onClick={onClick}
    >
      {children}
    </Button>
  );
}

/** Holds a section's place until its query answers. */
export function Pending({
  query,
}: {
  query: { isError: boolean; refetch: () => unknown };
}): ReactNode {
  if (!query.isError) {
    return (
      <div role="status" aria-label="Loading">
        <Skeleton className="h-24 rounded-field" />
      </div>
    );
  }
  return (
    <p role="alert">
      We couldn't load this. Check your connection.{" "}
      <Button variant="link" onClick={() => query.refetch()}>
        Try Again
      </Button>
    </p>
  );
}
