import { WORLD_REGION_NAMES, WORLD_REGIONS } from "@flights/core/explore/world-regions";
import { formatDuration } from "@flights/core/format/dates";
import { formatPointsRange } from "@flights/core/format/numbers";
import { PROGRAMMES } from "@flights/core/rewards/programmes";
import { earliestFirst } from "@flights/core/time/plain-date";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { BasisLabel } from "../../../shared/cards/basis-label";
import { CARD_GRID, Footnote, GuideCard, GuideSection } from "../../../shared/guide/guide-layout";
import { Dash, DataTable, Detail } from "../../../ui/data-table";
import { PLACE_LINK, routeLink } from "../links";
import { NETWORK_NOTE } from "../pages";
import type { Airport } from "../place-data";

type Destination = Airport["destinations"][number];

const HOME_PROGRAMMES = ["QFF", "VELOCITY"] as const;
const FIRST_ROWS = { count: 10, only: "[&_tr:nth-child(n+11)]:hidden" };
const COLUMNS = ["To", "Typical time", ...HOME_PROGRAMMES.map((id) => PROGRAMMES[id].shortName)];

export function Destinations({ guide }: { guide: Airport }): ReactNode {
  const regions = WORLD_REGIONS.map((region) => ({
    name: WORLD_REGION_NAMES[region],
    destinations: guide.destinations
      .filter((destination) => destination.region === region)
      .sort((a, b) => b.airlines.length - a.airlines.length || a.km - b.km),
  })).filter(({ destinations }) => destinations.length > 0);
  return (
    <GuideSection
      id="destinations"
      title="Nonstop destinations, and their price in points"
      note="Those with the most airlines come first. The fewest points for one adult, one way in economy, before taxes. A price does not mean that a seat is available."
    >
      <div className={regions.length > 2 ? `${CARD_GRID} items-start` : "grid grid-cols-1 gap-4"}>
        {regions.map((region) => (
          <Region key={region.name} from={guide.place.city} {...region} />
        ))}
      </div>
      <Footnote>A dash means that we hold no fixed price. {NETWORK_NOTE}</Footnote>
    </GuideSection>
  );
}

interface RegionProps {
  from: string;
  name: string;
  destinations: Destination[];
}

/** Rows past the first few are hidden, not left out, so that search engines follow their links. */
function Region({ from, name, destinations }: RegionProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <GuideCard title={name} aside={<Bases destinations={destinations} />}>
      <div className={isOpen ? undefined : FIRST_ROWS.only}>
        <DataTable
          label={`Nonstop destinations: ${name}`}
          columns={COLUMNS}
          rows={destinations.map((each) => ({ key: each.to.code, cells: cellsOf(from, each) }))}
        />
      </div>
      {destinations.length > FIRST_ROWS.count && (
        <button
          type="button"
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
          className="h-11 border-t font-semibold text-primary -outline-offset-2 hover:bg-selected"
        >
          {isOpen ? "Show fewer" : `Show all ${destinations.length}`}
          <span className="sr-only"> in {name}</span>
        </button>
      )}
    </GuideCard>
  );
}

function cellsOf(from: string, { to, airlines, durationMins, points }: Destination): ReactNode[] {
  const names = airlines.map(({ name, limit }) => (limit ? `${name} (${limit})` : name));
  return [
    <>
      <Link href={routeLink(from, to.city).href} className={PLACE_LINK}>
        {to.city} <span className="font-normal text-detail">{to.code}</span>
      </Link>
      <Detail>{names.join(", ")}</Detail>
    </>,
    formatDuration(durationMins),
    ...HOME_PROGRAMMES.map((id) => {
      const price = points[id];
      if (!price) return <Dash key={id} meaning="No price" />;
      return (
        <span key={id} className="whitespace-normal font-semibold">
          {formatPointsRange(price.points, price.pointsMax)}
          {price.basis !== "chart" && <Detail>Estimate</Detail>}
        </span>
      );
    }),
  ];
}

/** One label for each programme's column, with the date of its oldest table. */
function Bases({ destinations }: { destinations: Destination[] }): ReactNode {
  return (
    <div className="flex flex-wrap gap-x-4 gap-y-2">
      {HOME_PROGRAMMES.map((id) => {
        const [oldest] = destinations
          .flatMap(({ points }) => points[id] ?? [])
          .filter(({ basis }) => basis === "chart")
          .sort((a, b) => earliestFirst(a.asOf, b.asOf));
        return oldest && <BasisLabel key={id} of={PROGRAMMES[id].shortName} evidence={oldest} />;
      })}
    </div>
  );
}
