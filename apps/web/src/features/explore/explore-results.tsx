import { transferConditions } from "@flights/core/explore/describe-reach";
import type { Exploration } from "@flights/core/explore/destination";
import { findReach, NEAR_MISS_SHARE, type Reach } from "@flights/core/explore/reach";
import { sortReach } from "@flights/core/explore/sort-reach";
import { CABIN_NAMES } from "@flights/core/trip/cabin";
import { seatedCount } from "@flights/core/trip/party";
import { hasBalances } from "@flights/core/wallet/wallet";
import { type ReactNode, useMemo } from "react";
import { trpc } from "../../shared/api/trpc";
import { UnfundedFold } from "../../shared/cards/unfunded-fold";
import { QueryFailure } from "../../shared/page/query-state";
import { useWallet } from "../../shared/wallet/wallet-store";
import { Skeleton } from "../../ui/skeleton";
import { type ExploreChoices, originOf } from "./explore-url";
import { ReachMap } from "./map/reach-map";
import { OrderSelect, ProgrammeSelect, RegionChips } from "./reach-filters";
import { ReachList } from "./reach-list";
import { ReachSummary } from "./reach-summary";
import type { Choose } from "./use-explore-choices";

const MESSAGE = "rounded-card border bg-card p-8 text-center text-muted";

interface ExploreResultsProps {
  choices: ExploreChoices;
  choose: Choose;
}

export function ExploreResults({ choices, choose }: ExploreResultsProps): ReactNode {
  const { search } = choices;
  const request = { from: originOf(search), cabin: search.cabin };
  const query = trpc.explore.from.useQuery(request);
  const { data } = query;
  if (data?.destinations.length === 0) {
    return (
      <p role="status" className={MESSAGE}>
        We know of no {CABIN_NAMES[search.cabin].toLowerCase()} rewards from {data.from.city}. Our
        routes are those that Australians fly most, so try another cabin or a larger airport nearby.
      </p>
    );
  }
  if (data) return <Reachable exploration={data} choices={choices} choose={choose} />;
  if (query.isError) return <QueryFailure query={query} what="the reward prices" />;
  return (
    <div role="status" aria-label="Loading" className="mt-3 grid gap-4">
      <Skeleton className="h-13 w-2/3 rounded-field" />
      <Skeleton className="h-9 w-1/2 rounded-full" />
      <Skeleton className="h-102 rounded-card md:h-152" />
    </div>
  );
}

function isNear({ status }: Reach): boolean {
  return status === "near";
}

function Reachable(props: ExploreResultsProps & { exploration: Exploration }): ReactNode {
  const { exploration, choices, choose } = props;
  const { search, region, programme, order } = choices;
  const wallet = useWallet();
  const [seats, isReturn] = [seatedCount(search), search.type === "return"];
  const { directOnly } = search;
  const everywhere = useMemo(
    () => findReach(exploration, { seats, isReturn, directOnly, programme }, wallet),
    [exploration, seats, isReturn, directOnly, programme, wallet],
  );
  const shown = useMemo(
    () => everywhere.filter(({ destination }) => !region || destination.region === region),
    [everywhere, region],
  );
  const affordable = everywhere.filter((reach) => !isNear(reach));
  const sorted = sortReach(shown, order);
  const listed = sorted.filter((reach) => !isNear(reach));
  const near = sorted.filter(isNear);

  return (
    <div data-personal className="mt-3 grid grid-cols-1 gap-4">
      <ReachSummary city={exploration.from.city} count={affordable.length} search={search} />
      <div className="flex justify-between gap-3 max-lg:flex-col">
        <RegionChips choices={choices} choose={choose} reaches={affordable} />
        <ProgrammeSelect choices={choices} choose={choose} />
      </div>
      {shown.length > 0 && (
        <ReachMap
          exploration={exploration}
          reaches={shown}
          search={search}
          closeUp={Boolean(region)}
        />
      )}
      {listed.length > 0 ? (
        <>
          <div className="mt-2 flex flex-wrap items-center justify-between gap-3">
            <div>
              <h2 className="font-semibold text-heading">Destinations</h2>
              <p className="text-muted">
                Points and taxes are for everyone. A price is not a seat: check before you transfer.{" "}
                {transferConditions(listed).join(" ")}
              </p>
            </div>
            <OrderSelect choices={choices} choose={choose} />
          </div>
          <ReachList label="Destinations" reaches={listed} search={search} />
        </>
      ) : (
        <p className={MESSAGE}>
          {hasBalances(wallet) ? "Your points reach nowhere" : "We know of no rewards"} with these
          choices. Try one way, a lower cabin, or another region or programme.
        </p>
      )}
      <UnfundedFold count={near.length}>
        <p className="text-muted">
          Up to {NEAR_MISS_SHARE * 100}% more points in each account would cover these.
        </p>
        <ReachList label="Just out of reach" reaches={near} search={search} />
      </UnfundedFold>
    </div>
  );
}
