import type { ReactNode } from "react";
import { Button } from "../../ui/button";
import { Skeleton } from "../../ui/skeleton";
import { describeFailure } from "../api/describe-failure";

interface QueryProps {
  query: { error: unknown; refetch: () => unknown };
  /** "this page", "the advice". */
  what: string;
}

/** Stands in for content whose query has no answer yet. `className` is the height to hold. */
export function QueryState({ className, ...props }: QueryProps & { className: string }): ReactNode {
  if (props.query.error) return <QueryFailure {...props} />;
  return (
    <div role="status" aria-label="Loading">
      <Skeleton className={`rounded-card ${className}`} />
    </div>
  );
}

/** Gives the server's own reason where there is one, so that a busy site is not blamed on a connection. */
export function QueryFailure({ query, what }: QueryProps): ReactNode {
  return (
    <p role="alert" className="rounded-card border bg-card p-6 text-center text-muted">
      We couldn't load {what}. {describeFailure(query.error).message}{" "}
      <Button variant="link" onClick={() => query.refetch()}>
        Try Again
      </Button>
    </p>
  );
}
