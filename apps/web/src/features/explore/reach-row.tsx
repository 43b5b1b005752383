import { describeBalance } from "@flights/core/explore/describe-reach";
import type { Reach } from "@flights/core/explore/reach";
import { formatPoints, formatPointsRange } from "@flights/core/format/numbers";
import { countOf, listOf } from "@flights/core/format/words";
import { PROGRAMMES } from "@flights/core/rewards/programmes";
import { describeTaxes } from "@flights/core/verdict/describe-plan";
import { clsx } from "clsx";
import { ArrowRight } from "lucide-react";
import type { MouseEvent, ReactNode } from "react";
import { PointsBasis } from "../../shared/cards/price-basis";
import { TaxBasis } from "../../shared/cards/tax-basis";
import { useMoney } from "../../shared/currency/use-money";
import { airlineName } from "../../shared/journeys/journey";
import type { Search } from "../../shared/search/search-url";
import { buttonClass } from "../../ui/button";
import { useStartSearch } from "./use-start-search";

const DETAIL = "text-detail text-muted";

/** One destination: its flights, its price for everyone, and the way to search it. */
export function ReachRow({ reach, search }: { reach: Reach; search: Search }): ReactNode {
  const { destination, plan } = reach;
  const money = useMoney();
  const { hrefTo, start } = useStartSearch(search);
  const seats = plan.quotes[0]?.seats ?? 1;
  const balance = describeBalance(reach);

  function onClick(event: MouseEvent): void {
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    start(destination.code);
  }

  return (
    <div className="grid grid-cols-[3fr_2fr] items-start gap-x-5 gap-y-2 px-4 py-3.5 md:px-6 lg:grid-cols-[minmax(0,4fr)_minmax(0,5fr)_minmax(0,6fr)_minmax(0,3.5fr)_auto] lg:items-center">
      <div>
        <h3 className="font-semibold text-base">{destination.city}</h3>
        <p className={DETAIL}>
          {destination.country} · {formatPoints(destination.miles)} mi
        </p>
      </div>
      <Flights reach={reach} />
      <div>
        <p className="flex flex-wrap gap-x-1.5">
          {plan.quotes.map(({ programme, points, pointsMax }, index) => (
            <span key={programme}>
              {index > 0 && "+ "}
              <strong className="font-bold text-base">
                {formatPointsRange(points, pointsMax)}
              </strong>{" "}
              {PROGRAMMES[programme].shortName}
            </span>
          ))}
        </p>
        <div className={clsx(DETAIL, "flex flex-wrap items-center gap-x-2")}>
          {seats > 1 && `${formatPointsRange(plan.points / seats, plan.pointsMax / seats)} each`}
          <PointsBasis quotes={plan.quotes} />
        </div>
        {balance && <p className={clsx("font-medium text-detail", toneOf(reach))}>{balance}</p>}
      </div>
      <div className="max-lg:text-right">
        <p className="leading-6">+ {describeTaxes(plan, money)}</p>
        <TaxBasis plan={plan} of="Taxes" />
      </div>
      <a
        href={hrefTo(destination.code)}
        onClick={onClick}
        aria-label={`Search ${destination.city}`}
        className={buttonClass({
          variant: "secondary",
          className: "text-primary max-lg:col-start-2 max-lg:row-start-1 max-lg:justify-self-end",
        })}
      >
        Search <ArrowRight size={15} />
      </a>
    </div>
  );
}

function toneOf({ status, plan }: Reach): string {
  if (status === "near") return "text-poor";
  return plan.funding.status === "held" && !plan.fundsLowPricesOnly ? "text-good" : "text-caution";
}

function Flights({ reach: { plan, partYear } }: { reach: Reach }): ReactNode {
  const airlines = new Set(plan.offers.flatMap((offer) => offer.airlines));
  // The way home is read backwards too, so that the same stops are said once.
  const [out, back] = plan.offers.map((offer, leg) =>
    describeStops(leg === 0 ? offer.route : offer.route.toReversed()),
  );
  const details = [
    back && back !== out ? `Out: ${out}. Home: ${back}` : out,
    plan.offers.some((offer) => offer.mixedCabin) && "part in a lower cabin",
    partYear && "not all year",
  ];
  return (
    <div className="flex flex-wrap items-baseline gap-x-2 max-lg:col-span-2 lg:flex-col">
      <p>{listOf([...airlines].map((code) => airlineName(code)))}</p>
      <p className={DETAIL}>{details.filter(Boolean).join(" · ")}</p>
    </div>
  );
}

function describeStops(route: string[]): string {
  const stops = route.slice(1, -1);
  return stops.length === 0 ? "Nonstop" : `${countOf(stops.length, "stop")} (${stops.join(", ")})`;
}
