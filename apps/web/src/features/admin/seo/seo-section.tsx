import type { ReactNode } from "react";
import { PeriodHeading } from "../period";
import { CrawlersPanel } from "./crawlers-panel";
import { PageAudit } from "./page-audit";
import { VitalsPanel } from "./vitals-panel";

export function SeoSection(): ReactNode {
  return (
    <>
      <PageAudit />
      <PeriodHeading title="Visits" />
      <VitalsPanel />
      <CrawlersPanel />
    </>
  );
}
