import { QueryClient } from "@tanstack/react-query";
import { TRPCClientError } from "@trpc/client";

const MINUTE_MS = 60_000;

/** The server understood and said no; asking again would get the same answer. */
function isRefusal(error: Error): boolean {
  const status: unknown = error instanceof TRPCClientError && error.data?.httpStatus;
  return typeof status === "number" && status >= 400 && status < 500;
}

export function createQueryClient(): QueryClient {
  return new QueryClient({
    defaultOptions: {
      queries: {
        staleTime: 5 * MINUTE_MS,
        // On the server a clean-up timer would keep every rendered page's cache alive.
        gcTime: typeof window === "undefined" ? Number.POSITIVE_INFINITY : 10 * MINUTE_MS,
        retry: (failures, error) => failures < 1 && !isRefusal(error),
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
