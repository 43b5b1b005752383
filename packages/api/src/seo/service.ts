import { type Period, timelineOf } from "@flights/core/monitoring/periods";
import type { PubSub } from "@flights/db/pub-sub";
import { RefusalError } from "../errors";
import type { Logger } from "../logger";
import type { Counters } from "../monitoring/counters";
import { type Audit, auditSite, type OwnPages, readSite } from "./audit";
import { type CrawlerVisits, countCrawler, readCrawlers } from "./crawler-visits";

const AUDIT_TOPIC = "seo-audit";

interface FinishedAudit extends Audit {
  finishedAt: string;
  hasPublicUrl: boolean;
  isClosedToCrawlers: boolean;
}

export interface AuditedSite extends OwnPages {
  isClosedToCrawlers: boolean;
}

export interface SeoService {
  /** Pages call the services as they render, so they can be handed over only afterwards. */
  setSite(site: AuditedSite): Promise<void>;
  /** Every process audits its own pages. Callers who arrive during an audit share it. */
  runAudit(): Promise<FinishedAudit>;
  /** The last that this process ran. */
  lastAudit(): FinishedAudit | null;
  countCrawler(request: Request): void;
  crawlerVisits(period: Period): Promise<CrawlerVisits>;
}

interface SeoParts {
  counters: Counters;
  pubSub: PubSub;
  now: () => Date;
  logger: Logger;
}

export function createSeoService({ counters, pubSub, now, logger }: SeoParts): SeoService {
  let site: AuditedSite | undefined;
  let running: Promise<FinishedAudit> | undefined;
  let last: FinishedAudit | null = null;

  async function audit(): Promise<FinishedAudit> {
    if (!site) throw new RefusalError("CONFLICT", "This server has no pages to audit.");
    last = {
      ...auditSite(await readSite(site)),
      finishedAt: now().toISOString(),
      hasPublicUrl: site.publicUrl !== undefined,
      isClosedToCrawlers: site.isClosedToCrawlers,
    };
    return last;
  }

  function startOrJoin(): Promise<FinishedAudit> {
    running ??= audit().finally(() => {
      running = undefined;
    });
    return running;
  }

  return {
    async setSite(given): Promise<void> {
      site = given;
      await pubSub.subscribe(AUDIT_TOPIC, () => {
        startOrJoin().catch((err: unknown) => logger.warn({ err }, "Could not audit the pages"));
      });
    },
    async runAudit(): Promise<FinishedAudit> {
      const [finished] = await Promise.all([startOrJoin(), pubSub.publish(AUDIT_TOPIC)]);
      return finished;
    },
    lastAudit: () => last,
    countCrawler: (request) => countCrawler(counters, request),
    crawlerVisits: (period) => readCrawlers(counters, timelineOf(period, now().getTime())),
  };
}
