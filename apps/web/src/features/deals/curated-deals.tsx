import { type ReactNode, useId } from "react";
import { refusalOf } from "../../shared/api/refusal";
import { trpc } from "../../shared/api/trpc";
import { DealCard } from "../../shared/deals/deal-card";
import { DealGrid, DealGridSkeleton } from "../../shared/deals/deal-grid";
import type { Search } from "../../shared/search/search-url";
import { Button } from "../../ui/button";

const SHOWN = 6;

/** For a search that failed or found nothing: deals on its route, then from its origin. */
export function CuratedDeals({ search }: { search: Search }): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={id} className="grid grid-cols-1 gap-3">
      <div>
        <h2 id={id} className="font-bold text-heading tracking-tight">
          Curated Flight Deals
        </h2>
        <p className="text-muted">
          The closest to your search come first. Prices are indicative and may vary at time of
          booking.
        </p>
      </div>
      <Deals search={search} />
    </section>
  );
}

function Deals({ search }: { search: Search }): ReactNode {
  const [leg] = search.legs;
  const near = {
    origin: leg?.from || undefined,
    destination: leg?.to || undefined,
    cabin: search.cabin,
  };
  const { data, error, refetch } = trpc.fares.list.useQuery({
    near,
    rewards: search.rewards,
    limit: SHOWN,
  });

  if (data?.deals.length === 0) return <Message>There are no deals to show today.</Message>;
  if (data) {
    return (
      <DealGrid>
        {data.deals.map((deal) => (
          <DealCard key={deal.id} deal={deal} travellers={search} />
        ))}
      </DealGrid>
    );
  }
  if (!error) return <DealGridSkeleton />;
  return (
    <Message>
      {refusalOf(error) ? "We couldn't load the deals." : "We couldn't reach the server."}{" "}
      <Button variant="link" onClick={() => refetch()}>
        Reload Deals
      </Button>
    </Message>
  );
}

function Message({ children }: { children: ReactNode }): ReactNode {
  return (
    <p role="status" className="rounded-card border bg-card px-4 py-8 text-center text-muted">
      {children}
    </p>
  );
}
