import { type ReactNode, useEffect, useRef } from "react";
import { Skeleton } from "../../ui/skeleton";
import { QueryFailure } from "../page/query-state";
import { reveal } from "../page/reveal";

interface LoadedProps<Data> {
  query: { data: Data; error: unknown; refetch: () => unknown };
  children: (data: NonNullable<Data>) => ReactNode;
}

/** A page's body, once its figures have arrived. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  const isLoaded = query.data !== undefined;
  const arrivedEmpty = useRef(!isLoaded);
  // The section that a link named was not there when the link was followed.
  useEffect(() => {
    if (isLoaded && arrivedEmpty.current) reveal(location.hash.slice(1));
  }, [isLoaded]);

  if (query.data) return <div className="page-width">{children(query.data)}</div>;
  return (
    <div className="page-width pt-9">
      {query.error ? (
        <QueryFailure query={query} what="this guide" />
      ) : (
        <div role="status" aria-label="Loading" className="grid gap-4 md:grid-cols-2">
          <Skeleton className="h-96 rounded-card" />
          <Skeleton className="h-96 rounded-card" />
        </div>
      )}
    </div>
  );
}
