import { median } from "@flights/core/oracle/statistics";
import { chromium, type Page, type Request } from "@playwright/test";
import { QUIET_FLAGS } from "../playwright.config";
import { findChromium } from "../scripts/lib/find-chromium";
import type { Measurement } from "./measurement";

const QUERIES = ["tokyo", "sydeny", "western sydney", "zzqqxx"];

/** The weight of the home page's scripts, and how quickly the airport picker answers. */
export async function measureBrowser(origin: string): Promise<Measurement[]> {
  await using browser = await chromium.launch({
    executablePath: findChromium(),
    args: QUIET_FLAGS,
  });
  const page = await browser.newPage();
  return [await measureScripts(page, origin), await measurePicker(page)];
}

async function measureScripts(page: Page, origin: string): Promise<Measurement> {
  const scripts: Request[] = [];
  page.on("requestfinished", (request) => {
    if (new URL(request.url()).pathname.endsWith(".js")) scripts.push(request);
  });
  await page.goto(origin, { waitUntil: "networkidle" });
  const sizes = await Promise.all(scripts.map((request) => request.sizes()));
  return {
    name: "Home page JavaScript",
    value: sizes.reduce((sum, size) => sum + size.responseBodySize, 0) / 1000,
    unit: "kB",
    target: { atMost: 130 },
    detail: `${scripts.length} files as sent, with brotli, before any interaction`,
  };
}

async function measurePicker(page: Page): Promise<Measurement> {
  await page.getByRole("button", { name: /^To\b/ }).click();
  const box = page.getByPlaceholder("Search airport, city, or code...");
  await page.getByRole("dialog").getByRole("option").first().waitFor();

  const delays: number[] = [];
  for (const query of QUERIES) {
    await box.fill("");
    for (const key of query) {
      const painted = await page.evaluateHandle(timeNextKeystroke);
      await page.keyboard.press(key);
      delays.push(await painted.evaluate(({ ms }) => ms));
    }
  }
  return {
    name: "Slowest keystroke in the picker",
    value: Math.max(...delays),
    unit: "ms",
    target: { atMost: 50 },
    detail: `key down to paint; median of ${delays.length} is ${median(delays).toFixed(0)} ms`,
  };
}

/** Runs in the page. A task queued from an animation frame runs just after that frame is painted. */
function timeNextKeystroke(): { ms: Promise<number> } {
  const ms = new Promise<number>((resolve) => {
    const onKey = ({ timeStamp }: Event): void => {
      const afterPaint = (): void => resolve(performance.now() - timeStamp);
      addEventListener("input", () => requestAnimationFrame(() => setTimeout(afterPaint)), {
        once: true,
      });
    };
    addEventListener("keydown", onKey, { once: true, capture: true });
  });
  return { ms };
}
