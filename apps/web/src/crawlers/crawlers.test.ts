import { expect, test } from "bun:test";
import { faqData } from "../shared/page/structured-data";
import { writeHead } from "./head";
import { writeRobots } from "./robots";
import { writeSitemap } from "./sitemap";

const head = (details, publicUrl) =>
  writeHead({
    details: { title: "", description: "", ...details },
    path: "/faq",
    publicUrl,
  });

test("text stays text in a page's details and its structured data", () => {
  const text = '"></title></script><!--<b>';
  const structuredData = [faqData([{ question: text, answer: "/ is not an address here" }])];
  const html = head({ title: text, description: text, structuredData }, "https://flights.example");
  expect(html).not.toMatch(/<b>|<!--/);
  const [, json] = /ld\+json">(.*?)<\/script>/.exec(html);
  expect(JSON.parse(json)["@graph"][1].mainEntity).toMatchObject([
    { name: text, acceptedAnswer: { text: "/ is not an address here" } },
  ]);
});

test("without a public address, a page claims none", () => {
  expect(head({})).not.toMatch(/canonical|og:url/);
});

test("a page that failed for now is neither described nor taken out of the index", () => {
  expect(head({ status: 503 }, "https://flights.example")).not.toMatch(
    /canonical|noindex|ld\+json/,
  );
});

test.each([
  ["all", []],
  ["search", expect.arrayContaining(["GPTBot", "ClaudeBot", "Google-Extended"])],
  ["none", ["*"]],
])("with CRAWLERS=%s, robots.txt refuses whom it should", (crawlers, expected) => {
  const refused = writeRobots(crawlers, "")
    .split("\n\n")
    .filter((group) => /^Disallow: \/$/m.test(group))
    .flatMap((group) => [...group.matchAll(/User-agent: (.*)/g)].map(([, agent]) => agent));
  expect(refused).toEqual(expected);
  expect(refused.includes("*")).toBe(crawlers === "none");
});

test("the sitemap escapes an address, and dates only the pages whose date is known", () => {
  const pages = [{ path: "/a&b", updated: "2026-12-25" }, { path: "/c" }];
  expect(writeSitemap([{ pages }], "https://flights.example").match(/<url>.*/g)).toEqual([
    "<url><loc>https://flights.example/a&#38;b</loc><lastmod>2026-12-25</lastmod></url>",
    "<url><loc>https://flights.example/c</loc></url>",
  ]);
});
