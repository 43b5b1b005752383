import { MAX_COUNTRY_QUERY } from "@flights/core/advisories/advisory";
import type { ReactNode } from "react";
import { SUMMARIES } from "../content/about/section-links";
import art from "../content/art/pages/advisories.svg";
import { AdviceGuide } from "../features/advisories/advice-guide";
import { CountryFinder } from "../features/advisories/country-finder";
import { trpc } from "../shared/api/trpc";
import { PageHeader } from "../shared/page/page-header";
import { QueryState } from "../shared/page/query-state";
import { usePageDetails } from "../shared/page/use-page-details";
import { useQueryString } from "../shared/page/use-query-string";
import type { PageRequest } from "./page-route";

function searchIn(queryString: string): string {
  return (new URLSearchParams(queryString).get("q") ?? "").slice(0, MAX_COUNTRY_QUERY).trim();
}

export async function prefetchAdvisories({ api, query: queryString }: PageRequest): Promise<void> {
  await api.advisories.list.prefetch();
  const query = searchIn(queryString);
  const [first] = query ? await api.advisories.find.fetch({ query }).catch(() => []) : [];
  if (first) await api.advisories.country.prefetch({ code: first.code });
}

export function TravelAdvisoriesPage(): ReactNode {
  usePageDetails({ title: "Travel Advisories · Flights", description: SUMMARIES.advisories });
  const list = trpc.advisories.list.useQuery();
  const search = searchIn(useQueryString());
  return (
    <>
      <PageHeader title="Travel Advisories" lead={SUMMARIES.advisories} art={art} isBehindCard />
      <div className="page-width grid grid-cols-1 items-start gap-4 xl:grid-cols-[1fr_21rem]">
        {list.data ? (
          <CountryFinder key={search} initialQuery={search} {...list.data} />
        ) : (
          <QueryState query={list} what="the list of countries" className="h-160" />
        )}
        <AdviceGuide />
      </div>
    </>
  );
}
