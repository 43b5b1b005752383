/** The demo runs a fake for as long as it likes, so the record of calls has an end. */
const MAX_CALLS_KEPT = 10_000;

export interface FakeService<Mode, Call> {
  url: string;
  /** Oldest first. */
  calls: Call[];
  setMode(mode: Mode): void;
  stop(): Promise<void>;
}

interface FakeServiceOptions<Mode, Call> {
  initialMode: Mode;
  answer(request: Request, mode: Mode, record: (call: Call) => void): Response | Promise<Response>;
}

/** Serves a fake outside service over real HTTP, on this machine only. */
export function startFakeService<Mode, Call>({
  initialMode,
  answer,
}: FakeServiceOptions<Mode, Call>): FakeService<Mode, Call> {
  let mode = initialMode;
  const calls: Call[] = [];
  const record = (call: Call): void => {
    if (calls.push(call) > MAX_CALLS_KEPT) calls.shift();
  };
  const server = Bun.serve({
    hostname: "127.0.0.1",
    port: 0,
    // A fake that hangs must outlast the caller's deadline.
    idleTimeout: 0,
    fetch: (request) => answer(request, mode, record),
  });
  return {
    url: server.url.origin,
    calls,
    setMode(next): void {
      mode = next;
    },
    stop: () => server.stop(true),
  };
}

/** What a proxy or a maintenance page sends in place of an API's answer, with status 200. */
export function htmlPage(): Response {
  return new Response("<!doctype html><title>Back soon</title><h1>Down for maintenance</h1>", {
    headers: { "content-type": "text/html" },
  });
}

/** Says nothing for as long as the caller waits. */
export function untilAbandoned({ signal }: Request): Promise<Response> {
  return new Promise((resolve) => {
    signal.addEventListener("abort", () => resolve(new Response(null, { status: 504 })));
  });
}
