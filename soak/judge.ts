import { median } from "@flights/core/oracle/statistics";
import { type Measurement, p95 } from "../bench/measurement";
import { DEADLINE_MS } from "./actions";
import { judgeMemory } from "./memory";
import type { Findings } from "./run";
import type { Site } from "./site";
import type { Outcomes } from "./traffic";

const FAULTS_SHOWN = 3;

function none(name: string, found: string[], otherwise: string): Measurement {
  const detail = [...new Set(found)].slice(0, FAULTS_SHOWN).join("\n  ") || otherwise;
  return { name, value: found.length, unit: "", target: { atMost: 0 }, detail };
}

function slowest(name: string, seconds: number[], atMost: number, what: string): Measurement {
  const detail = `${seconds.length} ${what}; median ${median(seconds).toFixed(2)} s`;
  return { name, value: Math.max(...seconds), unit: "s", target: { atMost }, detail };
}

function describe({ answered, refusalsMs, cutOff }: Outcomes): string {
  return `${answered} answered, ${refusalsMs.length} refused, ${cutOff} cut off by a kill`;
}

export function judge(site: Site, findings: Findings): Measurement[] {
  const { mixed, burst, ledger, lost, recoveries } = findings;
  const { emails, alertIds, wallets, feedback } = ledger;
  const written = `${emails.length} accounts, ${alertIds.length} alerts, ${wallets.length} wallet saves, ${feedback.length} notes`;
  const refusals = burst.refusalsMs.map((ms) => ms / 1000);
  const measurements: (Measurement | undefined)[] = [
    none("Acknowledged writes lost", lost, `of ${written}`),
    {
      name: "Requests that hung",
      value: mixed.hung + burst.hung,
      unit: "",
      target: { atMost: 0 },
      detail: `each had ${DEADLINE_MS / 1000} s`,
    },
    none(
      "Other failures",
      [...site.faults, ...mixed.faults, ...burst.faults],
      "no 500, crash or bug in the log",
    ),
    {
      name: "Mixed load answered",
      value: (100 * mixed.answered) / (mixed.answered + mixed.refusalsMs.length),
      unit: "%",
      target: { atLeast: 90 },
      detail: describe(mixed),
    },
    slowest("Slowest start after a kill", site.restarts, 10, "starts"),
    recoveries.length > 0
      ? slowest("Ready after the database is", recoveries, 5, "restarts")
      : undefined,
    {
      name: "Alerts sent afterwards",
      value: findings.laterWebhooks,
      unit: "",
      target: { atLeast: 1 },
      detail: "so jobs recovered too",
    },
    judgeMemory(findings.megabytes),
    {
      name: "Refusal past capacity, p95",
      // With no refusal there is no figure, which is a miss.
      value: p95(refusals),
      unit: "s",
      target: { atMost: 2 },
      detail: `median ${median(refusals).toFixed(2)} s; ${describe(burst)}`,
    },
  ];
  return measurements.filter((measurement) => measurement !== undefined);
}
