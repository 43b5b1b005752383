import { afterAll, beforeAll, beforeEach, expect, setDefaultTimeout, test } from "bun:test";
import { startTestSite } from "../auth/test-site";
import { describeOnDatabases } from "../test-suite";

setDefaultTimeout(60_000);

const PRICES = {
  singleCents: 8950,
  quotedFor: "=Japan, 14 days, aged 35",
  priceSource: "Its own quote page",
  quotedOn: "2026-12-01",
};
const RATING = { rating: 4.3, ratingSource: "A review site", ratedOn: "2026-11-30" };

describeOnDatabases("insurers' figures", (database) => {
  let site;
  let admin;
  beforeAll(async () => {
    site = startTestSite(database.db);
    const { browser, id } = await site.signUp();
    await database.client`update users set role = 'admin' where id = ${id}`;
    admin = browser;
  });
  beforeEach(async () => {
    await database.client`delete from insurer_figures`;
    await database.client`delete from audit_log`;
  });
  afterAll(() => site[Symbol.asyncDispose]());

  const shown = () => site.browser().query("insurers.figures");
  const save = (figures) => admin.mutate("admin.insurers.save", { insurer: "Tick", ...figures });
  const load = (csv) =>
    admin.mutate("admin.insurers.import", { file: Buffer.from(csv).toString("base64") });

  test("are saved, replaced and deleted, and each change is logged", async () => {
    expect(await shown()).toEqual([]);
    await save({ insurer: " covermore ", ...PRICES });
    expect(await shown()).toMatchObject([{ insurer: "Cover-More", ...PRICES, rating: null }]);
    await save({ insurer: "Cover-More", ...RATING });
    expect(await shown()).toMatchObject([{ singleCents: null, ...RATING }]);

    const remove = () => admin.mutate("admin.insurers.delete", { insurer: "Cover-More" });
    await remove();
    expect(await shown()).toEqual([]);
    expect((await remove()).error.code).toBe("NOT_FOUND");
    const log = await database.client`select action from audit_log order by action`;
    expect(log.map(({ action }) => action)).toEqual([
      "insurer.delete",
      "insurer.save",
      "insurer.save",
    ]);
  });

  test.each([
    [{}, "singleCents: Give a price or a rating"],
    [{ ...PRICES, insurer: "Acme" }, "insurer: Use one of 1Cover"],
    [{ ...PRICES, singleCents: 0 }, "singleCents: Use a price from $1"],
    [{ ...PRICES, quotedFor: " " }, "quotedFor: Say what trip"],
    [{ ...PRICES, priceSource: null }, "priceSource: Say where"],
    [{ ...PRICES, quotedOn: null }, "quotedOn: Give the day"],
    [{ ...PRICES, quotedOn: "2099-01-01" }, "quotedOn: Use today or an earlier day"],
    [{ ...PRICES, rating: 0 }, "ratingSource: Say whose"],
    [{ ...RATING, rating: 8.7 }, "rating: Use a rating from 0 to 5"],
    [{ ...RATING, ratedOn: "0000-01-01" }, "ratedOn: Use a date from 2000 on"],
  ])("refuse %j", async (figures, message) => {
    expect((await save(figures)).error.message).toContain(message);
    expect(await shown()).toEqual([]);
  });

  test("come back from their own CSV as they were", async () => {
    await save({ ...PRICES, ...RATING });
    await save({ insurer: "nib", ...RATING });
    const before = await shown();
    const { csv } = await admin.query("admin.insurers.export");
    expect(await load(csv)).toEqual({ added: 0, changed: 0, unchanged: 2 });
    await database.client`delete from insurer_figures`;
    expect(await load(csv)).toEqual({ added: 2, changed: 0, unchanged: 0 });
    expect(await shown()).toEqual(before);
  });

  test("are not imported at all if one row lacks its source", async () => {
    const csv =
      "Insurer;Rating;Rating source;Rated on\nzoom;4,5;Reviews;1/12/2026\nnib;4;;13/12/2026";
    expect((await load(csv)).error.message).toContain("Row 3: rating_source: Say whose");
    expect(await shown()).toEqual([]);
  });
});
