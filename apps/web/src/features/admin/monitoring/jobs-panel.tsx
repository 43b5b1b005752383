import { formatPoints as formatCount } from "@flights/core/format/numbers";
import type { ReactNode } from "react";
import { Dash, DataTable } from "../../../ui/data-table";
import { Tag } from "../../../ui/tag";
import { Moment } from "../moment";
import { Panel } from "../panel";
import type { Health } from "./reports";

export function JobsPanel({ jobs }: Pick<Health, "jobs">): ReactNode {
  const scheduledFirst = jobs.toSorted((a, b) => Number(!a.nextRunAt) - Number(!b.nextRunAt));
  return (
    <Panel
      anchor="jobs"
      title="Jobs"
      lead="Across every process. A queue runs as needed, and keeps no record of its runs."
    >
      <DataTable
        label="Each job"
        columns={["Job", "Outcome", "Backlog", "Last run", "Next run"]}
        rows={scheduledFirst.map(({ name, lastRun, nextRunAt, backlog }) => ({
          key: name,
          cells: [
            name,
            nextRunAt ? <Outcome succeeded={lastRun?.succeeded} /> : <Dash meaning="Not kept" />,
            formatCount(backlog),
            lastRun ? <Moment at={lastRun.at} /> : <Dash meaning="None on record" />,
            nextRunAt ? <Moment at={nextRunAt} /> : "As needed",
          ],
        }))}
      />
    </Panel>
  );
}

function Outcome({ succeeded }: { succeeded: boolean | undefined }): ReactNode {
  if (succeeded === undefined) return <Tag>No recent run</Tag>;
  return succeeded ? <Tag tone="good">Succeeded</Tag> : <Tag tone="caution">Failed</Tag>;
}
