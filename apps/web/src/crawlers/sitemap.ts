import { escapeMarkup } from "../escape-markup";
import type { Listing } from "./listed-pages";

export function writeSitemap(listings: Listing[], origin: string): string {
  const entries = listings
    .flatMap(({ pages }) => pages)
    .map(({ path, updated }) => {
      const changed = updated ? `<lastmod>${updated}</lastmod>` : "";
      return `<url><loc>${escapeMarkup(origin + path)}</loc>${changed}</url>`;
    });
  return `<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
${entries.join("\n")}
</urlset>
`;
}
