import { startTestApi, TEST_NOW, type TestApi } from "@flights/api/testing";
import { addDays } from "@flights/core/time/plain-date";
import { openDatabase } from "@flights/db/database";
import { temporaryFolder } from "../e2e/flights-process";
import { type Measurement, p95 } from "./measurement";
import { DEPARTURE_DAYS, LONGEST_STAY, ROUTES, seedFares } from "./seed-fares";

const [SMALL, LARGE] = [100_000, 1_000_000];
const PROCEDURES = ["oracle.estimate", "oracle.history"];
const TODAY = TEST_NOW.toISOString().slice(0, 10);
const BUSIEST_ROUTES = 5;
const WARM_UPS = 100;
const RUNS = 300;

/** A different trip each time, on the routes that hold the most fares. */
function question(run: number): object {
  const departureDate = addDays(TODAY, 1 + ((run * 37) % DEPARTURE_DAYS));
  const returnDate = run % 2 ? addDays(departureDate, 1 + (run % LONGEST_STAY)) : undefined;
  return { ...ROUTES[run % BUSIEST_ROUTES], departureDate, returnDate };
}

async function p95Of(api: TestApi, procedure: string): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < WARM_UPS + RUNS; run++) {
    const started = performance.now();
    const answer = await api.query(procedure, question(run));
    times.push(performance.now() - started);
    if ("error" in Object(answer)) throw new Error(`${procedure}: ${JSON.stringify(answer)}`);
  }
  return p95(times.slice(WARM_UPS));
}

/** Times the oracle over HTTP on the embedded database, before and after the store grows tenfold. */
export async function measureOracle(): Promise<Measurement[]> {
  using folder = temporaryFolder();
  await using parts = new AsyncDisposableStack();
  const database = parts.adopt(await openDatabase({ dataDir: folder.path }), (it) => it.close());
  const api = parts.use(startTestApi({ db: database.db }));

  await seedFares(database, TODAY, { from: 0, to: SMALL });
  const baselines = new Map<string, number>();
  for (const procedure of PROCEDURES) baselines.set(procedure, await p95Of(api, procedure));

  await seedFares(database, TODAY, { from: SMALL, to: LARGE });
  const measurements: Measurement[] = [];
  for (const [procedure, small] of baselines) {
    const large = await p95Of(api, procedure);
    measurements.push(
      {
        name: `${procedure}, 1M fares`,
        value: large,
        unit: "ms",
        target: { atMost: 20 },
        detail: `p95 of ${RUNS} trips on the ${BUSIEST_ROUTES} busiest routes`,
      },
      {
        name: `${procedure}, 1M ÷ 100k`,
        value: large / small,
        unit: "×",
        target: { atMost: 2 },
        detail: `p95 ${large.toFixed(1)} ms against ${small.toFixed(1)} ms`,
      },
    );
  }
  return measurements;
}
