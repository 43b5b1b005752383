// What one search costs a process and a PostgreSQL server: the inputs to docs/several-nodes.md.
import { type OpenDatabase, openDatabase } from "@flights/db/database";
import { reserveProviderCall } from "@flights/db/queries/provider-usage";
import { scratchServerDatabase } from "@flights/db/testing";
import { type FlightsProcess, type LaunchOptions, launch, queryPath } from "../e2e/flights-process";
import { countConnections, isOnThisMachine, readStored, timeDatabase } from "./database-load";
import type { Measurement } from "./measurement";
import { processorMs } from "./process-usage";
import { type FamilyTrip, familyTrips } from "./trips";

const AT_ONCE = 16;
/** On each of four routes. */
const DATES = 150;
const RESERVATIONS = 2000;

const trips = (firstDay: number): FamilyTrip[] =>
  Array.from({ length: DATES }, (_, day) => familyTrips(firstDay + day)).flat();

/** The first round of each kind of request only warms the process up. */
const [WARM_UP, MEASURED] = [trips(10), trips(10 + DATES)];

interface RequestKind {
  name: string;
  pathOf(trip: FamilyTrip): string;
  /** Is in every good reply. */
  proof: string;
}

const SEARCH = {
  pathOf: (trip: FamilyTrip) => queryPath("search.flights", trip),
  proof: '"status":"live"',
};
const WITHOUT_PROVIDER: RequestKind[] = [
  {
    name: "search.options",
    pathOf: (trip) => queryPath("search.options", trip),
    proof: "airlines",
  },
  { name: "oracle.estimate", pathOf: estimatePath, proof: "confidence" },
  { name: "Results page", pathOf: resultsPath, proof: "Route options" },
];

function estimatePath({ from, to, departDate, returnDate }: FamilyTrip): string {
  const question = { origin: from, destination: to, departureDate: departDate, returnDate };
  return queryPath("oracle.estimate", question);
}

function resultsPath({ from, to, departDate, returnDate }: FamilyTrip): string {
  return `/?from=${from}&to=${to}&date=${departDate}&return=${returnDate}&adults=2&children=2`;
}

async function inParallel<Item>(
  items: Item[],
  work: (item: Item, index: number) => Promise<unknown>,
): Promise<void> {
  const next = items.entries();
  async function keepWorking(): Promise<void> {
    for (const [index, item] of next) await work(item, index);
  }
  await Promise.all(Array.from({ length: AT_ONCE }, keepWorking));
}

/** Compressed, as a browser asks, and from enough visitors that none reaches a limit. */
async function ask(node: FlightsProcess, kind: RequestKind, asked: FamilyTrip[]): Promise<void> {
  const origin = await node.ready();
  await inParallel(asked.map(kind.pathOf), async (path, index) => {
    const headers = { "accept-encoding": "br", "x-forwarded-for": `192.0.2.${index % 250}` };
    const body = await (await fetch(origin + path, { headers })).text();
    if (!body.includes(kind.proof)) throw new Error(`${path} answered ${body.slice(0, 300)}`);
  });
}

async function measureCost(
  { client }: OpenDatabase,
  node: FlightsProcess,
  kind: RequestKind,
  asked: FamilyTrip[] = MEASURED,
): Promise<Measurement> {
  const [before, databaseMs] = [await processorMs(node.pid), await timeDatabase(client)];
  await ask(node, kind, asked);
  const value = ((await processorMs(node.pid)) - before) / asked.length;
  const inDatabase = ((await databaseMs()) / asked.length).toFixed(2);
  const detail = `of processor time, and ${inDatabase} ms in PostgreSQL; mean of ${asked.length}`;
  return { name: kind.name, value, unit: "ms", detail };
}

async function measureUncached(
  database: OpenDatabase,
  node: FlightsProcess,
): Promise<Measurement[]> {
  const kind = { ...SEARCH, name: "Uncached search" };
  await ask(node, kind, WARM_UP);
  const before = await readStored(database.client);
  const cost = await measureCost(database, node, kind);
  const after = await readStored(database.client);
  const each = (key: keyof typeof after): number => (after[key] - before[key]) / MEASURED.length;
  return [
    cost,
    { name: "Its transactions", value: each("transactions"), unit: "", detail: "with idle polls" },
    { name: "Its cache row", value: each("cacheBytes") / 1000, unit: "kB", detail: "" },
    { name: "Its recorded fares", value: each("recordBytes") / 1000, unit: "kB", detail: "" },
    { name: "Its write-ahead log", value: each("logBytes") / 1000, unit: "kB", detail: "" },
  ];
}

/** Every call to a provider updates one row, so the commits of all processes go in single file. */
async function measureBudgetRow({ db }: OpenDatabase): Promise<Measurement> {
  const call = { provider: "bench", day: "2000-01-01", budget: RESERVATIONS };
  const started = performance.now();
  await inParallel(Array(RESERVATIONS).fill(call), (each) => reserveProviderCall(db, each));
  const value = (RESERVATIONS * 1000) / (performance.now() - started);
  return { name: "Calls counted on one budget", value, unit: "a second", detail: "by the clock" };
}

function skip(): Measurement[] {
  console.log("Skipped nodes: set TEST_DATABASE_URL to a PostgreSQL server on this machine.");
  return [];
}

export async function measureNodes(
  command: string[],
  given: LaunchOptions,
): Promise<Measurement[]> {
  const serverUrl = process.env.TEST_DATABASE_URL;
  if (!serverUrl) return skip();
  await using parts = new AsyncDisposableStack();
  const { options } = parts.adopt(await scratchServerDatabase(serverUrl), (it) => it.remove());
  const database = parts.adopt(await openDatabase(options), (it) => it.close());
  if (!(await isOnThisMachine(database.client))) return skip();

  function start(name: string): FlightsProcess {
    const url = new URL(options.url);
    url.searchParams.set("application_name", name);
    const shared = { RATE_LIMIT: "true", TRUST_PROXY: "true", FARE_CACHE_SECONDS: "3600" };
    const env = { ...given.env, ...shared, DATABASE_URL: url.href };
    return parts.use(launch(command, { ...given, env }));
  }

  const first = start("first");
  const measurements = await measureUncached(database, first);
  for (const kind of WITHOUT_PROVIDER) {
    await ask(first, kind, WARM_UP);
    measurements.push(await measureCost(database, first, kind));
  }
  const value = await countConnections(database.client, "first");
  await first.stop();

  const second = start("second");
  const elsewhere = { ...SEARCH, name: "Search cached by another process" };
  await ask(second, elsewhere, WARM_UP);
  measurements.push(await measureCost(database, second, elsewhere));
  const here = { ...SEARCH, name: "Search cached in memory" };
  const repeats = Array.from({ length: 50 }, () => MEASURED.slice(-60)).flat();
  return [
    ...measurements,
    await measureCost(database, second, here, repeats),
    { name: "Connections", value, unit: "a process", detail: `after ${AT_ONCE} requests at once` },
    await measureBudgetRow(database),
  ];
}
