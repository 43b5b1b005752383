import { unavailable } from "../apps/server/src/http/unavailable";

/** A script or shell that the bundler has named by its contents. */
const HASHED_NAME = /(-[\w-]{8})\.(js|html)\b/g;

export interface Releases {
  url: string;
  /** From now on every script has another name, and the old names are gone. */
  publishNext(): void;
  /** From now on the API answers as a server with too much to do. */
  becomeBusy(): void;
  stop(): Promise<void>;
}

/** Serves one build as a series of releases, at an address that a test is free to shut down. */
export function serveReleases(productUrl: string): Releases {
  let release = 1;
  let isBusy = false;
  const server = Bun.serve({
    hostname: "127.0.0.1",
    port: 0,
    async fetch({ url, method }): Promise<Response> {
      const { pathname, search } = new URL(url);
      if (isBusy && pathname.startsWith("/api/")) return unavailable(pathname, "busy");
      // Another release's name keeps its mark, so the product has no such file.
      const path = pathname.replace(`.r${release}.`, ".");
      const reply = await fetch(productUrl + path + search, {
        method,
        headers: { "accept-encoding": "identity" },
        redirect: "manual",
      });
      if (!/html|javascript/.test(reply.headers.get("content-type") ?? "")) return reply;
      const body = (await reply.text()).replace(HASHED_NAME, `$1.r${release}.$2`);
      return new Response(body, reply);
    },
  });
  return {
    url: server.url.origin,
    publishNext: () => void release++,
    becomeBusy(): void {
      isBusy = true;
    },
    stop: () => server.stop(true),
  };
}
