import { formatAge } from "@flights/core/format/dates";
import { formatPoints as formatCount } from "@flights/core/format/numbers";
import { countOf } from "@flights/core/format/words";
import { sum } from "@flights/core/sum";
import type { ReactNode } from "react";
import { StatTile, StatTiles } from "../stat-tiles";
import { formatBytes } from "./figures";
import type { Health } from "./reports";

export function StateTiles({ health }: { health: Health }): ReactNode {
  const { checkedAt, databaseBytes, backups, jobs } = health;
  const sweep = jobs.find(({ name }) => name === "sweep-alerts")?.lastRun;
  const checksWaiting = jobs.find(({ name }) => name === "check-watch")?.backlog ?? 0;
  const failing = jobs.filter(({ lastRun }) => lastRun?.succeeded === false).length;
  // By the server's clock, since this device's may be wrong.
  const age = (at: string | undefined): string =>
    at ? formatAge(Date.parse(checkedAt) - Date.parse(at)) : "None yet";
  return (
    <StatTiles>
      <StatTile label="Last alert sweep" value={age(sweep?.at)}>
        {sweep?.succeeded === false ? "It failed" : `${countOf(checksWaiting, "trip")} to check`}
      </StatTile>
      <StatTile label="Jobs waiting" value={formatCount(sum(jobs.map(({ backlog }) => backlog)))}>
        {countOf(failing, "scheduled job")} failing
      </StatTile>
      <StatTile label="Last backup" value={age(backups.lastGood?.startedAt)}>
        Nightly backups are {backups.automatic ? "on" : "off"}
      </StatTile>
      <StatTile label="Database" value={formatBytes(databaseBytes)}>
        Tables and indexes
      </StatTile>
    </StatTiles>
  );
}
