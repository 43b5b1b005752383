// Measures the built executable against its targets. Everything runs on this machine's loopback.
// Arguments name the parts to run; with none, all run.
import { join } from "node:path";
import { startFakeKiwi } from "@flights/testkit/fake-kiwi";
import { launch, REPOSITORY, temporaryFolder } from "../e2e/flights-process";
import { measureAlerts } from "./alerts";
import { measureAssistant } from "./assistant";
import { measureBrowser } from "./browser";
import { measureLighthouse } from "./lighthouse";
import { measureLiveSearch } from "./live-search";
import { describeMachine, type Measurement, report } from "./measurement";
import { measureNodes } from "./nodes";
import { measureOracle } from "./oracle";
import { measurePlanner } from "./planner";
import { measureStartUp } from "./start-up";
import { measureThroughput } from "./throughput";
import { familyTrips, variedTrips } from "./trips";

using folder = temporaryFolder();
const kiwi = startFakeKiwi();
const command = [join(REPOSITORY, "dist/flights")];
const options = { cwd: folder.path, env: { PORT: "0", RATE_LIMIT: "false", KIWI_URL: kiwi.url } };

async function served(measure: (origin: string) => Promise<Measurement[]>): Promise<Measurement[]> {
  await using server = launch(command, options);
  return await measure(await server.ready());
}

async function measureSearch(origin: string): Promise<Measurement[]> {
  const cached = { name: "Cached search.flights", procedure: "search.flights", atLeast: 0.5 };
  const uncached = { name: "Uncached search.options", procedure: "search.options", atLeast: 0.1 };
  return [
    await measureThroughput(origin, { ...cached, trips: familyTrips(60) }),
    await measureThroughput(origin, { ...uncached, trips: variedTrips() }),
    await measureLiveSearch(origin, kiwi),
  ];
}

const PARTS: Record<string, () => Promise<Measurement[]>> = {
  planner: async () => [measurePlanner()],
  search: () => served(measureSearch),
  browser: () => served(measureBrowser),
  lighthouse: () => served(measureLighthouse),
  start: () => measureStartUp(command, options),
  assistant: async () => [await measureAssistant(command)],
  oracle: measureOracle,
  alerts: () => measureAlerts(command),
  nodes: () => measureNodes(command, options),
};

try {
  const asked = process.argv.slice(2);
  const unknown = asked.find((name) => !(name in PARTS));
  if (unknown) throw new Error(`"${unknown}" is not one of ${Object.keys(PARTS).join(", ")}`);

  console.log(`${describeMachine()}\n`);
  for (const [name, measure] of Object.entries(PARTS)) {
    if (asked.length === 0 || asked.includes(name)) report(...(await measure()));
  }
} finally {
  await kiwi.stop();
}
