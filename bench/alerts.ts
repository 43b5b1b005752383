import { join } from "node:path";
import { startFakeKiwi } from "@flights/testkit/fake-kiwi";
import { inventReply } from "@flights/testkit/kiwi/invent-itineraries";
import { startWebhookReceiver } from "@flights/testkit/webhook-receiver";
import { launch, queryPath, temporaryFolder } from "../e2e/flights-process";
import { seedAlerts, TARGETS } from "../e2e/seed-alerts";
import { type Measurement, p95 } from "./measurement";
import { megabytesOf } from "./process-usage";
import { familyTrips } from "./trips";

const TRIPS = 1000;
const [FEW, MANY] = [10, 100];
/** One alert in this many fires. */
const FIRING = 10;
/** Checks rest while travellers search, so only the trips after these are timed. */
const TRIPS_WITH_SEARCHES = 50;
const WARM_UPS = 500;
const QUIET_MS = 5000;
const SEARCH_EVERY_MS = 20;
const GIVE_UP_MS = 15 * 60_000;

interface Sweep {
  calls: number;
  seconds: number;
  megabytes: number;
  /** The 95th percentile of a cached search. */
  searchMs: { before: number; during: number };
}

/** Searches start on a steady beat, not when the last one ends, so that a stall counts in full. */
async function p95While(search: () => Promise<unknown>, goesOn: () => boolean): Promise<number> {
  const times: Promise<number>[] = [];
  while (goesOn()) {
    const started = performance.now();
    times.push(search().then(() => performance.now() - started));
    await Bun.sleep(SEARCH_EVERY_MS);
  }
  return p95(await Promise.all(times));
}

/** The provider answers at once, but only after the quiet searches have been timed. */
async function sweep(command: string[], alertsPerTrip: number): Promise<Sweep> {
  using folder = temporaryFolder();
  await using parts = new AsyncDisposableStack();
  const [kiwi, receiver] = [startFakeKiwi(), startWebhookReceiver()];
  for (const service of [kiwi, receiver]) parts.defer(service.stop);
  const gate = Promise.withResolvers<void>();
  kiwi.setMode({
    async reply(search): Promise<Response> {
      const isTravellers = search.children > 0;
      if (!isTravellers) await gate.promise;
      return inventReply(search);
    },
  });
  await seedAlerts(join(folder.path, "data"), {
    trips: TRIPS,
    owners: alertsPerTrip,
    alertOf: (trip, owner) => ({
      target: owner % FIRING === 0 ? TARGETS.met : TARGETS.unmet,
      webhookUrl: owner === 0 ? `${receiver.url}/${trip}` : null,
    }),
  });

  const env = {
    PORT: "0",
    RATE_LIMIT: "false",
    KIWI_URL: kiwi.url,
    WEBHOOK_ALLOW_HOSTS: "127.0.0.1",
  };
  await using server = launch(command, { cwd: folder.path, env });
  const address = (await server.ready()) + queryPath("search.flights", familyTrips(60)[0]);
  const search = async (): Promise<void> => {
    const body = await (await fetch(address)).text();
    if (!body.includes('"status":"live"')) throw new Error(`No live fares: ${body}`);
  };
  for (let run = 0; run < WARM_UPS; run++) await search();
  const quietEnds = performance.now() + QUIET_MS;
  const before = await p95While(search, () => performance.now() < quietEnds);

  gate.resolve();
  const hasDoneFewerThan = (trips: number): boolean => {
    const done = receiver.unread.length;
    if (performance.now() > quietEnds + GIVE_UP_MS) throw new Error(`Stuck at ${done} trips`);
    return done < trips;
  };
  const during = await p95While(search, () => hasDoneFewerThan(TRIPS_WITH_SEARCHES));
  const began = performance.now();
  while (hasDoneFewerThan(TRIPS)) await Bun.sleep(SEARCH_EVERY_MS);
  return {
    calls: kiwi.calls.filter(({ children }) => !children).length,
    seconds: (performance.now() - began) / 1000,
    megabytes: await megabytesOf(server.pid, "peak"),
    searchMs: { before, during },
  };
}

/** Sweeps 10,000 and then 100,000 alerts on the same trips, on the embedded database. */
export async function measureAlerts(command: string[]): Promise<Measurement[]> {
  const small = await sweep(command, FEW);
  const { calls, seconds, megabytes, searchMs } = await sweep(command, MANY);
  return [
    {
      name: "Calls for 100k alerts",
      value: calls,
      unit: "calls",
      target: { atMost: TRIPS },
      detail: `on ${TRIPS} trips`,
    },
    {
      name: "Sweep time, 100k ÷ 10k",
      value: seconds / small.seconds,
      unit: "×",
      target: { atMost: MANY / FEW },
      detail: `${seconds.toFixed(1)} s against ${small.seconds.toFixed(1)} s`,
    },
    {
      name: "Peak memory in a sweep",
      value: megabytes,
      unit: "MB",
      target: { atMost: 700 },
      detail: `${small.megabytes.toFixed(0)} MB with 10k alerts`,
    },
    {
      name: "Cached search p95 in a sweep",
      value: searchMs.during / searchMs.before,
      unit: "×",
      target: { atMost: 2 },
      detail: `${searchMs.during.toFixed(1)} ms against ${searchMs.before.toFixed(1)} ms before it`,
    },
  ];
}
