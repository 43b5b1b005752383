import { describe, expect, test } from "bun:test";
import { gunzipSync, gzipSync } from "node:zlib";
import { replayPanel } from "@flights/core/backtest/replay-panel";
import { replaySurvey } from "@flights/core/backtest/replay-survey";
import { addDays } from "@flights/core/time/plain-date";
import { readBitreFares } from "@flights/providers/bitre/read-fares";
import { sharedFile } from "@flights/testkit/shared-file";
import { backtestFile } from "./backtest-file";
import { readPanel } from "./read-panel";

const HEADER = "route,departure_date,search_date,price";

/** One departure, quoted on each of the 60 days before it. */
function quotesFile(priceAt) {
  const rows = Array.from(
    { length: 60 },
    (_, day) => `A-B,2026-03-02,${addDays("2026-01-01", day)},${priceAt(60 - day)}`,
  );
  return Buffer.from([HEADER, ...rows].join("\n"));
}

describe("a file of quotes", () => {
  test("is reported beside the baselines, packed or not", async () => {
    const file = quotesFile(() => 100);
    const report = await backtestFile(file, undefined);
    expect(report).toStartWith("Quotes seen from 31 Jan 2026 (1 route)");
    expect(report).toMatch(/Same departure a week earlier +30 +0\.0%/);
    expect(await backtestFile(gzipSync(file), undefined)).toBe(report);
  });

  test("never shows the oracle the fare that it is to estimate", async () => {
    const panel = await readPanel(quotesFile((daysOut) => (daysOut === 1 ? 200 : 100)));
    const { all, weekAhead } = replayPanel(panel, { from: "2026-03-01" }).estimates;
    expect(all.oracle.errorPercent).toBeWithin(48, 51);
    expect(weekAhead.oracle.errorPercent).toBeWithin(45, 51);
  });

  test("credits the advisor with a spike waited out", async () => {
    const panel = await readPanel(quotesFile((daysOut) => (daysOut === 45 ? 200 : 100)));
    const { shoppers, advisor } = replayPanel(panel, { from: "2026-01-11" }).advice;
    expect(shoppers).toBe(49);
    expect(advisor.savingPercent).toBeCloseTo(2);
    expect(advisor.waitersSavingPercent).toBeCloseTo(50);
  });

  test("says when there is nothing to test", async () => {
    expect(
      await backtestFile(
        quotesFile(() => 100),
        "2030-01-01",
      ),
    ).toContain("Nothing to test");
  });

  test.each([
    [
      `${HEADER}\nA-B,02/03/2026,2026-01-01,90`,
      /Row 2: departure_date .* 2026-03-02 or 2026-02-03/,
    ],
    [`${HEADER}\nA-B,2026-02-30,2026-01-01,90`, /Row 2: departure_date/],
    [`${HEADER}\nA-B,2026-01-01,2026-03-02,90`, /Row 2: search_date/],
    [`${HEADER}\nA-B,2026-03-02,2026-01-01,0`, /Row 2: price/],
    ["route,price\nA-B,90", /no column named departure_date/],
    [gzipSync(HEADER).subarray(0, 20), /archive is damaged/],
  ])("is refused with its cause (%#)", async (content, cause) => {
    await expect(backtestFile(Buffer.from(content), undefined)).rejects.toThrow(cause);
  });
});

describe("on real fares", () => {
  const bitre = sharedFile("data/bitre_fares_by_route.csv");
  test.skipIf(!bitre)(
    "BITRE's next month is within 16%, and 75 to 85% in range",
    async () => {
      const { series } = await readBitreFares(await Bun.file(bitre).bytes());
      const { oracle, baselines } = replaySurvey(series, "2023-08");
      expect(baselines[0].errorPercent).toBeCloseTo(17.8, 1);
      expect(oracle.count).toBe(baselines[0].count);
      expect(oracle.errorPercent).toBeLessThanOrEqual(16);
      expect(oracle.coveragePercent).toBeWithin(75, 85);
    },
    60_000,
  );

  // An even sample of each panel keeps this quick. `flights backtest` replays them whole.
  for (const [name, from] of [
    ["bangkok", "2026-07-15"],
    ["stockholm", "2023-07-01"],
  ]) {
    const path = sharedFile(`data/panel_${name}.csv.gz`);
    test.skipIf(!path)(
      `${name}: no worse than last week's fare, or than buying at once`,
      async () => {
        const panel = await readPanel(gunzipSync(await Bun.file(path).bytes()));
        const { estimates, advice } = replayPanel(panel, { from, limit: 300 });
        const { oracle, baseline } = estimates.weekAhead;
        expect(oracle.errorPercent).toBeLessThanOrEqual(baseline.errorPercent);
        expect(advice.advisor.savingPercent).toBeGreaterThan(-0.5);
      },
      60_000,
    );
  }
});
