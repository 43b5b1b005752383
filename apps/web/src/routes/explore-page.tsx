import type { ReactNode } from "react";
import { REWARDS_SECTION } from "../content/rewards/section-links";
import { ExploreResults } from "../features/explore/explore-results";
import { originOf, parseExplore } from "../features/explore/explore-url";
import { useExploreChoices } from "../features/explore/use-explore-choices";
import { DateFields, type EditSearch } from "../features/search/leg-fields";
import { TravellersField } from "../features/search/travellers-field";
import { WalletBar } from "../features/wallet/wallet-bar";
import { PageHeader } from "../shared/page/page-header";
import { usePageDetails } from "../shared/page/use-page-details";
import { setPlaces } from "../shared/search/edit-search";
import { DEFAULT_HOME } from "../shared/search/home-airport";
import { LinkProblems } from "../shared/search/link-problems";
import { PlaceField } from "../shared/search/place-field";
import { BLANK_LEG, type Search } from "../shared/search/search-url";
import { TripOptions } from "../shared/search/trip-options";
import type { PageRequest } from "./page-route";

const TITLE = "Where can our points take us?";
const LEAD = "Everywhere that your points can fly the whole party, and what each trip leaves.";

export async function prefetchExplore({ api, query, today }: PageRequest): Promise<unknown> {
  const { search } = parseExplore(query, today, DEFAULT_HOME).choices;
  const [place] = await api.search.places.fetch({ codes: [originOf(search)] }).catch(() => []);
  const from = place?.code ?? DEFAULT_HOME;
  return Promise.all([
    place ?? api.search.places.prefetch({ codes: [from] }),
    api.explore.from.prefetch({ from, cabin: search.cabin }),
  ]);
}

export function ExplorePage(): ReactNode {
  usePageDetails({ title: `${TITLE} · Flights`, description: LEAD });
  const { choices, problems, choose } = useExploreChoices();
  const { search } = choices;
  const setSearch = (next: Search): void => choose({ search: next });
  const onEdit: EditSearch = (edit) => setSearch(edit(search));
  return (
    <>
      <PageHeader title={TITLE} lead={LEAD} section={REWARDS_SECTION} />
      <div className="page-width grid grid-cols-1 gap-4 pt-4 pb-10 md:pt-6">
        {/* There is no button: each change redraws the map. */}
        <section aria-label="Your trip" className="rounded-card border bg-card p-4 md:px-6 md:pb-5">
          {problems.length > 0 && <LinkProblems problems={problems} />}
          <TripOptions search={search} onEdit={onEdit} />
          <div className="grid gap-2.5 md:grid-cols-3">
            <PlaceField
              label="From"
              code={originOf(search)}
              onChange={(from) => setSearch(setPlaces(search, 0, { from }))}
              className="field-box"
            />
            <TravellersField search={search} onChange={setSearch} className="field-box" />
            <DateFields
              search={search}
              leg={search.legs[0] ?? BLANK_LEG}
              index={0}
              onEdit={onEdit}
            />
          </div>
        </section>
        <WalletBar />
        <ExploreResults choices={choices} choose={choose} />
      </div>
    </>
  );
}
