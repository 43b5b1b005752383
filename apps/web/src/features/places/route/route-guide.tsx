import {
  describeStops,
  describeWays,
  MAX_WAYS,
  usualWays,
} from "@flights/core/directory/describe-ways";
import { airportPath } from "@flights/core/directory/paths";
import { formatDuration } from "@flights/core/format/dates";
import { formatTimeDifference } from "@flights/core/format/hours";
import { formatPoints, formatPointsRange } from "@flights/core/format/numbers";
import { PROGRAMMES } from "@flights/core/rewards/programmes";
import { CABIN_NAMES, type Cabin } from "@flights/core/trip/cabin";
import type { ReactNode } from "react";
import { BasisLabel } from "../../../shared/cards/basis-label";
import { PointsBasis } from "../../../shared/cards/price-basis";
import { Figure, Figures } from "../../../shared/charts/figures";
import { useMoney } from "../../../shared/currency/use-money";
import { Footnote, GuideSection } from "../../../shared/guide/guide-layout";
import { FlightMap } from "../../../shared/map/flight-map";
import { PageHeader } from "../../../shared/page/page-header";
import { usePageDetails } from "../../../shared/page/use-page-details";
import { DataTable } from "../../../ui/data-table";
import { Card } from "../card";
import { LinkChips, routeLink } from "../links";
import { NETWORK_NOTE, ROUTES_PAGE } from "../pages";
import type { Route } from "../place-data";
import { Punctuality } from "../punctuality";
import { toJourneys, WaySummary } from "../way-summary";
import { RouteDeals } from "./route-deals";
import { RouteFares } from "./route-fares";
import { nameAirlines, RoutePoints } from "./route-points";

export function RouteGuide({ guide, search }: { guide: Route; search: ReactNode }): ReactNode {
  const { from, to, ways, cabins, related, airports } = guide;
  const name = `${from.city} to ${to.city}`;
  const money = useMoney();
  const answer = describeWays(ways, name);
  const fare = cabins[0]?.typical;
  usePageDetails({
    title: `${name} flights: fares and points · Flights`,
    description: `${answer} See typical fares and points prices.`,
    noIndex: !guide.isListed,
  });
  const price = fare
    ? ` Expect about ${money.formatRange(fare.range)} each, one way in economy.`
    : "";
  const isDomestic = from.countryCode === to.countryCode;
  return (
    <>
      <PageHeader
        isBehindCard
        title={`${name} flights`}
        lead={answer + price}
        parents={[ROUTES_PAGE]}
      >
        <FlightMap
          label={`Map of flights from ${name}`}
          journeys={toJourneys(ways)}
          assumedSize={{ width: 460, height: 200 }}
          className="h-50 shrink-0 rounded-card ring ring-white/15 lg:-mt-8 lg:w-115"
        />
      </PageHeader>
      <div className="page-width">
        <div className="grid grid-cols-1 gap-4">
          <AtAGlance guide={guide} />
          {search}
        </div>
        <div className={isDomestic ? "grid grid-cols-1 gap-x-4 lg:grid-cols-2" : undefined}>
          <Airlines ways={ways} />
          {isDomestic && <Punctuality figures={guide.punctuality} of={`from ${name}`} />}
        </div>
        <RouteFares guide={guide} />
        <RoutePoints cabins={cabins} />
        <RouteDeals guide={guide} />
        <GuideSection id="related" title="The way back, and related routes">
          <LinkChips
            links={[
              ...related.map((route) => routeLink(route.from, route.to)),
              ...airports.map((airport) => ({ href: airportPath(airport), label: airport.name })),
            ]}
          />
        </GuideSection>
      </div>
    </>
  );
}

function AtAGlance({ guide }: { guide: Route }): ReactNode {
  const { to, km, minutesAhead, ways, cabins } = guide;
  const money = useMoney();
  const [quickest] = usualWays(ways).toSorted(
    (a, b) => a.stops - b.stops || a.durationMins - b.durationMins,
  );
  const [economy] = cabins;
  const [reward] = (economy?.rewards ?? [])
    .filter(({ quote }) => PROGRAMMES[quote.programme].role === "home")
    .toSorted((a, b) => a.stops - b.stops || a.quote.points - b.quote.points);
  return (
    <Card>
      <Figures>
        {quickest && (
          <Figure label="Travel time, about" value={formatDuration(quickest.durationMins)}>
            {describeStops(quickest.stops)} · {formatPoints(km)} km apart
          </Figure>
        )}
        <Figure label={`Clocks in ${to.city}`} value={formatTimeDifference(minutesAhead)}>
          Today
        </Figure>
        {economy?.typical && (
          <Figure label="Economy each, one way" value={money.formatRange(economy.typical.range)}>
            <BasisLabel evidence={economy.typical} />
          </Figure>
        )}
        {reward && (
          <Figure
            label={`Or ${PROGRAMMES[reward.quote.programme].pointsName}`}
            value={formatPointsRange(reward.quote.points, reward.quote.pointsMax)}
          >
            <span className="mr-2">On {nameAirlines(reward.airlines)}, plus taxes</span>
            <PointsBasis quotes={[reward.quote]} />
          </Figure>
        )}
      </Figures>
    </Card>
  );
}

function describeUpgrades(cabins: Cabin[]): string {
  const names = cabins
    .filter((cabin) => cabin !== "economy")
    .map((cabin) => (cabin === "premium_economy" ? "Premium" : CABIN_NAMES[cabin]));
  return names.join(", ") || "None";
}

function Airlines({ ways }: Pick<Route, "ways">): ReactNode {
  const rows = ways.map((way) => ({
    key: `${way.airlines} ${way.limit}`,
    cells: [
      <WaySummary key="way" way={way} />,
      <span key="cabins" className="whitespace-normal">
        {describeUpgrades(way.cabins)}
      </span>,
      formatDuration(way.durationMins),
    ],
  }));
  const notes = new Set(ways.flatMap((way) => way.notes));
  return (
    <GuideSection id="airlines" title="Who flies it">
      <Card flush>
        <DataTable
          label="Airlines"
          columns={["Airline", "Cabins above economy", "Typical time"]}
          rows={rows}
          align="left"
        />
      </Card>
      <Footnote>
        {[
          ...notes,
          ...(ways.length === MAX_WAYS ? ["Other airlines may fly it too."] : []),
          NETWORK_NOTE,
        ].join(" ")}
      </Footnote>
    </GuideSection>
  );
}
