import { cards } from "virtual:articles";
import { BLOG } from "../features/blog/blog";
import type { Crawlers } from "../render-contract";
import type { PageRequest } from "../routes/page-route";
import { writeFeed } from "./feed";
import { listPages } from "./listed-pages";
import { writeLlmsText } from "./llms";
import { writeRobots } from "./robots";
import { writeSitemap } from "./sitemap";

interface FileRequest {
  api: PageRequest["api"];
  /** Such as `https://flights.example.com`, for addresses that must be whole. */
  origin: string;
  crawlers: Crawlers;
}

interface SiteFile {
  mediaType: string;
  write: (request: FileRequest) => string | Promise<string>;
}

/** The replies that are not pages, by path. */
export const SITE_FILES: Partial<Record<string, SiteFile>> = {
  "/robots.txt": {
    mediaType: "text/plain",
    write: ({ crawlers, origin }) => writeRobots(crawlers, origin),
  },
  "/sitemap.xml": {
    mediaType: "application/xml",
    write: async ({ api, origin }) => writeSitemap(await listPages(api), origin),
  },
  "/llms.txt": {
    mediaType: "text/plain",
    write: async ({ api, origin }) => writeLlmsText(await listPages(api), origin),
  },
  [BLOG.feed]: {
    mediaType: "application/atom+xml",
    write: ({ origin }) => writeFeed(cards, origin),
  },
};
