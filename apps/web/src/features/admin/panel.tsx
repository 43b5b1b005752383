import { type ReactNode, useId } from "react";
import { refusalOf } from "../../shared/api/refusal";
import { Button } from "../../ui/button";
import { Skeleton } from "../../ui/skeleton";

interface PanelProps {
  /** For links to it. */
  anchor?: string;
  title: string;
  lead?: string;
  /** Beside the title, or under it on a phone. */
  controls?: ReactNode;
  children: ReactNode;
}

export function Panel({ anchor, title, lead, controls, children }: PanelProps): ReactNode {
  const id = useId();
  return (
    <section
      id={anchor}
      aria-labelledby={id}
      className="scroll-mt-20 overflow-hidden rounded-card border bg-card"
    >
      <div className="flex justify-between gap-3 p-4 max-md:flex-col md:items-center md:px-5">
        <div>
          <h2 id={id} className="font-bold text-heading tracking-tight">
            {title}
          </h2>
          {lead && <p className="text-muted">{lead}</p>}
        </div>
        {controls}
      </div>
      {children}
    </section>
  );
}

export function PanelMessage({ children }: { children: ReactNode }): ReactNode {
  return (
    <p role="status" className="wrap-anywhere border-t px-4 py-10 text-center text-muted">
      {children}
    </p>
  );
}

interface LoadedProps<Data> {
  query: { data: Data; error: unknown; refetch: () => unknown };
  children: (data: NonNullable<Data>) => ReactNode;
}

/** A panel's rows, once they have arrived. A failure replaces rows that may be out of date. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  if (query.error) {
    return (
      <PanelMessage>
        {refusalOf(query.error) ? "We couldn't load this." : "We couldn't reach the server."}{" "}
        <Button variant="link" onClick={() => query.refetch()}>
          Try Again
        </Button>
      </PanelMessage>
    );
  }
  if (query.data) return children(query.data);
  return (
    <div role="status" aria-label="Loading" className="grid gap-3 border-t p-4 md:px-5">
      <Skeleton className="h-10 rounded-field" />
      <Skeleton className="h-10 rounded-field" />
    </div>
  );
}
