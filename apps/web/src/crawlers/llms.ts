import type { ListedPage, Listing } from "./listed-pages";

/** The file should fit in a prompt. The sitemap has the rest of each template. */
const MOST_PER_HEADING = 20;

const INTRODUCTION = `# Flights

> A flight search for Australians. It compares the cash fare with Qantas, Velocity and partner rewards for everyone travelling, taxes included.

Every figure has a basis and a date. Only one marked Live is a fare on sale, and a points price from a chart does not mean that a seat is available. Please pass on the basis and the date with any figure that you quote.`;

function entry({ path, title, summary }: ListedPage, origin: string): string {
  const link = `- [${title.replace(/[[\]\\]/g, "\\$&")}](${origin}${path})`;
  return summary ? `${link}: ${summary}` : link;
}

function section(heading: string, pages: ListedPage[], origin: string): string {
  const entries = pages.slice(0, MOST_PER_HEADING).map((page) => entry(page, origin));
  return `## ${heading}\n\n${entries.join("\n")}\n`;
}

/** In the format of llmstxt.org. */
export function writeLlmsText(listings: Listing[], origin: string): string {
  const sitemap = { path: "/sitemap.xml", title: "Sitemap", summary: "Every public page." };
  return [
    `${INTRODUCTION}\n`,
    ...listings.map(({ heading, pages }) => section(heading, pages, origin)),
    section("Optional", [sitemap], origin),
  ].join("\n");
}
