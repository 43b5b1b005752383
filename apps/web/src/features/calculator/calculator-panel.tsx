import { CABIN_NAMES } from "@flights/core/trip/cabin";
import type { Trip } from "@flights/core/trip/trip";
import type { ComparedFare } from "@flights/core/verdict/compared-fare";
import { offersOn, routeOf } from "@flights/core/verdict/reward-offers";
import type { RewardOffer } from "@flights/core/verdict/reward-plan";
import { Calculator } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { trpc } from "../../shared/api/trpc";
import { Caution } from "../../shared/cards/caution";
import { EstimateBasis } from "../../shared/cards/price-basis";
import { ToolPanel } from "../../shared/cards/tool-panel";
import { useMoney } from "../../shared/currency/use-money";
import {
  fareAgainst,
  fareOf,
  isFlight,
  isInCabin,
  type Journey,
  titleOf,
  tripFlownBy,
} from "../../shared/journeys/journey";
import { JourneyBasis } from "../../shared/journeys/journey-basis";
import { useSameValue } from "../../shared/plans/use-verdict";
import type { KnownPlaces } from "../../shared/search/place-lookup";
import { useSeats } from "../../shared/seats/use-seats";
import { useWallet } from "../../shared/wallet/wallet-store";
import { Analysis } from "./analysis/analysis";
import { Chips } from "./chips";
import { bestRewardsFirst } from "./compare-journeys";

interface CalculatorPanelProps {
  journeys: Journey[];
  trip: Trip;
  /** The fare that the verdict measures points against. */
  fare: ComparedFare;
  /** The rewards that the verdict leads with, whose flights the calculator opens on. */
  verdictOffers: RewardOffer[];
  places: KnownPlaces;
  onClose: () => void;
}

/** The calculator under a search's results, for whichever of them is chosen. */
export function CalculatorPanel(props: CalculatorPanelProps): ReactNode {
  const { trip, places, onClose } = props;
  const [found, fare] = useSameValue([props.journeys, props.fare] as const);
  const money = useMoney();
  const routes = trpc.search.options.useQuery(trip).data;
  const seats = useSeats([trip]);
  const [chosenId, setChosenId] = useState<string>();
  // The order is settled on opening, so that editing a balance does not change the flight on show.
  const [onOpening] = useState({ wallet: useWallet(), offers: props.verdictOffers });
  const { cabin } = trip;
  const journeys = useMemo(
    () => bestRewardsFirst(found, { fare, cabin }, onOpening.wallet, onOpening.offers),
    [found, fare, cabin, onOpening],
  );
  const journey = journeys.find(({ id }) => id === chosenId) ?? journeys[0];
  const against = journey ? fareAgainst(journey, { fare, cabin }) : fare;
  const setsFare = journeys.find((some) => {
    const { low, high } = fareOf(some);
    return low.minor === against.low.minor && high.minor === against.high.minor;
  });

  return (
    <ToolPanel title="Points Calculator" icon={Calculator} onClose={onClose}>
      {journeys.length > 1 && (
        <Chips
          label="Flight to analyse"
          chips={journeys.map((some) => ({
            value: some.id,
            title: titleOf(some),
            detail: `${describeRouting(some)} · ${isFlight(some) ? "" : "est. "}${money.formatRange(fareOf(some))}`,
          }))}
          value={journey?.id}
          onChange={setChosenId}
        />
      )}
      {journey && !isInCabin(journey, cabin) && (
        <Caution>{`These flights are not in ${CABIN_NAMES[cabin].toLowerCase()}, so they stand against their own fare.`}</Caution>
      )}
      {journey ? (
        <Analysis
          subject={{
            trip: tripFlownBy(journey, trip),
            legs: journey.legs,
            offers: journey.legs.map(offersOn),
            seats,
            places,
            ownFare: fareOf(journey),
            fare: against,
            peak: routes?.peak ?? null,
          }}
          fareBasis={
            setsFare ? (
              <JourneyBasis journey={setsFare} />
            ) : (
              fare.kind === "estimate" && routes && <EstimateBasis fare={routes.fare} />
            )
          }
        />
      ) : (
        <p className="py-8 text-center text-muted">No flights available for analysis.</p>
      )}
    </ToolPanel>
  );
}

/** Enough to tell apart two journeys on one airline: first flight numbers, or else the route. */
function describeRouting(journey: Journey): string {
  if (isFlight(journey)) {
    return journey.legs.flatMap((leg) => leg.segments[0]?.flightNumber ?? []).join(", ");
  }
  return journey.legs.slice(0, 1).flatMap(routeOf).join("–");
}
