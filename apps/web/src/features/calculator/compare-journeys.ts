import { offersOn } from "@flights/core/verdict/reward-offers";
import { lacksSeats, type RewardOffer } from "@flights/core/verdict/reward-plan";
import { decideVerdict } from "@flights/core/verdict/verdict";
import type { Wallet } from "@flights/core/wallet/wallet";
import { type Comparison, isInCabin, type Journey } from "../../shared/journeys/journey";

/** The verdict's own flights first, then those with the most to say about points. */
export function bestRewardsFirst(
  journeys: Journey[],
  { fare, cabin }: Comparison,
  wallet: Wallet,
  verdictOffers: RewardOffer[],
): Journey[] {
  const ranked = journeys.map((journey) => {
    const offers = journey.legs.map(offersOn);
    const plan = decideVerdict({ fare, offers, wallet, peak: null }).lead?.plan;
    const inVerdict = verdictOffers.map((lead, index) =>
      offers[lead.direction ?? index]?.some((offer) => flightsOf(offer) === flightsOf(lead)),
    );
    const doubts = [
      !inVerdict.every(Boolean),
      !inVerdict.some(Boolean),
      !plan,
      plan?.offers.some(lacksSeats) === true,
      !isInCabin(journey, cabin),
      plan?.funding.status === "short",
      !plan?.taxes,
    ];
    // Each doubt outweighs all of those after it.
    const doubt = doubts.reduce((score, applies) => score * 2 + Number(applies), 0);
    return { journey, doubt, costCents: plan?.costCents ?? 0 };
  });
  return ranked
    .sort((a, b) => a.doubt - b.doubt || a.costCents - b.costCents)
    .map(({ journey }) => journey);
}

function flightsOf({ airlines, route }: RewardOffer): string {
  return `${airlines} ${route}`;
}
