import { escapeMarkup } from "../escape-markup";
import type { ArticleCard } from "../features/blog/article";
import { BLOG } from "../features/blog/blog";

/** The articles as an Atom feed (RFC 4287). */
export function writeFeed(cards: ArticleCard[], origin: string): string {
  const address = (path: string): string => escapeMarkup(origin + path);
  const entries = cards.map(
    ({ path, title, summary, topic, published, checked }) => `  <entry>
    <id>${address(path)}</id>
    <link href="${address(path)}"/>
    <title>${escapeMarkup(title)}</title>
    <summary>${escapeMarkup(summary)}</summary>
    <category term="${escapeMarkup(topic)}"/>
    <published>${published}T00:00:00Z</published>
    <updated>${checked}T00:00:00Z</updated>
  </entry>`,
  );
  const lastChecked = cards
    .map(({ checked }) => checked)
    .sort()
    .at(-1);
  return `<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="en-AU">
  <id>${address(BLOG.href)}</id>
  <link href="${address(BLOG.href)}"/>
  <link rel="self" type="application/atom+xml" href="${address(BLOG.feed)}"/>
  <title>${escapeMarkup(BLOG.title)}</title>
  <subtitle>${escapeMarkup(BLOG.summary)}</subtitle>
  <author><name>Flights</name></author>
  <updated>${lastChecked}T00:00:00Z</updated>
${entries.join("\n")}
</feed>
`;
}
