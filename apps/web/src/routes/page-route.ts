import type { AppRouter } from "@flights/api/router-types";
import type { PlainDate } from "@flights/core/time/plain-date";
import type { createTRPCQueryUtils } from "@trpc/react-query";
import type { ComponentType } from "react";

export interface PageRequest {
  api: ReturnType<typeof createTRPCQueryUtils<AppRouter>>;
  /** The parts of the path that its pattern names. */
  params: Partial<Record<string, string>>;
  query: string;
  today: PlainDate;
}

export interface PageRoute {
  /** A wouter pattern, such as `/blog/:slug`. */
  path: string | RegExp;
  component: ComponentType<object>;
  /** Runs on the server, so that the page arrives with the answers to its queries. */
  prefetch?: (request: PageRequest) => Promise<unknown>;
}
