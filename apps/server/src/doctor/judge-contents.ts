import type { Concern } from "@flights/api/monitoring/schemas";
import { countOf, listOf } from "@flights/core/format/words";
import type { DatabaseReport } from "@flights/db/report";
import { toMinute } from "../status/describe-status";
import { type Finding, failed, type Outcome, off, ok, warning } from "./check";
import type { Contents } from "./inspect-database";

type Health = Contents["health"];
type Schedules = DatabaseReport["schedules"];

const KINDS_WITH_OWN_LINE: Concern["kind"][] = ["backup", "table", "job"];

const RENEWALS = {
  download:
    "A running Flights downloads its own, unless OFFLINE, RATES_URL, SMARTRAVELLER_URL or BITRE_URL stops it.",
  file: 'Upgrade Flights, or renew reward tables and ratios with "flights tables".',
  release: "Upgrade Flights for newer built-in tables.",
};

function judgeAdmins(admins: number): Outcome {
  if (admins > 0) return ok(`${admins} can sign in.`);
  return warning("There is none.", 'Run "flights admin create".');
}

function judgeBackups({ backups: { lastGood }, concerns }: Health): Outcome {
  const concern = concerns.find(({ kind }) => kind === "backup");
  if (concern) {
    return (concern.level === "problem" ? failed : warning)(
      concern.text,
      'Run "flights backup FILE". Nightly ones need Flights running and room in BACKUP_DIR.',
    );
  }
  if (!lastGood) return off("AUTO_BACKUP is false, and none has been taken.");
  return ok(`The last was taken ${toMinute(new Date(lastGood.startedAt))} UTC.`);
}

function judgeTables({ tables }: Health): Outcome {
  const old = tables.filter(({ isOld }) => isOld);
  if (old.length === 0) {
    const held = tables.filter(({ asOf }) => asOf !== null);
    return ok(`None of the ${held.length} held is old.`);
  }
  const fixes = old.map(({ renewedBy }) => RENEWALS[renewedBy]);
  const aged = old.map(
    ({ name, ageDays }) => `${name} at ${ageDays?.toLocaleString("en-AU")} days`,
  );
  return warning(`Old: ${listOf(aged)}.`, [...new Set(fixes)].join(" "));
}

/** From the schedules, which unlike the dashboard's list can be read while no server runs. */
function judgeJobs(schedules: Schedules, { concerns }: Health): Outcome {
  if (schedules.length === 0) return off("None is scheduled until Flights has run.");
  const failing = schedules
    .filter(({ lastFailure, lastSuccess }) => Number(lastFailure) > Number(lastSuccess))
    .map(({ name }) => name);
  const fix = "The server's log has the cause, under the job's name.";
  if (failing.length > 0) return failed(`The last run failed: ${listOf(failing)}.`, fix);
  const backlog = concerns.find(({ kind }) => kind === "job");
  if (backlog) return warning(backlog.text, "See /admin/monitoring, and the server's log.");
  return ok(`${countOf(schedules.length, "is", "are")} scheduled, and none is failing.`);
}

/** The last day's troubles may be over, so none is a failure. */
function judgeActivity({ concerns }: Health): Outcome[] {
  return concerns
    .filter(({ kind }) => !KINDS_WITH_OWN_LINE.includes(kind))
    .map(({ text, href }) => warning(text, `See ${href.replace(/^#/, "/admin/monitoring#")}`));
}

export function judgeContents({ admins, health }: Contents, schedules: Schedules): Finding[] {
  return [
    { name: "Admins", ...judgeAdmins(admins) },
    { name: "Backups", ...judgeBackups(health) },
    { name: "Reference tables", ...judgeTables(health) },
    { name: "Jobs", ...judgeJobs(schedules, health) },
    ...judgeActivity(health).map((outcome) => ({ name: "Last 24 hours", ...outcome })),
  ];
}
