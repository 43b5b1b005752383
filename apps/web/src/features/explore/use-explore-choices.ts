import { useMemo } from "react";
import { useLocation } from "wouter";
import { useQueryString } from "../../shared/page/use-query-string";
import { homeStore } from "../../shared/search/home-airport";
import { searchParams } from "../../shared/search/search-url";
import { usePlaces } from "../../shared/search/use-places";
import { useUsualSearch } from "../../shared/search/use-usual-search";
import { useStore } from "../../shared/storage/store";
import { useToday } from "../../shared/time/today";
import {
  type ExploreChoices,
  type ExploreLink,
  exploreHref,
  originOf,
  parseExplore,
} from "./explore-url";

export type Choose = (change: Partial<ExploreChoices>) => void;

/** The page's inputs, which live in its address. With no home airport, the last origin is used. */
export function useExploreChoices(): ExploreLink & { choose: Choose } {
  const [, navigate] = useLocation();
  const usual = useUsualSearch();
  const query = useQueryString() || String(searchParams(usual));
  const today = useToday();
  const lastOrigin = useStore(homeStore);
  const home = originOf(usual) || lastOrigin;
  const [unknown] = usePlaces([originOf(parseExplore(query, today, home).choices.search)]).unknown;
  const link = useMemo(
    () => parseExplore(query, today, home, { places: {}, unknown: unknown ? [unknown] : [] }),
    [query, today, home, unknown],
  );

  function choose(change: Partial<ExploreChoices>): void {
    const next = { ...link.choices, ...change };
    const from = originOf(next.search);
    if (from !== originOf(link.choices.search)) homeStore.set(from);
    navigate(exploreHref(next), { replace: true });
  }
  return { ...link, choose };
}
