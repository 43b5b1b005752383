import { formatPoints as formatCount } from "@flights/core/format/numbers";
import { sum } from "@flights/core/sum";
import type { ReactNode } from "react";
import { trpc } from "../../../shared/api/trpc";
import { DataTable } from "../../../ui/data-table";
import { Notice } from "../../../ui/notice";
import { Panel, PanelMessage } from "../panel";
import { usePeriod } from "../period";
import { StatTile, StatTiles } from "../stat-tiles";
import { BudgetBar } from "./budget-bar";
import { ChartPanel, LatencyPanel, PanelPair } from "./chart-panel";
import { describeCause, formatMs, formatShare, NO_FIGURE } from "./figures";
import { OverPeriod } from "./over-period";
import { type AssistantReport, REFRESHING } from "./reports";

export function AssistantSection(): ReactNode {
  const query = trpc.admin.monitoring.assistant.useQuery({ period: usePeriod() }, REFRESHING);
  return (
    <OverPeriod title="AI assistant" query={query}>
      {(report) => (
        <>
          <Notice tone="info">
            {report.model
              ? `Answers come from ${report.model}.`
              : "No model is set up, so the assistant answers by its own rules and uses no tokens."}{" "}
            Messages are counted, and their words are never kept.
          </Notice>
          <Tiles {...report} />
          <Charts {...report} />
          <Tables {...report} />
        </>
      )}
    </OverPeriod>
  );
}

function Tiles({ model, messages, tokens, budget, firstToken }: AssistantReport): ReactNode {
  const [input, output] = [sum(tokens.input), sum(tokens.output)];
  return (
    <StatTiles>
      <StatTile label="Messages" value={formatCount(sum(Object.values(messages).flat()))}>
        {formatCount(sum(messages.failed))} failed
      </StatTile>
      <StatTile label="Tokens" value={formatCount(input + output)}>
        {formatCount(input)} in, {formatCount(output)} out
      </StatTile>
      <StatTile
        label="Budget today (UTC)"
        value={model ? formatShare(budget.used, budget.limit) : NO_FIGURE}
      >
        {model ? <BudgetBar {...budget} unit="tokens" /> : "Not in use"}
      </StatTile>
      <StatTile label="First token, p50" value={formatMs(firstToken.p50)}>
        {firstToken.p95 === null ? "Not measured" : `p95 ${formatMs(firstToken.p95)}`}
      </StatTile>
    </StatTiles>
  );
}

function Charts({ timeline, messages, tokens, firstToken }: AssistantReport): ReactNode {
  return (
    <>
      <ChartPanel
        title="Messages"
        lead="Those that a limit turned away are not counted."
        empty="No one asked the assistant in this period."
        timeline={timeline}
        series={[
          { name: "Answered", tone: "primary", values: messages.answered },
          { name: "Stopped or under way", tone: "plain", values: messages.stopped },
          { name: "Failed", tone: "poor", values: messages.failed },
        ]}
      />
      <PanelPair>
        <ChartPanel
          title="Tokens"
          lead="Estimated where the model's server gave no count."
          empty="No tokens were used in this period."
          timeline={timeline}
          series={[
            { name: "In", tone: "soft", values: tokens.input },
            { name: "Out", tone: "primary", values: tokens.output },
          ]}
        />
        <LatencyPanel
          title="Time to first token"
          lead="Until the model's first word, with any tool calls before it."
          empty="No model answered in this period."
          timeline={timeline}
          latency={firstToken}
        />
      </PanelPair>
    </>
  );
}

function Tables({ tools, failures }: AssistantReport): ReactNode {
  return (
    <PanelPair>
      <Panel title="Tool calls">
        {tools.length === 0 ? (
          <PanelMessage>No tool was called in this period.</PanelMessage>
        ) : (
          <DataTable
            label="Each tool"
            columns={["Tool", "Calls", "Failed"]}
            rows={tools.map(({ name, calls, failures: failed }) => ({
              key: name,
              cells: [name, formatCount(calls), formatCount(failed)],
            }))}
          />
        )}
      </Panel>
      <Panel title="Failed answers">
        {failures.length === 0 ? (
          <PanelMessage>No answer failed in this period.</PanelMessage>
        ) : (
          <DataTable
            label="Each cause"
            columns={["Cause", "Answers"]}
            rows={failures.map(({ label, count }) => ({
              key: label,
              cells: [describeCause(label), formatCount(count)],
            }))}
          />
        )}
      </Panel>
    </PanelPair>
  );
}
