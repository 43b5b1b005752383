import { formatDate } from "@flights/core/format/dates";
import { countOf } from "@flights/core/format/words";
import type { ReactNode } from "react";
import { Dash, DataTable } from "../../../ui/data-table";
import { Tag } from "../../../ui/tag";
import { Panel } from "../panel";
import { AddedTablesPanel } from "../tables/added-tables-panel";
import type { Health } from "./reports";

const DAYS_IN_A_MONTH = 365 / 12;

const RENEWALS = { download: "A download", file: "A file or release", release: "A new release" };

function formatDays(days: number): string {
  const months = Math.floor(days / DAYS_IN_A_MONTH);
  if (months < 4) return countOf(days, "day");
  return months < 36 ? countOf(months, "month") : countOf(Math.floor(months / 12), "year");
}

export function TablesPanel({ tables }: Pick<Health, "tables">): ReactNode {
  return (
    <>
      <Panel
        anchor="tables"
        title="Reference tables"
        lead="A programme is dated by its oldest table. An old one may still be right, but is worth checking."
      >
        <DataTable
          label="Each reference table"
          columns={["Table", "Age", "Dated", "Old after", "Renewed by"]}
          rows={tables.map(({ name, asOf, ageDays, isOld, oldAfterDays, renewedBy }) => ({
            key: name,
            cells: [
              name,
              ageDays === null ? (
                <Tag>None held</Tag>
              ) : (
                <>
                  {isOld && <Tag tone="caution">Old</Tag>} {formatDays(ageDays)}
                </>
              ),
              asOf ? formatDate(asOf) : <Dash meaning="No date" />,
              formatDays(oldAfterDays),
              RENEWALS[renewedBy],
            ],
          }))}
        />
      </Panel>
      <AddedTablesPanel />
    </>
  );
}
