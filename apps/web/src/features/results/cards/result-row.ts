import type { TripSeats } from "@flights/core/seats/seen-reward";
import type { ComparedFare } from "@flights/core/verdict/compared-fare";
import { findPointsAndHack, type PointsAndHack } from "@flights/core/verdict/hack";
import { offersOn } from "@flights/core/verdict/reward-offers";
import type { RewardPlan } from "@flights/core/verdict/reward-plan";
import type { Verdict } from "@flights/core/verdict/verdict";
import type { Wallet } from "@flights/core/wallet/wallet";
import { type Comparison, fareAgainst, type Journey } from "../../../shared/journeys/journey";

export type Payment = "cash" | "points" | "hack";

/** A journey with its three ways to pay. */
export interface ResultRow<Kind extends Journey = Journey> extends PointsAndHack {
  journey: Kind;
  /** The fare that its points are valued against. */
  against: ComparedFare;
  seats: TripSeats;
}

export function rowFor<Kind extends Journey>(
  journey: Kind,
  { wallet, seats, ...comparison }: Comparison & { wallet: Wallet; seats: TripSeats },
): ResultRow<Kind> {
  const against = fareAgainst(journey, comparison);
  return {
    journey,
    seats,
    against,
    ...findPointsAndHack(journey.legs.map(offersOn), against, wallet),
  };
}

function signatureOf(plan: RewardPlan | null): string | undefined {
  return plan?.offers
    .map(({ quote, airlines, route }) => [quote.programme, quote.points, airlines, route])
    .join();
}

/** The one card that the verdict points to, and how to pay for it. */
export function findRecommended(
  rows: ResultRow[],
  verdict: Verdict,
  cheapest: Journey | undefined,
): { id: string; payment: Payment } | undefined {
  if (verdict.call === "cash" && verdict.fare.kind === "quoted" && cheapest) {
    return { id: cheapest.id, payment: "cash" };
  }
  if (verdict.call !== "points" || !verdict.lead || verdict.split) return undefined;
  const lead = signatureOf(verdict.lead.plan);
  for (const { journey, points, hack } of rows) {
    if (signatureOf(points) === lead) return { id: journey.id, payment: "points" };
    if (hack.status === "found" && signatureOf(hack.plan) === lead) {
      return { id: journey.id, payment: "hack" };
    }
  }
  return undefined;
}

/** Whether every reward on a card needs points that the wallet is known to lack. */
export function isUnfunded({ points, hack, others }: ResultRow): boolean {
  const plans = [points ?? [], hack.status === "found" ? hack.plan : [], others].flat();
  return plans.every((plan) => plan.funding.status === "short");
}
