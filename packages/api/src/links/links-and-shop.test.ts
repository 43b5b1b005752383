import { afterAll, beforeAll, expect, setDefaultTimeout, test } from "bun:test";
import { startTestSite } from "../auth/test-site";
import { describeOnDatabases } from "../test-suite";
import { linkSchema } from "./schemas";

setDefaultTimeout(60_000);

const SITE = "https://air.example/";

describeOnDatabases("links and the shop", (database) => {
  let site;
  let admin;
  beforeAll(async () => {
    site = startTestSite(database.db);
    const { browser, id } = await site.signUp();
    await database.client`update users set role = 'admin' where id = ${id}`;
    admin = browser;
  });
  afterAll(async () => {
    await site.services.links.settled();
    await site[Symbol.asyncDispose]();
  });

  const upload = (list, csv) =>
    admin.mutate(`admin.${list}.import`, { file: Buffer.from(csv).toString("base64") });
  const download = async (list) => (await admin.query(`admin.${list}.export`)).csv;
  const add = (link) => admin.mutate("admin.links.create", { destinationUrl: SITE, ...link });
  const change = (link) => admin.mutate("admin.links.update", { destinationUrl: SITE, ...link });
  async function go(path, init) {
    const request = new Request(`http://flights.test/go/${path}`, init);
    return (await site.services.links.follow(request))?.headers.get("location");
  }

  test("a link leads only to its destination, and only real clicks count", async () => {
    await add({ code: " Plain ", destinationUrl: "air.example" });
    expect([await go("plain/"), await go("PLAIN?to=https://other.example")]).toEqual([SITE, SITE]);
    expect(await go("plain", { method: "HEAD" })).toBe(SITE);
    expect(await go("plain", { headers: { "sec-purpose": "prefetch;prerender" } })).toBe(SITE);
    await site.services.links.settled();

    await change({ code: "plain", isActive: false });
    expect([await go("plain"), await go("unknown")]).toEqual([undefined, undefined]);
    expect(await site.query("links.tracked")).toEqual([]);
    expect(await admin.query("admin.links.list")).toMatchObject([{ code: "plain", clicks: 2 }]);
  });

  test("a link that is down uses its highest active fallback", async () => {
    const link = { code: "book", affiliateUrl: `${SITE}?aid=1`, keepsSearch: true };
    await add(link);
    const fallback = (name, priority, isActive) => ({
      code: "book",
      fallbackUrl: `https://${name}.example/`,
      priority,
      isActive,
    });
    await change({ ...link, isDown: true });
    expect(await go("book")).toBe(`${SITE}?aid=1`);
    for (const each of [fallback("low", 1), fallback("high", 5), fallback("off", 9, false)]) {
      await admin.mutate("admin.fallbacks.save", each);
    }
    expect(await go("book?to=DPS")).toBe("https://high.example/");
    await admin.mutate("admin.fallbacks.delete", fallback("high"));
    expect(await go("book")).toBe("https://low.example/");

    await change(link);
    expect(await go("book?to=DPS&aid=2")).toBe(`${SITE}?aid=1&to=DPS`);
    expect(await site.query("links.tracked")).toMatchObject([{ code: "book", isAffiliate: true }]);
  });

  test.each([
    [{ code: "plain" }, "code: Another link has that code"],
    [{ dealId: "SEEN-syd-mel-economy" }, "dealId: Use a deal's id"],
    [{ code: "a/b" }, "code: Use up to 40 letters"],
    [{ destinationUrl: "javascript:alert(1)" }, "destinationUrl: Use a web address"],
    [{ destinationUrl: `${SITE}${"é".repeat(500)}` }, "destinationUrl: Use a shorter address"],
    [{ affiliateUrl: "ftp://air.example/" }, "affiliateUrl: Use a web address"],
    [{ affiliateUrl: "other.example", keepsSearch: true }, "affiliateUrl: To keep searches"],
  ])("refuses bad link %#", async (link, problem) => {
    expect((await add({ code: "new", ...link })).error.message).toStartWith(problem);
  });

  test("a link can be for any deal on show", async () => {
    const { deals } = await site.query("fares.list", { limit: 200 });
    const ids = [...deals.map(({ id }) => id), "seen-SYD-MEL-premium_economy", crypto.randomUUID()];
    expect(deals).not.toBeEmpty();
    const isRefused = (dealId) => !linkSchema.shape.dealId.safeParse(dealId).success;
    expect(ids.filter(isRefused)).toEqual([]);
  });

  test("the shop shows its visible items, and an item can be renamed", async () => {
    const item = { name: "Pillow", url: SITE, priceCents: 2495, priceSeenOn: "2026-12-01" };
    await admin.mutate("admin.shop.save", item);
    await admin.mutate("admin.shop.save", { name: "Hidden", url: SITE, isShown: false });
    const clash = await admin.mutate("admin.shop.save", { ...item, name: "hidden" });
    expect(clash.error.message).toBe("name: Another item has that name");
    await admin.mutate("admin.shop.save", { ...item, name: "Neck pillow", replacing: "Pillow" });
    expect(await site.query("shop.items")).toMatchObject([{ ...item, name: "Neck pillow" }]);
  });

  test("an export runs no formula, and imports back unchanged", async () => {
    for (const name of ["=1+1", "'=1+1", "@sum", '-2; "ü", x']) {
      await admin.mutate("admin.shop.save", { name, url: SITE });
    }
    expect(await download("shop")).not.toMatch(/^"?[=@-]/m);
    const { paging } = await admin.query("admin.log");
    for (const [list, unchanged] of Object.entries({ shop: 6, links: 2, fallbacks: 2 })) {
      expect(await upload(list, await download(list))).toEqual({ added: 0, changed: 0, unchanged });
    }
    expect((await admin.query("admin.log")).paging).toEqual(paging);
  });

  test("an import keeps columns that it lacks, is logged, and changes nothing twice", async () => {
    const csv = "Name;URL;Shown\nneck PILLOW;new.example;no\nMask;air.example;\n";
    expect(await upload("shop", csv)).toEqual({ added: 1, changed: 1, unchanged: 0 });
    expect(await upload("shop", csv)).toEqual({ added: 0, changed: 0, unchanged: 2 });
    expect(await download("shop")).toContain("neck PILLOW,,,https://new.example/,24.95,2026-12-01");
    const [entry] = (await admin.query("admin.log")).entries;
    expect(entry).toMatchObject({ target: "shop items", detail: "1 added, 1 changed" });
    expect(await upload("shop", "name,shown\nMask,no")).toMatchObject({ changed: 1 });
  });

  const ITEMS = "name,url,price,price_seen_on\nGood,air.example,$5,13/12/26\n";
  const MANY = Array.from({ length: 201 }, (_, index) => `c${index},air.example`).join("\n");
  test.each([
    ["shop", `${ITEMS}Bad,air.example,5,`, "Row 3: price_seen_on: A price needs the day"],
    ["shop", `${ITEMS}Bad,air.example,5,1 Dec`, 'Row 3: price_seen_on is "1 Dec"'],
    ["shop", `${ITEMS}Bad,air.example,5,2099-01-01`, "Row 3: price_seen_on: Use today or"],
    ["shop", `${ITEMS}Bad,air.example,1.234,13/12/26`, 'Row 3: price is "1.234"'],
    ["shop", `${ITEMS}GOOD,air.example,,`, "Row 3: row 2 has the same name"],
    ["links", "code,destination_url,down\nx,air.example,maybe", 'Row 2: down is "maybe"'],
    ["links", "code\nx", "Row 2: destination_url: Use a web address"],
    ["links", "destination_url\nair.example", "Row 1: the header has no column named code."],
    ["links", `code,destination_url\n${MANY}`, "Row 200: there can be at most 200 links"],
    ["fallbacks", "code,fallback_url\nnone,air.example", "Row 2: code: No link has the code none"],
  ])("a bad row refuses the whole file of %s (%#)", async (list, csv, problem) => {
    const before = await download(list);
    expect((await upload(list, csv)).error.message).toStartWith(`file: ${problem}`);
    expect(await download(list)).toBe(before);
  });
});
