import { afterAll, beforeAll, describe, expect, test } from "bun:test";
import { auditSite, readSite } from "@flights/api/seo/audit";
import { readPage } from "@flights/api/seo/read-page";
import { FAKE_SERPAPI_KEY, startFakeSerpApi } from "@flights/testkit/fake-serpapi";
import { freePort } from "../scripts/lib/free-port";
import { startProduct } from "./product";
import { daysFromNow } from "./search-form";
import { UNLISTED_PATHS } from "./site-pages";

const PUBLIC_URL = "https://flights.example";
const RESULTS = `/?from=SYD&to=SIN&date=${daysFromNow(40)}`;
const serpApi = startFakeSerpApi();
/** The server announces its public address, which is not where it listens. */
const port = freePort();
let product;
let site;

const get = (path, headers) =>
  fetch(`http://127.0.0.1:${port}${path}`, { headers, redirect: "manual" });

const read = async (path) => readPage(new URL(PUBLIC_URL + path), await get(path));

beforeAll(async () => {
  const env = { PUBLIC_URL, PORT: port, SERPAPI_URL: serpApi.url, SERPAPI_KEY: FAKE_SERPAPI_KEY };
  product = await startProduct({ seats: true, env });
  site = await readSite({ publicUrl: PUBLIC_URL, open: ({ pathname }) => get(pathname) });
}, 120_000);
afterAll(() => Promise.all([product.stop(), serpApi.stop()]));

describe("every public page", () => {
  test("passes the audit that admins are shown", () => {
    expect(site.listed).toContain("/");
    const { pages, linksUnchecked } = auditSite(site);
    const found = pages.flatMap(({ path, problems }) => problems.map((it) => ({ path, ...it })));
    expect(found).toEqual([]);
    expect(linksUnchecked).toBe(0);
  });

  test("has a social card, whose picture is a PNG of 1200 by 630", async () => {
    for (const { path, title, canonical, meta } of site.pages) {
      const card = {
        "og:title": title,
        "og:url": canonical,
        "twitter:card": "summary_large_image",
      };
      expect(meta, path).toMatchObject(card);
    }
    for (const image of new Set(site.pages.map(({ meta }) => meta["og:image"]))) {
      const png = Buffer.from(await (await get(image.slice(PUBLIC_URL.length))).bytes());
      const header = [png.toString("ascii", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)];
      expect(header).toEqual(["PNG", 1200, 630]);
    }
  });
});

test("rendering calls no provider, even for a search", async () => {
  const query = `?from=SYD&to=SIN&date=${daysFromNow(40)}`;
  await Promise.all([...site.pages.map(({ path }) => read(path + query)), get("/llms.txt")]);
  expect([product.kiwi.calls, product.seatsAero.calls, serpApi.calls]).toEqual([[], [], []]);
}, 60_000);

test.each([
  RESULTS,
  ...UNLISTED_PATHS,
  "/account",
  "/alerts/manage",
  "/admin/monitoring",
  "/seo-dashboard",
])("%s is kept from search engines", async (path) => {
  const { meta, canonical, structuredData } = await read(path);
  expect([meta.robots, canonical, structuredData]).toEqual(["noindex", undefined, ""]);
});

test.each([
  "/nowhere",
  "/rewards/programs/flying-blue",
  "/rewards/alliances/skyteam",
  "/routes/sydney-atlantis",
  "/airports/atlantis-zzz",
  "/blog/unwritten",
  "/airports/caf%C3%A9",
  "/routes/100%25",
  "/two%0Alines",
])("%s is a real 404", async (path) => {
  const { status, meta } = await read(path);
  expect([status, meta.robots]).toEqual([404, "noindex"]);
});

test("a page's address ignores capitals, a closing slash, the query and the Host header", async () => {
  const html = await (await get("/Rewards/?utm_source=x", { host: "other.example" })).text();
  expect(html).toContain(`rel="canonical" href="${PUBLIC_URL}/rewards"`);
  expect(html).not.toContain("other.example");
});

test("a page that redirects answers 301", async () => {
  const { status, headers } = await get("/admin");
  expect([status, headers.get("location")]).toEqual([301, expect.stringMatching(/^\/admin\/\w/)]);
});

test.each([
  ["/routes/sydney-noum%C3%A9a", "/routes/sydney-noumea"],
  ["/routes/sydney%20melbourne", "/routes/sydney-melbourne"],
])("%s leads to %s", async (path, location) => {
  const { status, headers } = await get(path);
  expect([status, headers.get("location")]).toEqual([301, location]);
});

test("robots.txt names the sitemap, and llms.txt names only its pages", async () => {
  expect(await (await get("/robots.txt")).text()).toContain(`Sitemap: ${PUBLIC_URL}/sitemap.xml`);
  const llms = await (await get("/llms.txt")).text();
  const named = [...llms.matchAll(/\]\(https:\/\/flights\.example(.*?)\)/g)].map(
    ([, path]) => path,
  );
  expect(named).toContain("/rewards");
  expect(named.filter((path) => !site.listed.includes(path))).toEqual(["/sitemap.xml"]);
});
