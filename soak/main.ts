// Keeps the built executable under load while things fail, on each kind of database at once.
// Everything runs on this machine's loopback. See docs/reliability.md.
import { parseArgs } from "node:util";
import { describeMachine, report } from "../bench/measurement";
import { judge } from "./judge";
import { judgeMemory } from "./memory";
import { startPostgres } from "./postgres";
import { runMixedLoad } from "./run";
import { startSite } from "./site";

const { values } = parseArgs({
  options: { minutes: { type: "string", default: "10" }, seed: { type: "string", default: "1" } },
});
// Alerts are swept once a minute, and a run must see that happen after its faults.
const minutes = Number(values.minutes);
if (!(minutes >= 2)) throw new Error("Give --minutes as 2 or more");
const { seed } = values;

console.log(`${minutes} minutes with seed ${seed}. ${describeMachine()}`);
await using postgres = await startPostgres();
await using embedded = await startSite();
await using server = await startSite(postgres.url);

const runs = await Promise.all(
  [
    { name: "Embedded database", site: embedded },
    { name: "PostgreSQL server", site: server, postgres },
  ].map(async (run) => ({ ...run, finish: await runMixedLoad({ ...run, minutes, seed }) })),
);

// In turn, so that one overload does not slow the other's refusals.
for (const { name, site, finish } of runs) {
  const findings = await finish();
  console.log(`\n${name}`);
  report(...judge(site, findings));
  if (!judgeMemory(findings.megabytes)) console.log("The run was too short to judge memory.");
}
