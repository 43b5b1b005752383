import { escapeMarkup } from "../escape-markup";
import { BLOG } from "../features/blog/blog";
import type { PageDetails, PageLink, SocialImage } from "../shared/page/render-report";
import { type StructuredData, toJsonLd } from "../shared/page/structured-data";

const SITE_NAME = "Flights";
const SITE_CARD: SocialImage = {
  src: "/social-card.png",
  alt: "Cash or points? Know before you book. A globe shows routes out of Sydney.",
};

export interface HeadParts {
  details: PageDetails;
  trail: PageLink[] | undefined;
  /** The path that the page was asked for by. */
  path: string;
  /** Without it, the page names no address as its own: a wrong one would be worse than none. */
  publicUrl: string | undefined;
}

function tag(name: "meta" | "link", attributes: Record<string, string>): string {
  const pairs = Object.entries(attributes).map(([key, text]) => `${key}="${escapeMarkup(text)}"`);
  return `<${name} ${pairs.join(" ")}>`;
}

/** The router forgives capitals and a closing slash, but they make no new page. */
function canonicalPathOf({ details, path }: HeadParts): string {
  return details.canonicalPath ?? (path.toLowerCase().replace(/\/$/, "") || "/");
}

function socialCard({ details, publicUrl = "" }: HeadParts): string[] {
  const { title, description, image = SITE_CARD, structuredData } = details;
  const isArticle = structuredData?.some((thing) => thing["@type"] === "Article");
  const openGraph = {
    type: isArticle ? "article" : "website",
    site_name: SITE_NAME,
    locale: "en_AU",
    title,
    description,
    image: publicUrl + image.src,
    "image:width": "1200",
    "image:height": "630",
    "image:alt": image.alt,
  };
  return [
    ...Object.entries(openGraph).map(([name, content]) =>
      tag("meta", { property: `og:${name}`, content }),
    ),
    // X reads the rest from Open Graph.
    tag("meta", { name: "twitter:card", content: "summary_large_image" }),
  ];
}

function breadcrumbData(trail: PageLink[], url: string): StructuredData {
  return {
    "@type": "BreadcrumbList",
    itemListElement: [{ href: "/", label: SITE_NAME }, ...trail].map(({ href, label }, index) => ({
      "@type": "ListItem",
      position: index + 1,
      name: label,
      item: index === trail.length ? url : href,
    })),
  };
}

function describePage({ details, trail }: HeadParts, url: string): StructuredData[] {
  const { title, description, image = SITE_CARD, structuredData = [] } = details;
  const identity =
    url === "/" ? { "@type": "WebSite", name: SITE_NAME } : { "@type": "WebPage", name: title };
  return [
    { ...identity, description, url, inLanguage: "en-AU" },
    ...(trail ? [breadcrumbData(trail, url)] : []),
    ...structuredData.map((thing) =>
      thing["@type"] === "Article" ? { image: image.src, ...thing } : thing,
    ),
  ];
}

function forSearchEngines(parts: HeadParts): string[] {
  const { details, publicUrl } = parts;
  const { status = 200, noIndex } = details;
  if (noIndex || status === 404) return [tag("meta", { name: "robots", content: "noindex" })];
  // A passing failure must not take the page out of an index.
  if (status !== 200) return [];

  const path = canonicalPathOf(parts);
  const json = toJsonLd(describePage(parts, path), publicUrl);
  const data = `<script type="application/ld+json">${json}</script>`;
  if (!publicUrl) return [data];
  return [
    tag("link", { rel: "canonical", href: publicUrl + path }),
    tag("meta", { property: "og:url", content: publicUrl + path }),
    data,
  ];
}

/** All that a page says about itself to browsers, search engines and social sites. */
export function writeHead(parts: HeadParts): string {
  const { details } = parts;
  return [
    `<title>${escapeMarkup(details.title)}</title>`,
    tag("meta", { name: "description", content: details.description }),
    ...socialCard(parts),
    ...forSearchEngines(parts),
    tag("link", {
      rel: "alternate",
      type: "application/atom+xml",
      title: SITE_NAME,
      href: BLOG.feed,
    }),
  ].join("");
}
