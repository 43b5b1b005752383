import { isIPv6 } from "node:net";
import type { Server } from "bun";
import { StartError } from "../start-error";
import { refusal } from "./refusal";

/** Both outlast the 25 seconds that a live search may take. Bun's default would cut it off at 10. */
const IDLE_TIMEOUT_SECONDS = 60;
const DRAIN_TIMEOUT_MS = 30_000;
const DRAIN_POLL_MS = 20;
/** The Caddyfile in docker/ probes every second. */
const NOTICE_MS = 3000;
const HEALTH_PATHS = ["/healthz", "/readyz"];

type Handler = (request: Request, server: Server<undefined>) => Response | Promise<Response>;

export interface Listener {
  /** An address that a browser on this machine can open. */
  url: string;
  /** Until this is called, requests wait. */
  answerWith(handler: Handler): void;
  /** Fails the health checks, and goes on serving until a proxy has had time to probe one. */
  giveNotice(): Promise<void>;
  /** Turns new requests away, `/readyz` among them, and waits for those in flight. */
  drain(): Promise<void>;
  close(): Promise<void>;
}

const unavailable: Handler = () =>
  refusal("SERVICE_UNAVAILABLE", "The server is stopping. Please try again shortly.", {
    connection: "close",
    "retry-after": "5",
  });

/** Claims the port at once, so that a clash is reported before any slower part of the start. */
export function listen(host: string, port: number): Listener {
  const firstHandler = Promise.withResolvers<Handler>();
  let handler: Handler = async (request, server) => (await firstHandler.promise)(request, server);
  const server = bind(host, port, (request, self) => handler(request, self));

  function answerWith(next: Handler): void {
    firstHandler.resolve(next);
    handler = next;
  }

  function giveNotice(): Promise<void> {
    const serving = handler;
    answerWith((request, self) =>
      (HEALTH_PATHS.includes(new URL(request.url).pathname) ? unavailable : serving)(request, self),
    );
    return Bun.sleep(NOTICE_MS);
  }

  async function drain(): Promise<void> {
    answerWith(unavailable);
    const deadline = performance.now() + DRAIN_TIMEOUT_MS;
    while (server.pendingRequests > 0 && performance.now() < deadline) {
      await Bun.sleep(DRAIN_POLL_MS);
    }
  }

  const url = `http://${browsableHost(host)}:${server.port}`;
  return { url, answerWith, giveNotice, drain, close: () => server.stop(true) };
}

function bind(hostname: string, port: number, fetch: Handler): Server<undefined> {
  try {
    return Bun.serve({
      hostname,
      port,
      fetch,
      idleTimeout: IDLE_TIMEOUT_SECONDS,
      // Bun's development mode answers an error with its stack.
      development: false,
      reusePort: false,
    });
  } catch (cause) {
    throw new StartError(explain(cause, hostname, port), { cause });
  }
}

function explain(error: unknown, host: string, port: number): string {
  switch (error instanceof Error && "code" in error ? error.code : undefined) {
    case "EADDRINUSE":
      return `Port ${port} is already in use on ${host}. Stop what is using it, or set PORT to another.`;
    case "EACCES":
      return `This user may not listen on port ${port}. Set PORT to 1024 or above.`;
    default:
      return `Cannot listen on ${host}. Set HOST to one of this machine's addresses.`;
  }
}

export function browsableHost(host: string): string {
  if (host === "0.0.0.0" || host === "::") return "localhost";
  return isIPv6(host) ? `[${host}]` : host;
}
