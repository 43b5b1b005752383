import { median } from "@flights/core/oracle/statistics";
import type { FakeKiwi } from "@flights/testkit/fake-kiwi";
import { queryPath } from "../e2e/flights-process";
import { type Measurement, p95 } from "./measurement";
import { familyTrips } from "./trips";

const DATES = 25;

async function timed(request: () => Promise<Response>): Promise<{ ms: number; body: string }> {
  const started = performance.now();
  const body = await (await request()).text();
  return { ms: performance.now() - started, body };
}

/** How much longer an uncached search takes than the same call made straight to the provider. */
export async function measureLiveSearch(origin: string, kiwi: FakeKiwi): Promise<Measurement> {
  const added: number[] = [];
  for (const trip of Array.from({ length: DATES }, (_, day) => familyTrips(100 + day)).flat()) {
    const ours = await timed(() => fetch(origin + queryPath("search.flights", trip)));
    if (!ours.body.includes('"status":"live"')) throw new Error(`No live fares: ${ours.body}`);
    const params = { name: "search-flight", arguments: kiwi.calls.at(-1) };
    const provider = await timed(() =>
      fetch(kiwi.url, {
        method: "POST",
        headers: { accept: "application/json, text/event-stream" },
        body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params }),
      }),
    );
    added.push(ours.ms - provider.ms);
  }
  return {
    name: "Time added to a live search",
    value: median(added),
    unit: "ms",
    target: { atMost: 25 },
    detail: `median of ${added.length}; 95th percentile ${p95(added).toFixed(1)} ms`,
  };
}
