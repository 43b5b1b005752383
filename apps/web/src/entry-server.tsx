import { articleIndex } from "virtual:articles";
import { manifest, template } from "virtual:client-build";
import { HOUR_MS } from "@flights/core/time/milliseconds";
import type { PlainDate } from "@flights/core/time/plain-date";
import { dehydrate, type QueryClient } from "@tanstack/react-query";
import { createTRPCQueryUtils } from "@trpc/react-query";
import { prerender } from "react-dom/static";
import { parse } from "regexparam";
import { matchRoute, Router } from "wouter";
import { App } from "./app";
import { indexGuides } from "./content/guide-index";
import { writeHead } from "./crawlers/head";
import { SITE_FILES } from "./crawlers/site-files";
import { fillDocument } from "./document";
import type { Rendered, RenderRequest } from "./render-contract";
import type { PageRequest, PageRoute } from "./routes/page-route";
import { PAGES } from "./routes/pages";
import { createQueryClient } from "./shared/api/query-client";
import { refusalOf } from "./shared/api/refusal";
import { createApiClient } from "./shared/api/trpc";
import {
  type PageDetails,
  type RenderReport,
  RenderReportContext,
} from "./shared/page/render-report";

export { themeScript } from "./features/shell/theme-script";

export const guides = indexGuides(articleIndex);

/** Requests never leave the process, so any origin will do. */
const ORIGIN = "http://localhost";

/** For a page that failed before it could describe itself. */
const NO_DETAILS: PageDetails = { title: "Flights", description: "", status: 500 };

/** The date in the last time zone to reach it, so that no visitor's today counts as past. */
function earliestToday(): PlainDate {
  return new Date(Date.now() - 12 * HOUR_MS).toISOString().slice(0, 10);
}

/** Whatever fails here is left out of the page, and the browser asks for it again. */
async function prefetch(url: URL, today: PlainDate, api: PageRequest["api"]): Promise<void> {
  const { page, params } = findPage(asRouted(url.pathname));
  await Promise.all([
    api.site.info.prefetch(),
    api.links.tracked.prefetch(),
    api.awards.transfers.prefetch(),
    page?.prefetch?.({ api, params, query: url.search, today }),
  ]);
}

/** Decoded as the router decodes it, or a page would ask for a query that was not prefetched. */
function asRouted(path: string): string {
  try {
    return decodeURI(path);
  } catch {
    return path;
  }
}

function findPage(path: string): { page?: PageRoute; params: PageRequest["params"] } {
  for (const page of PAGES) {
    const [matches, params] = matchRoute(parse, page.path, path);
    if (matches) return { page, params };
  }
  return { params: {} };
}

function metOutage(queryClient: QueryClient): boolean {
  const queries = queryClient.getQueryCache().getAll();
  return queries.some(({ state }) => refusalOf(state.error)?.code === "SERVICE_UNAVAILABLE");
}

function redirectTo(address: string): Rendered {
  const { pathname, search, hash } = new URL(address, ORIGIN);
  return { status: 301, body: "", headers: { location: pathname + search + hash } };
}

export async function render(request: RenderRequest): Promise<Rendered> {
  const { publicUrl } = request;
  const url = new URL(request.url);
  const today = earliestToday();
  const client = createApiClient(ORIGIN, request.fetch);
  const queryClient = createQueryClient();
  queryClient.setQueryDefaults([], { retry: false });
  const api = createTRPCQueryUtils({ client, queryClient });

  const file = SITE_FILES[url.pathname];
  if (file) {
    const origin = publicUrl ?? url.origin;
    const body = await file.write({ api, origin, crawlers: request.crawlers });
    // A file that repeats the visitor's Host header is for that visitor alone.
    const caching = publicUrl ? "public, max-age=3600" : "no-store";
    const headers = {
      "content-type": `${file.mediaType}; charset=utf-8`,
      "cache-control": caching,
    };
    return { status: 200, body, headers };
  }

  await prefetch(url, today, api);
  const report: RenderReport = { pageFiles: new Set() };
  const routing: { redirectTo?: string } = {};
  const { prelude } = await prerender(
    <RenderReportContext value={report}>
      <Router ssrPath={url.pathname} ssrSearch={url.search} ssrContext={routing}>
        <App api={client} queryClient={queryClient} renderedOn={today} />
      </Router>
    </RenderReportContext>,
    // Otherwise React moves a large page out of line, behind an inline script.
    { progressiveChunkSize: Number.POSITIVE_INFINITY },
  );
  if (routing.redirectTo) return redirectTo(routing.redirectTo);

  const { details = NO_DETAILS, trail, pageFiles } = report;
  const noIndex = details.noIndex || request.crawlers === "none";
  const body = fillDocument(template, manifest, {
    head: writeHead({
      details: { ...details, noIndex },
      trail,
      path: url.pathname,
      publicUrl,
    }),
    body: await new Response(prelude).text(),
    state: { renderedOn: today, pageFiles: [...pageFiles], queries: dehydrate(queryClient) },
    // Results, accounts and the like, which are kept from search engines, are drawn in the browser.
    needsScripts: Boolean(details.noIndex),
  });
  // A crawler comes back after a 503, but may drop a page that keeps failing otherwise.
  if (details.status === 500 && metOutage(queryClient)) {
    return { status: 503, body, headers: { "retry-after": "10" } };
  }
  return { status: details.status ?? 200, body };
}
