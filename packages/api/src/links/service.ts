import { GO_PATH, pageOf, type TrackedLink, withSearch } from "@flights/core/links/tracked-links";
import type { Database } from "@flights/db/database";
import { addClicks } from "@flights/db/queries/links";
import { LRUCache } from "lru-cache";
import { type Audited, createAudited } from "../admin/audit";
import type { Logger } from "../logger";
import { createClickCounter } from "./click-counter";
import { createFallbackManager, type FallbackManager } from "./manage-fallbacks";
import { createLinkManager, type LinkManager } from "./manage-links";
import { loadLinks, type StoredLink } from "./stored-links";

/** How long another process's change can take to show in this one. */
const KEEP_LINKS_MS = 5000;
const PURPOSE_HEADERS = ["sec-purpose", "purpose", "x-purpose", "x-moz"];

export interface LinksService {
  tracked(): Promise<TrackedLink[]>;
  /** The redirect for a request to `/go/<code>`, unless the code is unknown or inactive. */
  follow(request: Request): Promise<Response | undefined>;
  /** Resolves when the clicks so far are in the database. */
  settled(): Promise<void>;
  manage: LinkManager;
  fallbacks: FallbackManager;
}

interface LinksOptions {
  db: Database;
  now: () => Date;
  logger: Logger;
}

function isClick({ method, headers }: Request): boolean {
  const isAhead = PURPOSE_HEADERS.some((name) => /prefetch|preview/i.test(headers.get(name) ?? ""));
  return method === "GET" && !isAhead;
}

export function createLinksService({ db, now, logger }: LinksOptions): LinksService {
  const clicks = createClickCounter((code, count) => addClicks(db, code, count), logger);
  const cache = new LRUCache<"active", StoredLink[]>({
    max: 1,
    ttl: KEEP_LINKS_MS,
    // Links go on working while an admin's change clears them, and while the database is away.
    ignoreFetchAbort: true,
    fetchMethod: (_, held) =>
      loadLinks(db).then(
        (links) => links.filter(({ isActive }) => isActive),
        (error: unknown) => held ?? Promise.reject(error),
      ),
  });
  const active = (): Promise<StoredLink[]> => cache.forceFetch("active");
  const logged = createAudited(db, now);
  const audited: Audited = (actor, work) => logged(actor, work).finally(() => cache.clear());

  return {
    tracked: async () =>
      (await active()).map(({ code, destinationUrl, dealId, keepsSearch, affiliateUrl }) => ({
        code,
        destinationUrl,
        dealId,
        keepsSearch,
        isAffiliate: affiliateUrl !== null,
      })),

    async follow(request): Promise<Response | undefined> {
      const { pathname, search } = new URL(request.url);
      const wanted = pathname.slice(GO_PATH.length).replace(/\/$/, "").toLowerCase();
      const link = (await active()).find(({ code }) => code === wanted);
      if (!link) return undefined;
      if (isClick(request)) clicks.count(link.code);
      // A search means nothing to a fallback on another page.
      const isCarried = link.keepsSearch && pageOf(link.targetUrl) === pageOf(link.destinationUrl);
      const location = isCarried ? withSearch(link.targetUrl, search) : link.targetUrl;
      const headers = {
        location,
        "cache-control": "no-store",
        "x-robots-tag": "noindex, nofollow",
      };
      return new Response(null, { status: 302, headers });
    },

    settled: clicks.settled,
    manage: createLinkManager(db, audited),
    fallbacks: createFallbackManager(db, audited),
  };
}
