import type { ReactNode } from "react";
import { trpc } from "../../../shared/api/trpc";
import { Loaded, Panel } from "../panel";
import { usePeriod } from "../period";
import { ActivityPanels } from "./activity-panels";
import { BrowserErrors } from "./browser-errors";
import { Concerns } from "./concerns";
import { JobsPanel } from "./jobs-panel";
import { OverPeriod } from "./over-period";
import { REFRESHING } from "./reports";
import { StateTiles } from "./state-tiles";
import { TablesPanel } from "./tables-panel";
import { TasksPanel } from "./tasks-panel";

const WHILE_BACKING_UP_MS = 1000;

export function MonitoringSection(): ReactNode {
  const { monitoring } = trpc.admin;
  const activity = monitoring.activity.useQuery({ period: usePeriod() }, REFRESHING);
  const health = monitoring.health.useQuery(undefined, {
    ...REFRESHING,
    refetchInterval: ({ state }) =>
      state.data?.backups.running ? WHILE_BACKING_UP_MS : REFRESHING.refetchInterval,
  });
  return (
    <>
      <Panel title="Needs attention">
        <Loaded query={health}>{({ concerns }) => <Concerns concerns={concerns} />}</Loaded>
      </Panel>
      {health.data && <StateTiles health={health.data} />}
      <OverPeriod title="Activity" query={activity}>
        {(data) => <ActivityPanels activity={data} />}
      </OverPeriod>
      <BrowserErrors />
      {health.data && (
        <>
          <TasksPanel health={health.data} />
          <JobsPanel jobs={health.data.jobs} />
          <TablesPanel tables={health.data.tables} />
        </>
      )}
    </>
  );
}
