import { airportPath } from "@flights/core/directory/paths";
import { formatDuration } from "@flights/core/format/dates";
import { formatUtcOffset } from "@flights/core/format/hours";
import { countOf } from "@flights/core/format/words";
import type { ReactNode } from "react";
import { Figure, Figures } from "../../../shared/charts/figures";
import { GuideSection, PageContents } from "../../../shared/guide/guide-layout";
import { FlightMap } from "../../../shared/map/flight-map";
import { PageHeader } from "../../../shared/page/page-header";
import { usePageDetails } from "../../../shared/page/use-page-details";
import { Card } from "../card";
import { LinkChips } from "../links";
import { AIRPORTS_PAGE } from "../pages";
import type { Airport } from "../place-data";
import { Punctuality } from "../punctuality";
import { Destinations } from "./destinations";
import { SydneyAirport } from "./sydney-airport";

export function AirportGuide({ guide, search }: { guide: Airport; search: ReactNode }): ReactNode {
  const { place, stop, destinations, nearby, utcOffset } = guide;
  const { name, code, city } = place;
  const isAustralian = place.countryCode === "AU";
  const airlines = new Set(destinations.flatMap((each) => each.airlines.map(({ name }) => name)));
  const reach = countOf(destinations.length, isAustralian ? "airport" : "Australian airport");
  const routes = `nonstop routes to ${reach}, with ${countOf(airlines.size, "airline")}`;
  const lead = `We know of ${routes}. See who flies each one, how long it takes and what it costs in points.`;
  usePageDetails({
    // Shortened, so that the longest names fit a search result.
    title: `${name.replace(" International", "")} (${code}) routes · Flights`,
    description: `${name}: ${routes}. Flight times and points prices for each.`,
    structuredData: [{ "@type": "Airport", name, iataCode: code }],
  });
  const [furthest] = destinations.toSorted((a, b) => b.km - a.km);
  const overseas = destinations.filter(({ region }) => region !== "australia").length;
  const journeys = destinations.map(({ to, airlines }) => ({
    airports: [stop, to],
    isDashed: airlines.every(({ limit }) => limit !== null),
  }));
  return (
    <>
      <PageHeader title={`${name} (${code})`} lead={lead} parents={[AIRPORTS_PAGE]} />
      <div className="page-width pt-4 md:pt-6">
        <div className="grid grid-cols-1 gap-4">
          <Card flush>
            <FlightMap
              label={`Map of nonstop routes from ${city}`}
              journeys={[{ airports: [stop] }, ...journeys]}
              assumedSize={{ width: 1200, height: 400 }}
              className="h-64 md:h-100"
            />
            <div className="p-4 md:p-5">
              <Figures>
                <Figure label="Nonstop routes" value={destinations.length}>
                  {isAustralian
                    ? `${destinations.length - overseas} domestic, ${overseas} overseas`
                    : "To Australia"}
                </Figure>
                <Figure label="Airlines" value={airlines.size}>
                  On those routes
                </Figure>
                {furthest && (
                  <Figure label="Furthest" value={furthest.to.city}>
                    About {formatDuration(furthest.durationMins)}
                  </Figure>
                )}
                <Figure label="Time zone today" value={formatUtcOffset(utcOffset.today)}>
                  {describeOtherSeason(utcOffset)}
                </Figure>
              </Figures>
            </div>
          </Card>
          {search}
        </div>
        <PageContents
          sections={{
            ...(code === "SYD" && { terminals: "Terminals and transport" }),
            destinations: "Destinations",
            ...(isAustralian && { punctuality: "Punctuality" }),
            ...(nearby.length > 0 && { nearby: "Nearby airports" }),
          }}
        />
        {code === "SYD" && <SydneyAirport />}
        <Destinations key={code} guide={guide} />
        {isAustralian && <Punctuality figures={guide.punctuality} of={`from ${city}`} />}
        {nearby.length > 0 && (
          <GuideSection
            id="nearby"
            title="Other airports nearby"
            note="Distances are in a straight line."
          >
            <LinkChips
              links={nearby.map(({ place, km }) => ({
                href: airportPath(place),
                label: `${place.name} · ${km} km`,
              }))}
            />
          </GuideSection>
        )}
      </div>
    </>
  );
}

function describeOtherSeason({ today, otherSeason }: Airport["utcOffset"]): string {
  if (otherSeason === null) return "No daylight saving";
  return `${formatUtcOffset(otherSeason)} ${otherSeason > today ? "in" : "outside"} daylight saving`;
}
