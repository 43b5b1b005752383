import { findRoutings, MAX_STOPS } from "../network/find-routings";
import { type Routing, reverseRouting, segmentsOf } from "../network/routing";
import { priceRoutings } from "../network/routing-points";
import { hasEnded } from "../network/service";
import { shortlist } from "../network/shortlist";
import type { Place } from "../places/place";
import type { Quote } from "../rewards/quote";
import { quoteRewards } from "../rewards/quote-rewards";
import type { Tariff } from "../rewards/tariff";
import type { RouteSegment } from "../search/route-option";
import type { PlainDate } from "../time/plain-date";
import type { Cabin } from "../trip/cabin";

/** A programme's reward for one seat, and for the same flights home. */
export interface RouteReward {
  segments: RouteSegment[];
  out: Quote;
  back: Quote | undefined;
  partYear: boolean;
}

/** As many as a search lists, so that the search goes on to show the same price. */
const MAX_ROUTINGS = 6;
/** No one flies to Auckland by way of Singapore because a programme allows it. */
const MAX_SLOWDOWN = 2;
const SLACK_MINS = 180;

/** For each programme, the fewest points among its most direct flights in the cabin. */
export function cheapestRewards(
  from: Place,
  to: Place,
  cabin: Cabin,
  tariff: Tariff,
): RouteReward[] {
  const { day: today } = tariff;
  const flown = findRoutings(from, to, cabin, MAX_STOPS).filter(
    ({ cabinShortfall, services }) =>
      cabinShortfall === 0 && !services.some((service) => hasEnded(service, today)),
  );
  const longestMins = (flown[0]?.durationMins ?? 0) * MAX_SLOWDOWN + SLACK_MINS;
  const sensible = flown.filter(({ durationMins }) => durationMins <= longestMins);
  // With no date to go by, flights that run all year are the safer promise.
  const allYear = sensible.filter((routing) => !isPartYear(routing, today));
  const routings = allYear.length > 0 ? allYear : sensible;

  const picks = new Set(shortlist(routings, priceRoutings(routings, cabin, tariff)).values());
  const rewards = [...picks]
    .slice(0, MAX_ROUTINGS)
    .flatMap((routing) => rewardsOn(routing, cabin, tariff))
    .sort((a, b) => a.segments.length - b.segments.length || midPoints(a.out) - midPoints(b.out));
  return rewards.filter(
    (reward) => reward === rewards.find(({ out }) => out.programme === reward.out.programme),
  );
}

function rewardsOn(routing: Routing, cabin: Cabin, tariff: Tariff): RouteReward[] {
  const segments = segmentsOf(routing, cabin);
  const home = quoteRewards(segmentsOf(reverseRouting(routing), cabin), tariff);
  return quoteRewards(segments, tariff).map((out) => ({
    segments,
    out,
    back: home.find(({ programme }) => programme === out.programme),
    partYear: isPartYear(routing, tariff.day),
  }));
}

function midPoints({ points, pointsMax = points }: Quote): number {
  return (points + pointsMax) / 2;
}

function isPartYear({ services }: Routing, today: PlainDate): boolean {
  return services
    .flatMap(({ schedule, returnSchedule }) => [schedule, returnSchedule])
    .some((when) => when && (when.season || when.ends || (when.starts ?? today) > today));
}
