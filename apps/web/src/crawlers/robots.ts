import { AI_CRAWLERS } from "@flights/core/seo/crawlers";
import type { Crawlers } from "../render-contract";

/** Apple and Google crawl under their search names, and heed these tokens for AI use. */
const AI_TOKENS = [...AI_CRAWLERS, "Applebot-Extended", "Google-Extended"];

/**
 * Searches have no end and spend the providers' budgets, and a followed link counts as a click.
 * Private pages are not here, since a crawler must fetch one to learn that it is `noindex`.
 */
const CLOSED_PATHS = ["/api/", "/go/", "/?"];

function group(agents: string[], closed: string[]): string {
  return [
    ...agents.map((agent) => `User-agent: ${agent}\n`),
    ...closed.map((path) => `Disallow: ${path}\n`),
  ].join("");
}

export function writeRobots(crawlers: Crawlers, origin: string): string {
  if (crawlers === "none") return group(["*"], ["/"]);
  return [
    ...(crawlers === "search" ? [group(AI_TOKENS, ["/"])] : []),
    group(["*"], CLOSED_PATHS),
    `Sitemap: ${origin}/sitemap.xml\n`,
  ].join("\n");
}
