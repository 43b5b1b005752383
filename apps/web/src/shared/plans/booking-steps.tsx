import { listOf } from "@flights/core/format/words";
import { cashLinks } from "@flights/core/links/cash-links";
import { rewardLink } from "@flights/core/links/reward-links";
import { scaleRange } from "@flights/core/money/money";
import type { CashBooking, RewardBooking } from "@flights/core/planner/bookings";
import { PROGRAMMES } from "@flights/core/rewards/programmes";
import { describeParty } from "@flights/core/trip/party";
import type { Trip } from "@flights/core/trip/trip";
import { describePrice, describeTaxes } from "@flights/core/verdict/describe-plan";
import { planOf } from "@flights/core/verdict/reward-plan";
import { EMPTY_WALLET } from "@flights/core/wallet/wallet";
import type { ReactNode } from "react";
import { BasisLabel } from "../cards/basis-label";
import { Notes } from "../cards/notes";
import { PointsBasis } from "../cards/price-basis";
import { TaxBasis } from "../cards/tax-basis";
import { useMoney } from "../currency/use-money";
import { airlineName } from "../journeys/journey";
import { OutboundLink } from "../links/outbound-link";
import { Step } from "./step";

const LINE = "flex flex-wrap items-center gap-x-3 gap-y-1";

/** "SYD–HND return". */
export function describeWay({ from, to, returnDate }: Trip): string {
  return `${from}–${to} ${returnDate ? "return" : "one way"}`;
}

function onAirlines(codes: string[]): string {
  const names = [...new Set(codes)].map((code) => airlineName(code));
  return names.length > 0 ? ` on ${listOf(names)}` : "";
}

export function RewardStep({ booking, trip }: { booking: RewardBooking; trip: Trip }): ReactNode {
  const money = useMoney();
  const { programme, offers, travellers } = booking;
  const price = planOf(
    offers.map((offer) => ({ offer, likelyTaxCents: 0 })),
    EMPTY_WALLET,
  );
  const airlines = onAirlines(offers.flatMap((offer) => offer.airlines));
  const stops = [...new Set(offers.flatMap((offer) => offer.route.slice(1, -1)))];
  const via = stops.length > 0 ? ` via ${listOf(stops)}` : "";
  return (
    <Step
      title={`Book ${describeParty(travellers)} on points: ${describeWay(trip)}${airlines}${via}`}
    >
      <p className={LINE}>
        <span className="text-ink">
          {describePrice(price)} + {describeTaxes(price, money)} taxes, for {booking.seats}
        </span>
        <PointsBasis quotes={price.quotes} />
        <TaxBasis plan={price} of="Taxes" />
        <OutboundLink hasArrow href={rewardLink(programme, trip).url}>
          Book with {PROGRAMMES[programme].brand}
        </OutboundLink>
      </p>
    </Step>
  );
}

export function CashStep({ booking, trip }: { booking: CashBooking; trip: Trip }): ReactNode {
  const money = useMoney();
  const { fare, seats, travellers } = booking;
  const [link] = cashLinks(trip, fare.airlines);
  return (
    <Step
      title={`Pay cash for ${describeParty(travellers)}: ${describeWay(trip)}${onAirlines(fare.airlines)}`}
    >
      <p className={LINE}>
        <span className="text-ink">
          {money.formatRange(scaleRange(fare, seats))} for {seats}
        </span>
        {fare.evidence ? (
          <BasisLabel evidence={fare.evidence}>
            <Notes notes={fare.working} />
          </BasisLabel>
        ) : (
          <span className="text-basis">
            {fare.kind !== "estimate"
              ? "A share of the fare above"
              : `Estimate from the fare above. ${fare.working.join(" ")}`}
          </span>
        )}
        {link && (
          <OutboundLink hasArrow href={link.url}>
            Find it on {link.label}
          </OutboundLink>
        )}
      </p>
    </Step>
  );
}
