import { formatDateSpan } from "@flights/core/format/dates";
import { CHECKLIST_SOURCES, reciprocalCare, tripChecks } from "@flights/core/insurance/checklist";
import { daysAway } from "@flights/core/trip/days-away";
import { describeParty } from "@flights/core/trip/party";
import { Hospital } from "lucide-react";
import type { ReactNode } from "react";
import { Footnote, GuideSection } from "../../shared/guide/guide-layout";
import { CitationLinks } from "../../shared/links/citation-link";
import { PlaceField } from "../../shared/search/place-field";
import { useCurrentTrip } from "../../shared/trip/use-current-trip";
import { useDestination } from "../../shared/trip/use-destination";
import { toggled } from "./toggled";
import { useTicks } from "./use-ticks";

export function Checklist(): ReactNode {
  const trip = useCurrentTrip();
  const { code, place, choose } = useDestination(trip);
  const days = trip && daysAway(trip);
  const children = trip ? trip.children + trip.infants : 0;
  const checks = tripChecks({ destination: place, days, children });
  const [ticks, setTicks] = useTicks(`${code} ${trip?.departDate ?? ""}`);
  const done = checks.filter(({ id }) => ticks.includes(id)).length;
  const care = reciprocalCare(place);

  return (
    <GuideSection
      id="checklist"
      title="A checklist for this trip"
      note="What to find in any policy before you pay. Your ticks stay on this device."
    >
      <div className="grid grid-cols-1 rounded-card border bg-card lg:grid-cols-[20rem_1fr]">
        <div className="flex flex-col gap-4 p-4 max-lg:border-b md:p-5 lg:border-r">
          <div>
            <PlaceField label="To" code={code} onChange={choose} className="field-box" />
            {trip && days && (
              <p className="mt-2 text-detail text-muted">
                {formatDateSpan(trip.departDate, trip.returnDate)} · {describeParty(trip)}
              </p>
            )}
          </div>
          {care && (
            <div>
              <h3 className="flex items-center gap-2 font-semibold">
                <Hospital size={16} className="text-primary" /> Reciprocal health care
              </h3>
              <p aria-live="polite" className="mt-1 text-muted">
                {care}
              </p>
            </div>
          )}
          <div className="mt-auto">
            <p role="status" className="font-semibold">
              {done} of {checks.length} checked
            </p>
            <div className="mt-1.5 h-1.5 rounded-full bg-track">
              <div
                className="h-full rounded-full bg-good transition-[width]"
                style={{ width: `${(100 * done) / checks.length}%` }}
              />
            </div>
          </div>
        </div>
        <ul className="grid grid-cols-1 content-start p-2 md:grid-cols-2">
          {checks.map(({ id, title, text }) => (
            <li key={id}>
              <label className="flex h-full cursor-pointer gap-3 rounded-field p-2.5 hover:bg-selected md:px-3">
                <input
                  type="checkbox"
                  checked={ticks.includes(id)}
                  onChange={() => setTicks(toggled(ticks, id))}
                  className="mt-px size-4.5 shrink-0 accent-good"
                />
                <span className="text-muted">
                  <b className="block font-semibold text-ink">{title}</b> {text}
                </span>
              </label>
            </li>
          ))}
        </ul>
      </div>
      <Footnote>
        Drawn from Smartraveller's checks, with CHOICE on health care agreements and Australian
        Frequent Flyer on lost points: <CitationLinks sources={CHECKLIST_SOURCES} />.
      </Footnote>
    </GuideSection>
  );
}
