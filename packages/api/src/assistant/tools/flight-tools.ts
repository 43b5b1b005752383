import type { FlightsCard, RewardsCard } from "@flights/core/assistant/cards";
import { formatDuration } from "@flights/core/format/dates";
import { formatMoneyRange } from "@flights/core/format/money";
import { formatPoints } from "@flights/core/format/numbers";
import { countOf, listOf } from "@flights/core/format/words";
import { searchPath } from "@flights/core/links/search-path";
import { cashOutlay, describeCovered, pointsSpent } from "@flights/core/planner/describe-household";
import type { HouseholdPlan } from "@flights/core/planner/plan-household";
import { PROGRAMME_IDS } from "@flights/core/rewards/programmes";
import type { Flight } from "@flights/core/search/flight";
import type { RouteOption } from "@flights/core/search/route-option";
import type { Cabin } from "@flights/core/trip/cabin";
import { stopsByDirection } from "@flights/core/verdict/compared-fare";
import { describeVerdict } from "@flights/core/verdict/describe-verdict";
import { fliesIn } from "@flights/core/verdict/reward-offers";
import { decideVerdict } from "@flights/core/verdict/verdict";
import { ACCOUNTS } from "@flights/core/wallet/accounts";
import { EMPTY_WALLET } from "@flights/core/wallet/wallet";
import type { ToolContext } from "../tool-context";
import { defineTool } from "./define-tool";
import { programmeInput, type TripInput, toProgramme, toTrip, tripInput } from "./inputs";
import { searchTrip, seatMarker } from "./search-trip";
import { DOLLARS, describeFare, describeQuote, describeTrip, nameAirlines } from "./wording";

const MOST_REWARDS = 5;
const NO_WALLET = "Not shared, so balances are unknown here. The card uses those on the device.";

type Search = Omit<FlightsCard, "kind">;
type Judged = { verdict: string; rewards: string[]; wallet: string };

function describeJourney(journey: Flight | RouteOption): string {
  const [out] = journey.legs;
  if (!out || journey.airlines.length === 0) return "no airline that we know of";
  const stops = Math.max(...stopsByDirection(journey));
  const routing = stops === 0 ? "nonstop" : countOf(stops, "stop");
  return `${nameAirlines(journey.airlines)}, ${routing}, ${formatDuration(out.durationMins)} out`;
}

function whyNoFares({ status, failure }: Search): string {
  if (status === "empty") return "The live search found no flights on these dates.";
  return failure?.message ?? "No live fare came with the cabin and bags asked for.";
}

function summariseFares(search: Search): {
  trip: string;
  noLiveFares?: string;
  cheapestFare: string;
  ways: { flight: string; fare: string; cautions?: string[] }[];
} {
  const { trip, flights, options, estimate } = search;
  const quoted = flights.map((flight) => ({
    flight: describeJourney(flight),
    fare: describeFare(flight.total, trip, flight),
    cautions: flight.flags.map(({ kind }) => kind),
  }));
  if (quoted[0]) return { trip: describeTrip(search), cheapestFare: quoted[0].fare, ways: quoted };
  return {
    trip: describeTrip(search),
    noLiveFares: whyNoFares(search),
    cheapestFare: describeFare(estimate, trip, estimate),
    ways: options.map((option) => ({
      flight: describeJourney(option),
      fare: describeFare(option.fare, trip, option.fare),
    })),
  };
}

/** A search, and its verdict in words. */
async function judgeTrip(
  input: TripInput,
  { caller, today, wallet }: ToolContext,
): Promise<{ search: Search; plans: HouseholdPlan[]; judged: Judged }> {
  const search = await searchTrip(toTrip(input, today).trip, caller);
  const verdict = decideVerdict({
    ...search.question,
    wallet: { ...(wallet ?? EMPTY_WALLET), ...caller.services.awards.transfers() },
  });
  const { headline, detail } = describeVerdict(verdict, DOLLARS);
  const judged = {
    verdict: `${headline} ${detail.join("")}`,
    rewards: verdict.lead?.plan.quotes.map(describeQuote) ?? [],
    wallet: wallet ? "Used" : NO_WALLET,
  };
  return { search, plans: verdict.plans, judged };
}

export const searchFlights = defineTool({
  description:
    "Fares for a trip, with the verdict: pay cash or use points. Without live fares it gives the airlines that fly the route and an estimate; say so.",
  inputSchema: tripInput,
  async run(input, context) {
    const { search, judged } = await judgeTrip(input, context);
    return {
      summary: { ...summariseFares(search), ...judged },
      cards: [{ kind: "flights" as const, ...search }],
    };
  },
});

function describePlan(plan: HouseholdPlan): string {
  const { range, atLeast } = cashOutlay(plan);
  const cash = `${atLeast ? "at least" : "about"} ${formatMoneyRange(range)} in cash, total`;
  const points = pointsSpent(plan).map(
    ({ account, points }) => `${formatPoints(points)} ${ACCOUNTS[account].pointsName}`,
  );
  const goals = listOf(plan.goals).replaceAll("_", " ");
  const how = plan.rewards ? `points for ${describeCovered(plan)}` : "no points";
  return `For ${goals}: ${how}, using ${listOf([...points, cash])} (estimate).`;
}

export const planHousehold = defineTool({
  description:
    "The best ways to seat a family or group from the points that they hold, mixing programmes and cash.",
  inputSchema: tripInput,
  async run(input, context) {
    const { search, plans, judged } = await judgeTrip(input, context);
    const { ways: _, ...fares } = summariseFares(search);
    return {
      summary: { ...fares, ...judged, plans: plans.map(describePlan) },
      cards: [{ kind: "plan" as const, ...search }],
    };
  },
});

/** Each programme's most direct reward in the cabin, and of those its lowest. */
function bestRewards(options: RouteOption[], cabin: Cabin): RewardsCard["rewards"] {
  const offers = options
    .filter(({ legs }) => legs.every((leg) => fliesIn(leg, cabin)))
    .flatMap((option) => {
      const { airlines, rewards } = option;
      const stops =
        airlines.length > 0 ? Math.max(...stopsByDirection(option)) : Number.MAX_SAFE_INTEGER;
      return rewards.map((quote) => ({ quote, airlines, stops }));
    })
    .sort((a, b) => a.stops - b.stops || a.quote.points - b.quote.points);
  return PROGRAMME_IDS.flatMap((programme) => {
    const best = offers.find(({ quote }) => quote.programme === programme);
    return best ? { quote: best.quote, airlines: best.airlines } : [];
  });
}

export const quoteRewards = defineTool({
  description:
    "How many points a trip takes in each frequent flyer programme, from published tables. A price, not a seat.",
  inputSchema: tripInput.extend({ programme: programmeInput }),
  async run(input, { caller, today }) {
    const asked = toTrip(input, today);
    const { trip } = asked;
    const programme = toProgramme(input.programme);
    const { options } = await caller.services.search.options(trip);
    const all = bestRewards(options.map(await seatMarker(trip, caller)), trip.cabin);
    const named = all.filter(({ quote }) => quote.programme === programme);
    const rewards = [...new Set([...named, ...all])].slice(0, MOST_REWARDS);
    const isMissing = programme ? named.length === 0 : all.length === 0;
    const subject = programme ? `in ${ACCOUNTS[programme].name}` : "in any programme";
    return {
      summary: {
        trip: describeTrip(asked),
        missing: isMissing
          ? `We have no price ${subject} for this whole trip and cabin.`
          : undefined,
        rewards: rewards.map(
          ({ quote, airlines }) =>
            `${describeQuote(quote)}, ${airlines.length > 0 ? `on ${nameAirlines(airlines)}` : "by distance alone"}`,
        ),
        caution:
          "A points price is not a seat: check with the programme before you transfer points.",
      },
      cards:
        rewards.length > 0
          ? [{ kind: "rewards" as const, href: searchPath(trip), ...asked, rewards }]
          : [],
    };
  },
});
