import { formatPoints as formatCount } from "@flights/core/format/numbers";
import { sum } from "@flights/core/sum";
import type { ReactNode } from "react";
import { StatTile, StatTiles } from "../stat-tiles";
import { ChartPanel, LatencyPanel, PanelPair } from "./chart-panel";
import { formatMs, formatShare } from "./figures";
import { ProvidersPanel } from "./providers-panel";
import type { Activity } from "./reports";

export function ActivityPanels({ activity }: { activity: Activity }): ReactNode {
  const { timeline, searches, latency, cache, providers, deliveries } = activity;
  const [hits, misses] = [sum(cache.hits), sum(cache.misses)];
  return (
    <>
      <StatTiles>
        <StatTile label="Searches" value={formatCount(sum(Object.values(searches).flat()))}>
          {formatCount(sum(searches.failed))} failed
        </StatTile>
        <StatTile label="Latency, p50" value={formatMs(latency.p50)}>
          {latency.p95 === null ? "Not measured" : `p95 ${formatMs(latency.p95)}`}
        </StatTile>
        <StatTile label="Cache hits" value={formatShare(hits, hits + misses)}>
          {formatCount(hits)} of {formatCount(hits + misses)}
        </StatTile>
        <StatTile label="Delivered" value={formatCount(sum(deliveries.sent))}>
          {formatCount(sum(deliveries.failed))} failed, {formatCount(sum(deliveries.waiting))}{" "}
          waiting
        </StatTile>
      </StatTiles>
      <PanelPair>
        <ChartPanel
          title="Searches"
          lead="Travellers' searches for live fares."
          empty="No one searched in this period."
          timeline={timeline}
          series={[
            { name: "Answered", tone: "primary", values: searches.answered },
            { name: "No live source", tone: "plain", values: searches.notOffered },
            { name: "Rate limited", tone: "caution", values: searches.limited },
            { name: "Failed", tone: "poor", values: searches.failed },
          ]}
        />
        <LatencyPanel
          title="Latency"
          lead="Half took at most p50, and 19 in 20 at most p95."
          empty="No live search was timed in this period."
          timeline={timeline}
          latency={latency}
        />
        <ChartPanel
          title="Fare cache"
          lead="A hit spends no provider's budget."
          empty="No search reached the cache in this period."
          timeline={timeline}
          series={[
            { name: "Hits", tone: "primary", values: cache.hits },
            { name: "Misses", tone: "soft", values: cache.misses },
          ]}
        />
        <ChartPanel
          title="Deliveries"
          lead="E-mails, texts and webhooks, by when each was queued."
          empty="Nothing was queued in this period."
          timeline={timeline}
          series={[
            { name: "Sent", tone: "primary", values: deliveries.sent },
            { name: "Waiting", tone: "caution", values: deliveries.waiting },
            { name: "Failed", tone: "poor", values: deliveries.failed },
          ]}
        />
      </PanelPair>
      <ProvidersPanel timeline={timeline} providers={providers} />
    </>
  );
}
