import { fetchRequestHandler } from "@trpc/server/adapters/fetch";
import type { ServiceOptions } from "./assembly/options";
import { createContext } from "./context";
import { appRouter } from "./router";
import { createServices, type Services } from "./services";
import { openTestBrowser, type TestBrowser } from "./test-browser";

/** 11 am on 25 December 2026 in Sydney. */
export const TEST_NOW = new Date("2026-12-25T00:00:00Z");

export interface TestApi extends AsyncDisposable {
  services: Services;
  /** The data, or else `{ error }` with the message, code and HTTP status that a script sees. */
  query(path: string, input?: unknown, visitor?: string): Promise<unknown>;
  /** A new caller with a cookie jar of its own. */
  browser(visitor?: string): TestBrowser;
}

function ignore(): void {}

/**
 * Serves the router over real HTTP. It has no providers unless the test gives it some.
 * A test that enqueues anything first awaits `services.jobs.start()`.
 */
export function startTestApi(
  options: Pick<ServiceOptions, "db"> & Partial<ServiceOptions>,
): TestApi {
  const services = createServices({
    shared: false,
    fareProviders: [],
    rateSource: null,
    seatProvider: null,
    seatAudience: "private",
    now: () => TEST_NOW,
    logger: { info: ignore, warn: ignore, error: ignore },
    fareCacheSeconds: 300,
    rateLimit: false,
    pollSeconds: 0.1,
    demo: false,
    siteUrl: "http://flights.test",
    signUp: "open",
    passwordCost: { memoryCost: 8, timeCost: 1 },
    ...options,
  });
  const server = Bun.serve({
    hostname: "127.0.0.1",
    port: 0,
    fetch: (req) =>
      fetchRequestHandler({
        endpoint: "",
        req,
        router: appRouter,
        createContext: ({ resHeaders }) => {
          const caller = { visitor: req.headers.get("x-visitor") ?? "", isPrivate: false };
          return createContext(services, caller, req.headers, resHeaders);
        },
      }),
  });
  return {
    services,
    async query(path, input, visitor = "a visitor"): Promise<unknown> {
      const url = new URL(path, server.url);
      if (input !== undefined) url.searchParams.set("input", JSON.stringify(input));
      const response = await fetch(url, { headers: { "x-visitor": visitor } });
      const { result, error } = await response.json();
      return error ? { error: { message: error.message, ...error.data } } : result.data;
    },
    browser: (visitor = "a visitor") => openTestBrowser(server.url, { "x-visitor": visitor }),
    async [Symbol.asyncDispose](): Promise<void> {
      await server.stop(true);
      await services.jobs.stop();
      await services.authKit.notify.settled();
      await services.records.flush();
      await services.counters.flush();
    },
  };
}
