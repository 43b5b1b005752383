import { formatPoints as formatCount } from "@flights/core/format/numbers";
import { sum } from "@flights/core/sum";
import type { ReactNode } from "react";
import { TimeChart } from "../../../shared/charts/time-chart";
import { Panel, PanelMessage } from "../panel";
import { BudgetBar } from "./budget-bar";
import { describeCause, formatMs } from "./figures";
import type { Activity } from "./reports";

export function ProvidersPanel({
  timeline,
  providers,
}: Pick<Activity, "timeline" | "providers">): ReactNode {
  return (
    <Panel
      anchor="providers"
      title="Providers"
      lead="A request can take several calls. Budgets start again at midnight UTC."
    >
      {providers.length === 0 && (
        <PanelMessage>No provider is set up, so searches give estimates.</PanelMessage>
      )}
      {providers.map((provider) => (
        <ProviderRow key={provider.id} provider={provider} timeline={timeline} />
      ))}
    </Panel>
  );
}

interface ProviderRowProps extends Pick<Activity, "timeline"> {
  provider: Activity["providers"][number];
}

function ProviderRow({ provider, timeline }: ProviderRowProps): ReactNode {
  const { name, answered, failed, failures, p50, p95, budget } = provider;
  const requests = sum(answered) + sum(failed);
  const lines = [
    ["Requests", formatCount(requests)],
    ...(p50 === null ? [] : [["p50 and p95", `${formatMs(p50)}, ${formatMs(p95)}`]]),
    ["Errors", formatCount(sum(failed))],
    ...failures.map(({ label, count }) => [describeCause(label), formatCount(count)]),
  ];
  return (
    <div className="grid grid-cols-1 gap-x-8 border-t p-4 md:grid-cols-[15rem_minmax(0,1fr)] md:px-5">
      <div>
        <h3 className="font-semibold text-base">{name}</h3>
        <p className="mb-3 text-muted">
          <BudgetBar {...budget} unit="calls today" />
        </p>
        <dl className="grid gap-1">
          {lines.map(([label, figure]) => (
            <div key={label} className="flex justify-between gap-3">
              <dt className="text-muted">{label}</dt>
              <dd className="font-medium">{figure}</dd>
            </div>
          ))}
        </dl>
      </div>
      {requests === 0 ? (
        <p className="place-self-center text-muted max-md:hidden">No requests in this period.</p>
      ) : (
        <TimeChart
          title={`Requests to ${name}`}
          timeline={timeline}
          series={[
            { name: "Answered", tone: "primary", values: answered },
            { name: "Failed", tone: "poor", values: failed },
          ]}
        />
      )}
    </div>
  );
}
