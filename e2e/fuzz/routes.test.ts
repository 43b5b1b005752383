import { afterAll, beforeAll, expect, setDefaultTimeout, test } from "bun:test";
import { createUnsubscribing } from "@flights/api/delivery/unsubscribe";
import { testDatabases } from "@flights/db/testing";
import * as fc from "fast-check";
import { damagedJson, damagedText } from "./damage";
import { call, problemsWith } from "./fuzz-procedure";
import { startInstall } from "./install";
import { collectFaults, drawFor, runs, TIMEOUT_MS } from "./runs";
import { SHEETS } from "./samples";

setDefaultTimeout(TIMEOUT_MS);

let install;
let cookie;
beforeAll(async () => {
  install = await startInstall(testDatabases().at(-1).open);
  ({ cookie } = await install.signIn("admin"));
  const file = JSON.stringify({ file: btoa(SHEETS.links) });
  await call(install.url, { path: "admin.links.import", type: "mutation" }, file, cookie);
});
afterAll(() => install[Symbol.asyncDispose]());

/** Sends requests to the install alone, and gives every status that it answered with. */
async function fuzz(name, count, requests) {
  const draw = drawFor(name);
  const faults = collectFaults();
  const statuses = new Set();
  for (let run = 0; run < runs(count); run++) {
    const { path, change = "", ...init } = await draw(requests);
    const response = await fetch(`${install.url}/${path.slice(1)}`, init);
    await response.arrayBuffer();
    statuses.add(response.status);
    const problems = [...problemsWith(response), ...(await install.takeErrors())];
    faults.add(problems, `${path} ${change}`);
  }
  expect(faults.list()).toEqual([]);
  return [...statuses];
}

const MOST_CHARS = 4000;
const escaped = (text) =>
  text.slice(0, MOST_CHARS).replace(/[^\w%.~-]/gu, (it) => encodeURIComponent(it.toWellFormed()));

/** The address with one segment or one value damaged. */
function damagedAddress(address) {
  const parts = [...address.matchAll(/(?<=[/=])[^/?&=]+/g)];
  return fc
    .constantFrom(...parts)
    .chain(({ 0: old, index }) =>
      damagedText(old).map(
        (text) => address.slice(0, index) + escaped(text) + address.slice(index + old.length),
      ),
    );
}

const SEARCH = "from=SYD&to=LHR&date=2027-03-10&return=2027-03-20&adults=2&cabin=business";
/** Names that pages read from their query strings. */
const QUERY = `${SEARCH}&ages=7&error=sso_expired&fare=1&leg=1&next=a&panel=a&place=SYD&rooms=2&sort=a`;

test("a damaged address of any kind of page is shown or not found", async () => {
  const sitemap = await (await fetch(`${install.url}/sitemap.xml`)).text();
  const paths = [...sitemap.matchAll(/<loc>https?:\/\/[^/]+(.*?)<\/loc>/g)].map(([, path]) => path);
  const kinds = Map.groupBy(paths, (path) => path.replace(/^(\/(?!rewards).+)\/.+/, "$1/*"));
  const pages = [...[...kinds.values()].map(([path]) => path), "/auth", "/newsletter/confirm"];
  expect(pages.length).toBeGreaterThan(15);
  const addresses = fc.oneof(
    damagedAddress(`/?${SEARCH}`),
    fc.constantFrom(...pages).chain((page) => damagedAddress(`${page}?${QUERY}`)),
    fc.constantFrom(...pages.filter((page) => page !== "/")).chain(damagedAddress),
  );
  const statuses = await fuzz("pages", 40, fc.record({ path: addresses }));
  expect(statuses).toContainValues([200, 404]);
});

test("links, sign-on, unsubscribing and files answer any address and method", async () => {
  const ticket = { list: "alert", subjectId: crypto.randomUUID(), address: "a@b.au", page: "/" };
  const unsubscribe = await createUnsubscribing(install.services.authKit).unsubscribeUrl(ticket);
  const start = await fetch(`${install.url}/auth/sso/start`);
  const approval = await fetch(start.headers.get("location"));
  const addresses = [
    `/go/sale?${SEARCH}`,
    "/auth/sso/start?next=/alerts&link=1",
    "/assets/index.js",
    "/api/trpc/search.airports,site.info?batch=1&input=%7B%7D",
    ...[unsubscribe, approval.headers.get("location")].map((url) => url.slice(install.url.length)),
  ];
  const requests = fc.record({
    path: fc.constantFrom(...addresses).chain(damagedAddress),
    method: fc.constantFrom("GET", "GET", "GET", "POST", "HEAD", "PUT", "OPTIONS"),
    headers: fc.constant({ cookie: `${cookie}; ${start.headers.getSetCookie()[0].split(";")[0]}` }),
  });
  expect(await fuzz("addresses", 120, requests)).toContainValues([302, 303, 404]);
});

test("a damaged header or cookie is ignored or refused", async () => {
  const [sessionName] = cookie.split("=");
  const usual = [
    ["cookie", cookie],
    ...[sessionName, "flights_alerts", "flights_sso"].map((name) => [
      "cookie",
      `${name}=%00%ED%A0%80`,
    ]),
    ["accept-encoding", "br;q=0.5, gzip, *;q=0"],
    ["accept", "application/jsonl"],
    ["trpc-accept", "application/jsonl"],
    ["content-type", "application/json; charset=utf-8"],
    ["origin", install.url],
    ["user-agent", "Mozilla/5.0 (compatible; Googlebot/2.1)"],
    ["x-forwarded-for", "203.0.113.7"],
    ["if-none-match", '"abc"'],
    ["last-event-id", "1"],
  ];
  const signUp = JSON.stringify({ email: "a@example.com", password: "window seat to Hobart" });
  const targets = fc.constantFrom(
    ...["/robots.txt", "/api/trpc/auth.me", "/api/trpc/alerts.list"].map((path) => ({ path })),
    { path: "/auth/sso/callback?code=1&state=1" },
    { path: "/api/trpc/auth.signUp", method: "POST", body: signUp },
  );
  const requests = fc.tuple(targets, fc.constantFrom(...usual)).chain(([target, [name, value]]) =>
    damagedText(value).map((text) => {
      // No header can carry any other character.
      const sent = text.slice(0, MOST_CHARS).replace(/[^ -~\x80-\xff]/g, "%00");
      const headers = { "content-type": "application/json", [name]: sent };
      return { ...target, headers, change: `${name}: ${sent}` };
    }),
  );
  expect(await fuzz("headers", 100, requests)).toContain(200);
});

test("the assistant's stream answers any body", async () => {
  const body = {
    messages: [
      { role: "assistant", content: "Where to?" },
      { role: "user", parts: [{ type: "text", text: "Sydney to Tokyo in May" }] },
    ],
    context: {
      search: { from: "SYD", to: "HND", departDate: "2027-05-10", adults: 2 },
      timeZone: "Australia/Perth",
      wallet: { balances: { QFF: 100_000 } },
    },
  };
  const headers = { cookie, "content-type": "application/json" };
  const requests = damagedJson(body).map(({ text, change }) => ({
    path: "/api/chat",
    method: "POST",
    headers,
    body: text,
    change,
  }));
  expect(await fuzz("chat", 30, requests)).toContainValues([200, 400]);
});
