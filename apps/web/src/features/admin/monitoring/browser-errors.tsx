import { formatPoints } from "@flights/core/format/numbers";
import { PAGE_KIND_NAMES } from "@flights/core/telemetry/page-kinds";
import type { ReactNode } from "react";
import { trpc } from "../../../shared/api/trpc";
import { Tag } from "../../../ui/tag";
import { LIVE_QUERY } from "../live-query";
import { Moment } from "../moment";
import { Loaded, Panel, PanelMessage } from "../panel";

export function BrowserErrors(): ReactNode {
  const query = trpc.admin.telemetry.errors.useQuery(undefined, LIVE_QUERY);
  return (
    <Panel
      anchor="browser-errors"
      title="Browser errors"
      lead="What visitors' browsers reported, most frequent first."
    >
      <Loaded query={query}>
        {({ days, total, errors }) =>
          total === 0 ? (
            <PanelMessage>No browser has reported an error in the last {days} days.</PanelMessage>
          ) : (
            <>
              <ul>
                {errors.map(({ page, message, count, lastSeenAt }) => (
                  <li key={page + message} className="border-t px-4 py-3 md:px-5">
                    <p className="flex items-start justify-between gap-3">
                      <span className="wrap-anywhere font-medium">{message}</span>
                      <Tag>{count === 1 ? "Once" : `${formatPoints(count)} times`}</Tag>
                    </p>
                    <p className="text-detail text-muted">
                      {PAGE_KIND_NAMES[page]} · last on <Moment at={lastSeenAt} />
                    </p>
                  </li>
                ))}
              </ul>
              <p className="border-t px-4 py-3 text-detail text-muted md:px-5">
                {formatPoints(total)} in all, in the last {days} days.
              </p>
            </>
          )
        }
      </Loaded>
    </Panel>
  );
}
