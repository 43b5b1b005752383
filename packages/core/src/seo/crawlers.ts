/** These gather text to train a model or to answer with one. */
export const AI_CRAWLERS = [
  "Amazonbot",
  "Bytespider",
  "CCBot",
  "ChatGPT-User",
  "Claude-SearchBot",
  "Claude-User",
  "ClaudeBot",
  "DuckAssistBot",
  "GPTBot",
  "meta-externalagent",
  "MistralAI-User",
  "OAI-SearchBot",
  "Perplexity-User",
  "PerplexityBot",
];

/** As each names itself in its user agent. */
const KNOWN = [
  ...AI_CRAWLERS,
  "AhrefsBot",
  "Applebot",
  "Baiduspider",
  "Bingbot",
  "DuckDuckBot",
  "facebookexternalhit",
  "Googlebot",
  "SemrushBot",
  "YandexBot",
];

const NAMES = new Map(KNOWN.map((name) => [name.toLowerCase(), name]));
const KNOWN_PATTERN = new RegExp(KNOWN.join("|"), "i");
/** Cubot makes phones. */
const ANY_PATTERN = /(?<!cu)bot\b|crawler|spider/i;

/** One of a fixed set of names, so that a made-up user agent cannot add to what is stored. */
export function crawlerOf(userAgent: string): string | null {
  const known = KNOWN_PATTERN.exec(userAgent)?.[0].toLowerCase();
  return NAMES.get(known ?? "") ?? (ANY_PATTERN.test(userAgent) ? "Other crawlers" : null);
}
