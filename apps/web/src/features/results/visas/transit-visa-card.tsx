import { formatDuration } from "@flights/core/format/dates";
import { listOf } from "@flights/core/format/words";
import { clsx } from "clsx";
import { Stamp } from "lucide-react";
import type { ReactNode } from "react";
import { TRANSIT_LEVELS } from "../../../shared/advisories/transit-levels";
import { BasisLabel } from "../../../shared/cards/basis-label";
import { OutboundLink } from "../../../shared/links/outbound-link";
import { allowsDayTrip, type Transit } from "./transits";

function byUrgency(a: Transit, b: Transit): number {
  return TRANSIT_LEVELS[b.hint.level].urgency - TRANSIT_LEVELS[a.hint.level].urgency;
}

/** The rules of each country that the listed journeys connect in. */
export function TransitVisaCard(props: { transits: Transit[]; dayVisa: boolean }): ReactNode {
  const { transits, dayVisa } = props;
  const countries = Map.groupBy(transits.toSorted(byUrgency), ({ place }) => place.countryCode);
  if (countries.size === 0) return null;
  return (
    <section aria-label="Transit visas" className="rounded-card border bg-card px-4 md:px-5">
      <header className="flex items-center gap-3 py-4">
        <span className="icon-tile">
          <Stamp size={18} />
        </span>
        <div>
          <h2 className="font-semibold text-base">Transit visas</h2>
          <p className="text-detail text-muted">
            Hints for an ordinary Australian passport, not advice. Rules change at short notice.
          </p>
        </div>
      </header>
      <ul>
        {[...countries].map(([code, stops]) => (
          <CountryRules key={code} stops={stops} dayVisa={dayVisa} />
        ))}
      </ul>
    </section>
  );
}

function CountryRules({ stops, dayVisa }: { stops: Transit[]; dayVisa: boolean }): ReactNode {
  const [strictest] = stops;
  if (!strictest) return null;
  const { place, hint } = strictest;
  const { word, tone } = TRANSIT_LEVELS[hint.level];
  const dayTrips = dayVisa ? stops.filter(allowsDayTrip) : [];
  const longest = Math.max(0, ...dayTrips.map((stop) => stop.layoverMins ?? 0));
  const mustEnter = stops.some((stop) => stop.hint.enters);
  return (
    <li className="grid gap-x-6 gap-y-2 border-t py-3 text-[0.8125rem] md:grid-cols-[13rem_1fr_auto]">
      <div className="grid content-start justify-items-start gap-1">
        <h3 className="font-semibold text-body">
          {place.country}{" "}
          <span className="font-normal text-detail text-muted">
            {listOf([...new Set(stops.map((stop) => stop.place.code))])}
          </span>
        </h3>
        <p className={clsx("rounded-tag px-2 py-0.5 font-semibold text-detail", tone)}>{word}</p>
      </div>
      <div className="grid content-start gap-1">
        <Rule name="Staying airside">{hint.airside}</Rule>
        {(mustEnter || dayTrips.length > 0) && (
          <Rule name="Leaving the airport">{hint.leaving}</Rule>
        )}
        {dayTrips.length > 0 && (
          <p className="text-muted">
            {longest > 0
              ? `The longest layover here is ${formatDuration(longest)}, which may leave time to go out.`
              : "A layover of over six hours may leave time to go out."}
          </p>
        )}
        {[...new Set(stops.flatMap((stop) => stop.hint.warnings))].map((warning) => (
          <p key={warning} className="text-caution">
            {warning}
          </p>
        ))}
      </div>
      <div className="flex items-start gap-x-4 gap-y-1 max-md:items-center md:flex-col md:items-end">
        <OutboundLink hasArrow href={hint.smartravellerUrl}>
          Smartraveller <span className="sr-only">on {place.country}</span>
        </OutboundLink>
        <BasisLabel evidence={hint} />
      </div>
    </li>
  );
}

function Rule({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <p>
      <strong className="font-semibold">{name}:</strong> {children}
    </p>
  );
}
