import { join } from "node:path";
import { median } from "@flights/core/oracle/statistics";
import { chromium } from "@playwright/test";
import lighthouse, { type Result } from "lighthouse";
import { temporaryFolder } from "../e2e/flights-process";
import { QUIET_FLAGS } from "../playwright.config";
import { findChromium } from "../scripts/lib/find-chromium";
import type { Measurement } from "./measurement";

const PAGES = {
  home: "/",
  route: "/routes/sydney-melbourne",
  article: "/blog/qantas-vs-velocity-points-guide",
};
const CATEGORIES = ["performance", "accessibility", "best-practices", "seo"];
/** Performance scores vary from run to run. */
const RUNS = 3;

/** Lighthouse as it comes: a mid-range phone on slow 4G, with an empty cache. */
export async function measureLighthouse(origin: string): Promise<Measurement[]> {
  using profile = temporaryFolder();
  await using _browser = await chromium.launchPersistentContext(profile.path, {
    executablePath: findChromium(),
    viewport: null,
    args: [...QUIET_FLAGS, "--remote-debugging-port=0"],
  });
  const port = Number.parseInt(await Bun.file(join(profile.path, "DevToolsActivePort")).text(), 10);

  const measurements: Measurement[] = [];
  for (const [name, path] of Object.entries(PAGES)) {
    const runs: Result[] = [];
    while (runs.length < RUNS) runs.push(await audit(origin + path, port));
    measurements.push(summarise(name, runs));
  }
  return measurements;
}

async function audit(url: string, port: number): Promise<Result> {
  const run = await lighthouse(url, { port, onlyCategories: CATEGORIES });
  if (run && !run.lhr.runtimeError) return run.lhr;
  throw new Error(`Lighthouse could not audit ${url}: ${run?.lhr.runtimeError?.message}`);
}

function summarise(page: string, runs: Result[]): Measurement {
  const scores = CATEGORIES.map((id) =>
    median(runs.map(({ categories }) => Math.round((categories[id]?.score ?? 0) * 100))),
  );
  return {
    name: `Lighthouse, ${page} page`,
    value: Math.min(...scores),
    unit: "of 100",
    target: { atLeast: 95 },
    detail: `lowest of ${CATEGORIES.map((id, index) => `${id} ${scores[index]}`).join(", ")}; medians of ${RUNS} mobile runs`,
  };
}
