import { formatPoints } from "@flights/core/format/numbers";
import { countOf } from "@flights/core/format/words";
import { CHECK_NAMES, CHECKS, type Check } from "@flights/core/seo/checks";
import { CircleAlert, CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { describeFailure } from "../../../shared/api/describe-failure";
import { type ApiOutputs, trpc } from "../../../shared/api/trpc";
import { Button } from "../../../ui/button";
import { Notice } from "../../../ui/notice";
import { Tag } from "../../../ui/tag";
import { LIVE_QUERY } from "../live-query";
import { Moment } from "../moment";
import { Loaded, Panel, PanelMessage } from "../panel";

type Audit = ApiOutputs["admin"]["seo"]["runAudit"];

export function PageAudit(): ReactNode {
  const last = trpc.admin.seo.lastAudit.useQuery(undefined, LIVE_QUERY);
  const run = trpc.admin.seo.runAudit.useMutation();
  const audit = run.data ?? last.data;
  return (
    <Panel
      title="Page audit"
      lead="Our own pages, as a crawler that runs no script sees them."
      controls={
        <Button aria-disabled={run.isPending} onClick={() => run.isPending || run.mutate()}>
          {run.isPending ? "Auditing…" : "Run Audit"}
        </Button>
      }
    >
      {run.error && (
        <div className="px-4 pb-4 md:px-5">
          <Notice tone="problem">{describeFailure(run.error).message}</Notice>
        </div>
      )}
      {audit === null ? (
        <PanelMessage>No audit has run since the server started.</PanelMessage>
      ) : (
        <Loaded query={{ ...last, data: audit }}>{(data) => <Findings audit={data} />}</Loaded>
      )}
    </Panel>
  );
}

function Findings({ audit }: { audit: Audit }): ReactNode {
  const { pages, pagesListed, linksUnchecked } = audit;
  const troubled = pages.filter(({ problems }) => problems.length > 0);
  return (
    <>
      <div className="grid gap-4 border-t p-4 md:px-5">
        <div role="status">
          <p className="font-semibold">
            {troubled.length === 0
              ? `No problems on the ${pages.length} pages checked`
              : `Something to fix on ${troubled.length} of the ${pages.length} pages checked`}
          </p>
          <p className="text-detail text-muted">
            Every fixed page and a sample of each template, from {formatPoints(pagesListed)} in the
            sitemap. Finished <Moment at={audit.finishedAt} />.
            {linksUnchecked > 0 && ` ${countOf(linksUnchecked, "link")} went unchecked.`}
          </p>
        </div>
        {!audit.hasPublicUrl && (
          <Notice tone="info">
            PUBLIC_URL is not set, so no page names its canonical address, and social sites may not
            find its picture. Set it before you invite crawlers.
          </Notice>
        )}
        {audit.isClosedToCrawlers && (
          <Notice tone="info">
            This site turns all crawlers away (CRAWLERS=none). The audit shows its pages as they
            would be if it let them in.
          </Notice>
        )}
        <ul aria-label="Checks" className="grid grid-cols-2 gap-x-4 gap-y-3 md:grid-cols-4">
          {CHECKS.map((check) => (
            <CheckResult key={check} check={check} audit={audit} />
          ))}
        </ul>
      </div>
      {troubled.length > 0 && (
        <ul aria-label="Pages with problems">
          {troubled.map((page) => (
            <PageProblems key={page.path} {...page} />
          ))}
        </ul>
      )}
    </>
  );
}

function CheckResult({ check, audit }: { check: Check; audit: Audit }): ReactNode {
  const failing = audit.pages.filter(({ problems }) => problems.some((it) => it.check === check));
  const isUnset = check === "canonical" && !audit.hasPublicUrl;
  const result = failing.length > 0 ? `${countOf(failing.length, "page")} to fix` : "All pass";
  return (
    <li className="flex gap-2">
      {isUnset || failing.length > 0 ? (
        <CircleAlert aria-hidden className="mt-0.5 size-4 shrink-0 text-caution" />
      ) : (
        <CircleCheck aria-hidden className="mt-0.5 size-4 shrink-0 text-good" />
      )}
      <p className="font-medium">
        {CHECK_NAMES[check]}{" "}
        <span className="block font-normal text-detail text-muted">
          {isUnset ? "Needs PUBLIC_URL" : result}
        </span>
      </p>
    </li>
  );
}

function PageProblems({ path, title, problems }: Audit["pages"][number]): ReactNode {
  return (
    <li className="wrap-anywhere border-t px-4 py-3 md:px-5">
      <Link href={path} className="font-semibold text-primary hover:underline">
        {path}
      </Link>
      <p className="text-detail text-muted">{title}</p>
      {problems.map(({ severity, message }) => (
        <p key={message} className="mt-1.5 flex items-baseline gap-2">
          {severity === "fault" ? <Tag tone="caution">Fault</Tag> : <Tag>Advice</Tag>} {message}
        </p>
      ))}
    </li>
  );
}
