import { formatClock, formatDay } from "@flights/core/format/dates";
import { scaleRange } from "@flights/core/money/money";
import { seatedCount } from "@flights/core/trip/party";
import { joinFares } from "@flights/core/verdict/compared-fare";
import { describeLikelyTaxes, describePrice } from "@flights/core/verdict/describe-plan";
import { findPointsAndHack } from "@flights/core/verdict/hack";
import { offersOn } from "@flights/core/verdict/reward-offers";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import { PointsBasis } from "../../../shared/cards/price-basis";
import { useMoney } from "../../../shared/currency/use-money";
import { titleOf } from "../../../shared/journeys/journey";
import { OutboundLink } from "../../../shared/links/outbound-link";
import { useWallet } from "../../../shared/wallet/wallet-store";
import { Button } from "../../../ui/button";
import { bookingLinkFor } from "../cards/cash-column";
import type { ComparedTrip } from "../compare-trip";
import { TripFareBasis } from "../verdict/compared-fare-basis";

interface ItineraryProps {
  trips: ComparedTrip[];
  shownLeg: number;
  onShow: (leg: number) => void;
  rewards: boolean;
}

/** A multi-city trip's legs, the flight chosen for each, and the running total. */
export function Itinerary({ trips, shownLeg, onShow, rewards }: ItineraryProps): ReactNode {
  return (
    <section
      id="itinerary"
      tabIndex={-1}
      aria-label="Your flights"
      className="overflow-hidden rounded-card border bg-card outline-none"
    >
      <h2 className="px-4 py-3 font-semibold text-base md:px-5">Your flights</h2>
      <ol>
        {trips.map((compared, index) => (
          <Leg
            key={index}
            upToHere={trips.slice(0, index + 1)}
            compared={compared}
            shown={index === shownLeg}
            onShow={() => onShow(index)}
          />
        ))}
      </ol>
      <Total trips={trips} rewards={rewards} />
    </section>
  );
}

function describeChoice({ chosen, searching }: ComparedTrip): string {
  if (!chosen) return searching ? "Searching flights..." : "No live fare: choose a route";
  const departs = chosen.legs[0]?.segments[0]?.departs;
  const time = departs && formatClock(departs);
  return time ? `${titleOf(chosen)}, ${time.clock}${time.period}` : titleOf(chosen);
}

/** Clock times compare only within one city, which is also where a clash is most likely. */
function leavesTooEarly(previous: ComparedTrip | undefined, next: ComparedTrip): boolean {
  const lands = previous?.chosen?.legs[0]?.segments.at(-1)?.arrives;
  const leaves = next.chosen?.legs[0]?.segments[0]?.departs;
  return (
    previous?.routes.to.city === next.routes.from.city && !!lands && !!leaves && leaves <= lands
  );
}

interface LegProps {
  compared: ComparedTrip;
  upToHere: ComparedTrip[];
  shown: boolean;
  onShow: () => void;
}

function Leg({ compared, upToHere, shown, onShow }: LegProps): ReactNode {
  const money = useMoney();
  const { trip, routes, chosen, fare } = compared;
  const number = upToHere.length;
  const link = chosen && bookingLinkFor(chosen, trip);
  return (
    <li
      aria-current={shown ? "step" : undefined}
      className={clsx(
        "grid grid-cols-[auto_1fr_auto] items-center gap-x-3 gap-y-2 border-t px-4 py-3 md:grid-cols-[auto_1fr_auto_17rem] md:gap-x-4 md:px-5",
        shown && "bg-selected",
      )}
    >
      <span
        className={clsx(
          "grid size-7 place-items-center rounded-full font-semibold text-detail",
          shown ? "bg-primary text-on-primary" : "bg-track",
        )}
      >
        {number}
      </span>
      <div>
        <p className="font-semibold">
          {routes.from.city} to {routes.to.city}
        </p>
        <p className="text-detail text-muted">
          {formatDay(trip.departDate)} · {describeChoice(compared)}
        </p>
        {leavesTooEarly(upToHere.at(-2), compared) && (
          <p role="alert" className="font-semibold text-detail text-poor">
            This leaves before flight {number - 1} lands.
          </p>
        )}
      </div>
      <div className="grid justify-items-end gap-0.5">
        <p className="font-semibold text-base">{money.formatRange(fare)}</p>
        <TripFareBasis compared={compared} />
      </div>
      <div className="flex items-center justify-between gap-4 max-md:col-span-2 max-md:col-start-2 md:justify-end">
        {link && (
          <OutboundLink hasArrow href={link.url}>
            {link.label}
          </OutboundLink>
        )}
        <Button variant="secondary" size="sm" disabled={shown} onClick={onShow} className="md:w-32">
          {shown ? "Listed below" : `${chosen ? "Change" : "Choose"} flight`}
          <span className="sr-only"> {number}</span>
        </Button>
      </div>
    </li>
  );
}

function Total({ trips, rewards }: Pick<ItineraryProps, "trips" | "rewards">): ReactNode {
  const money = useMoney();
  const total = trips.map((trip) => trip.fare).reduce(joinFares);
  const seats = trips[0] ? seatedCount(trips[0].trip) : 1;
  const offers = trips.map(({ chosen }) => chosen?.legs.flatMap(offersOn) ?? []);
  const { points } = findPointsAndHack(offers, total, useWallet());
  return (
    <div
      role="status"
      className="flex flex-wrap items-baseline gap-x-3 gap-y-1 border-t bg-page/60 px-4 py-3 md:px-5"
    >
      <span className="font-semibold">Running total</span>
      <strong className="font-bold text-price tracking-tight">{money.formatRange(total)}</strong>
      <span className="text-detail text-muted">
        for {seats}
        {seats > 1 && ` · ${money.formatRange(scaleRange(total, 1 / seats))} each`}
        {total.kind === "estimate" && " · includes estimates"} · each flight is booked separately
      </span>
      {rewards && points && (
        <span className="w-full text-[0.8125rem]">
          or {describePrice(points)} + {describeLikelyTaxes(points, money)}{" "}
          <PointsBasis quotes={points.quotes} />
        </span>
      )}
    </div>
  );
}
