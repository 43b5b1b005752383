import { setImmediate } from "node:timers/promises";
import type { Caller } from "@flights/api/context";
import type { Guide } from "@flights/core/assistant/guide";
import type { Rendered, RenderRequest } from "@flights/web/render";
import { bulkhead, isBulkheadRejectedError } from "cockatiel";
import type { Logger } from "pino";
import type { Settings } from "../settings";
import type { AnswerApi } from "./api";
import { plainPage } from "./plain-page";
import { unavailable } from "./unavailable";

/** The web app, as built. */
export interface Site {
  render(request: RenderRequest): Promise<Rendered>;
  themeScript: string;
  guides?: Guide[];
  /** The files that browsers fetch. */
  clientFolder: string;
}

const RENDERING_AT_ONCE = 2;
const MOST_WAITING = 100;
const MOST_SEARCH_PAGES = 128;

const FAILED: Rendered = { status: 500, body: plainPage("Something went wrong") };

const PAGE_HEADERS = {
  "content-type": "text/html; charset=utf-8",
  // A page names the current build's assets, so a stored copy must not outlive an upgrade.
  "cache-control": "no-cache",
};

function respond({ status, body, headers }: Rendered): Response {
  return new Response(body, { status, headers: { ...PAGE_HEADERS, ...headers } });
}

export type AnswerPage = (request: Request, caller: Caller) => Promise<Response>;

export interface PagesOptions {
  site: Site;
  answerApi: AnswerApi;
  settings: Pick<Settings, "PUBLIC_URL" | "CRAWLERS">;
  logger: Logger;
}

export function createPages({ site, answerApi, settings, logger }: PagesOptions): AnswerPage {
  const queue = bulkhead(RENDERING_AT_ONCE, MOST_WAITING);
  const searchPages = bulkhead(MOST_SEARCH_PAGES);

  /** A crawler's hundreds of pages take turns, and whatever else has arrived runs between them. */
  function renderInTurn(request: RenderRequest): Promise<Rendered> {
    return queue.execute(async () => {
      await setImmediate();
      return site.render(request);
    });
  }

  async function render({ url }: Request, caller: Caller): Promise<Response> {
    const path = new URL(url).pathname;
    const request: RenderRequest = {
      url,
      publicUrl: settings.PUBLIC_URL,
      crawlers: settings.CRAWLERS,
      fetch: (apiRequest) => answerApi(apiRequest, caller),
    };
    try {
      // Searches live at the root, and wait for no one.
      return respond(
        await (path === "/"
          ? searchPages.execute(() => site.render(request))
          : renderInTurn(request)),
      );
    } catch (err) {
      if (isBulkheadRejectedError(err)) return unavailable(path, "busy");
      logger.error({ err, path }, "page failed to render");
      return respond(FAILED);
    }
  }

  return render;
}
