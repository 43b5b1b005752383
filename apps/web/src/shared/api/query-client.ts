import { QueryClient } from "@tanstack/react-query";
import { refusalOf } from "./refusal";

const MINUTE_MS = 60_000;

/** Not if the server said no, or asked for a wait: the page shows its reason instead. */
function isWorthRetrying(error: Error): boolean {
  const refusal = refusalOf(error);
  return !refusal || (refusal.httpStatus >= 500 && !refusal.retryAfterSeconds);
}

export function createQueryClient(): QueryClient {
  return new QueryClient({
    defaultOptions: {
      queries: {
        staleTime: 5 * MINUTE_MS,
        // On the server a clean-up timer would keep every rendered page's cache alive.
        gcTime: typeof window === "undefined" ? Number.POSITIVE_INFINITY : 10 * MINUTE_MS,
        retry: (failures, error) => failures < 1 && isWorthRetrying(error),
        refetchOnWindowFocus: false,
        // Offline, a query should fail where it can be seen, not wait in silence. The server may
        // also be on this machine, and so within reach.
        networkMode: "always",
        refetchOnReconnect: true,
      },
      mutations: { networkMode: "always" },
    },
  });
}
