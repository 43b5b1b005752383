import { findAirline } from "@flights/core/airlines/airlines";
import { type RewardDeal, type RewardMerit, shareSaved } from "@flights/core/deals/deal";
import { dealRoute, dealTrip, suggestDates } from "@flights/core/deals/deal-route";
import { rewardLink } from "@flights/core/links/reward-links";
import { PROGRAMME_IDS, PROGRAMMES, type ProgrammeId } from "@flights/core/rewards/programmes";
import type { Tariff } from "@flights/core/rewards/tariff";
import { type PricedFlight, quoteIn } from "./priced-flights";
import { findSweetSpots, type Spot, tableOf } from "./sweet-spots";

/** A smaller saving is true, but no reason to plan a trip. */
const LEAST_SAVING = 0.15;
/** Business at twice economy's points is common, so a step up must be clearly less. */
const MOST_STEP_UP = 1.85;

function toDeal({ flight, quote }: Spot, merit: RewardMerit, tariff: Tariff): RewardDeal {
  const { from, to, airline, cabin } = flight;
  const anyDay = { travelFrom: null, travelTo: null, isReturn: false };
  const trip = { ...dealRoute(from, to), cabin, dates: suggestDates(anyDay, tariff.day) };
  const link = rewardLink(quote.programme, dealTrip(trip));
  const chartEnds = tableOf(quote, tariff)?.until ?? null;
  return {
    kind: "reward",
    id: `reward-${trip.route}-${cabin}-${quote.programme}`,
    ...trip,
    ...anyDay,
    airline: findAirline(airline)?.name ?? airline,
    quote,
    merit,
    chartEnds,
    validFrom: quote.asOf,
    validTo: chartEnds ?? tariff.day,
    restrictions: ["A chart price: seats are not checked"],
    bookingUrl: link.url,
    bookingSite: link.label,
    basis: quote.basis,
    source: quote.source,
    asOf: quote.asOf,
  };
}

/** A partner's bargain is none if a home programme charges no more points for the flight. */
function beatsHome(priced: PricedFlight, programme: ProgrammeId): boolean {
  const points = quoteIn(priced, programme)?.points ?? Number.POSITIVE_INFINITY;
  return priced.quotes.every(
    (quote) =>
      PROGRAMMES[quote.programme].role !== "home" || points < (quote.pointsMax ?? quote.points),
  );
}

function dealsIn(programme: ProgrammeId, flights: PricedFlight[], tariff: Tariff): RewardDeal[] {
  const worthwhile =
    PROGRAMMES[programme].role === "home"
      ? flights
      : flights.filter((priced) => beatsHome(priced, programme));
  const { insideEdge, cheapestHere, stepUps } = findSweetSpots(programme, worthwhile, tariff);
  const edges = insideEdge.map(({ milesFromEdge, neighbourPoints: nextBandPoints, ...spot }) =>
    toDeal(spot, { type: "band-edge", milesFromEdge, nextBandPoints }, tariff),
  );
  const undercuts = cheapestHere.map(({ amexPoints, rival, ...spot }) => {
    const against = { rival: rival.programme, rivalAmexPoints: rival.amexPoints };
    return toDeal(spot, { type: "undercut", amexPoints, ...against }, tariff);
  });
  const upgrades = stepUps
    .filter(({ quote, economyPoints }) => quote.points < economyPoints * MOST_STEP_UP)
    .map(({ economyPoints, ...spot }) => toDeal(spot, { type: "step-up", economyPoints }, tariff));
  const savers = [...edges, ...undercuts].filter((deal) => shareSaved(deal) >= LEAST_SAVING);
  // The bottom of a range may never be on offer.
  return [...savers, ...upgrades].filter(({ quote }) => !quote.pointsMax);
}

/** Each home airport's sweet spots, one to a route and cabin. Home programmes get first pick. */
export function findRewardDeals(flights: PricedFlight[], tariff: Tariff): RewardDeal[] {
  const byOrigin = [...Map.groupBy(flights, ({ flight }) => flight.from).values()];
  const deals = byOrigin.flatMap((fromHere) =>
    PROGRAMME_IDS.flatMap((programme) => dealsIn(programme, fromHere, tariff)),
  );
  const byTrip = Map.groupBy(deals, ({ route, cabin }) => `${route} ${cabin}`);
  return [...byTrip.values()].flatMap((rivals) => rivals.slice(0, 1));
}
