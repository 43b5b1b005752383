import { afterAll, beforeAll, expect, test } from "bun:test";
import { createSmartravellerSource } from "@flights/providers/smartraveller/smartraveller-source";
import { sampleDestinations, startFakeSmartraveller } from "@flights/testkit/fake-smartraveller";
import { describeOnDatabases } from "../test-suite";
import { startTestApi, TEST_NOW } from "../testing";

const ROWS = sampleDestinations(TEST_NOW);
const withLevel = (words, which = () => true) =>
  ROWS.map((row) => (which(row) ? { ...row, field_overall_advice_level: words } : row));

describeOnDatabases("travel advice", (database) => {
  let fake;
  const start = (daysLater = 0) =>
    startTestApi({
      db: database.db,
      adviceSource: createSmartravellerSource({ url: fake.url, timing: { retryDelaysMs: [] } }),
      now: () => new Date(TEST_NOW.getTime() + daysLater * 86_400_000),
    });

  async function refreshWith(api, mode) {
    fake.setMode(mode);
    await api.services.advisories.refresh();
  }

  beforeAll(() => {
    fake = startFakeSmartraveller();
  });
  afterAll(() => fake.stop());

  test("with no copy there are entry rules and official links, and no levels", async () => {
    await using api = start();
    await expect(refreshWith(api, { destinations: ROWS.slice(0, 9) })).rejects.toThrow("refused");
    expect(await api.services.advisories.isOverdue()).toBe(true);
    expect(await api.query("advisories.warnings")).toEqual({ copy: null, countries: [] });
    expect(await api.query("advisories.country", { code: " jp" })).toMatchObject({
      copy: null,
      level: null,
      url: "https://www.smartraveller.gov.au/destinations/asia/japan",
      entry: { label: "No visa" },
    });
  });

  test("a fetched copy gives levels, areas and warnings, and answers without the source", async () => {
    await using api = start();
    const destinations = withLevel("No travel advice", ({ title }) => title === "Fiji");
    await refreshWith(api, { destinations });
    const calls = fake.calls.length;

    const { copy, countries } = await api.query("advisories.list");
    expect(copy).toEqual({
      basis: "seen",
      source: "Smartraveller",
      asOf: "2026-12-25",
      isOld: false,
    });
    expect(countries.filter(({ code }) => ["FJ", "ID", "JP"].includes(code))).toMatchObject([
      { name: "Fiji", level: null },
      { name: "Indonesia", level: 2, areaLevel: 3, entry: "Visa on arrival" },
      { name: "Japan", level: 1, areaLevel: null },
    ]);
    const warnings = (await api.query("advisories.warnings")).countries;
    expect(new Set(warnings.map(({ level }) => level))).toEqual(new Set([3, 4]));
    expect(warnings).toContainEqual(expect.objectContaining({ name: "Qatar", level: 3 }));
    expect(await api.services.advisories.isOverdue()).toBe(false);
    expect(fake.calls).toHaveLength(calls);
  });

  test.each([
    ["an outage", "down"],
    ["a web page", "html"],
    ["an empty list", { destinations: [] }],
    ["a shrunken list", { destinations: ROWS.slice(20) }],
    ["levels in new words", { destinations: withLevel("Amber") }],
  ])("after %s the last good copy stays, and says that it is old", async (_, mode) => {
    await using api = start(3);
    await expect(refreshWith(api, mode)).rejects.toThrow();
    expect(await api.query("advisories.country", { code: "AF" })).toMatchObject({
      level: 4,
      copy: { asOf: "2026-12-25", isOld: true },
    });
  });

  test("the next good copy replaces it at once", async () => {
    await using api = start(3);
    expect(await api.services.advisories.isOverdue()).toBe(true);
    await refreshWith(api, { destinations: withLevel("Do not travel") });
    expect(await api.query("advisories.country", { code: "JP" })).toMatchObject({
      level: 4,
      copy: { asOf: "2026-12-28", isOld: false },
    });
  });

  test.each([
    ["country", { code: "Japan" }, "code: must be a two-letter"],
    ["country", { code: "AU" }, "code: AU is not the code of a country abroad"],
    ["find", { query: "x".repeat(81) }, "query: must be 80 characters at most"],
  ])("%s names what is wrong with %j", async (name, input, message) => {
    await using api = start();
    expect((await api.query(`advisories.${name}`, input)).error.message).toContain(message);
  });
});
