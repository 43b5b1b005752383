import type { Deal } from "@flights/core/deals/deal";
import { describeTravel } from "@flights/core/deals/describe-deal";
import type { DateOption } from "@flights/core/flexible/compare-dates";
import { formatDate, formatDateSpan } from "@flights/core/format/dates";
import { formatMoney } from "@flights/core/format/money";
import { searchPath } from "@flights/core/links/search-path";
import { aud } from "@flights/core/money/money";
import { DEFAULT_FLEXIBLE_DAYS } from "@flights/core/oracle/market";
import { CABIN_NAMES } from "@flights/core/trip/cabin";
import type { Trip } from "@flights/core/trip/trip";
import { z } from "zod";
import { InputError } from "../../errors";
import { dealQuerySchema } from "../../fares/schemas";
import { defineTool } from "./define-tool";
import { homeOf } from "./home";
import {
  cabinInput,
  placeInput,
  programmeInput,
  textInput,
  toCabin,
  toPlace,
  toProgramme,
  toTrip,
  tripInput,
} from "./inputs";
import { describeBasis, describeFare, describeQuote, describeTrip } from "./wording";

const MOST_DEALS = 4;
const DEALS_TO_CHOOSE_FROM = 200;
const MAX_TARGET = 1_000_000;

export const estimateFare = defineTool({
  description:
    "What a route usually costs for one adult, and whether to book now or wait. From recorded fares; it is not a live search.",
  inputSchema: tripInput.pick({
    from: true,
    to: true,
    departDate: true,
    returnDate: true,
    cabin: true,
  }),
  async run(input, { caller, today }) {
    const asked = toTrip(input, today);
    const { trip } = asked;
    const { oracle } = caller.services;
    const question = {
      origin: trip.from,
      destination: trip.to,
      departureDate: trip.departDate,
      returnDate: trip.returnDate,
      cabin: trip.cabin,
      flexibleDays: DEFAULT_FLEXIBLE_DAYS,
    };
    const [estimate, advice] = await Promise.all([
      oracle.estimate(question),
      oracle.advice(question),
    ]);
    return {
      summary: {
        trip: describeTrip(asked),
        likelyFare: estimate.priceRange && describeFare(estimate.priceRange, trip, estimate),
        confidence: estimate.confidence,
        advice: advice.headline,
        reasons: advice.reasons.slice(0, 2),
        bookBy: advice.bookBy && formatDate(advice.bookBy),
      },
      cards: [{ kind: "oracle" as const, href: searchPath(trip), ...asked, estimate, advice }],
    };
  },
});

function describeDay({ departDate, returnDate, price }: DateOption, trip: Trip): string {
  const dates = formatDateSpan(departDate, returnDate);
  if (price.status !== "priced") {
    return `${dates}: ${price.status === "no_flights" ? "no flights found" : "could not be checked"}`;
  }
  const scaled = price.fare.scaled ? ", scaled from one adult's fare" : "";
  return `${dates}: ${describeFare(price.fare.total, trip, price.fare)}${scaled}`;
}

export const compareDates = defineTool({
  description: "Fares up to three days either side of a trip's dates, to find the cheapest day.",
  inputSchema: tripInput,
  async run(input, { caller, today }) {
    const asked = toTrip(input, today);
    const { trip } = asked;
    const comparison = await caller.services.dates.nearby(trip, caller.visitor);
    const { options, cheapestDate } = comparison;
    const cheapest = options.find(({ departDate }) => departDate === cheapestDate);
    const isPriced = options.some(({ price }) => price.status === "priced");
    return {
      summary: {
        trip: describeTrip(asked),
        cheapest: cheapest && describeDay(cheapest, trip),
        days: isPriced ? options.map((day) => describeDay(day, trip)) : [],
        problem: isPriced ? undefined : "We have no live or recorded fares for those days.",
      },
      cards: isPriced
        ? [{ kind: "dates" as const, href: searchPath(trip), ...asked, comparison }]
        : [],
    };
  },
});

function describeDeal(deal: Deal): string {
  const trip = `${deal.from.city} to ${deal.to.city}, ${CABIN_NAMES[deal.cabin].toLowerCase()}, ${deal.isReturn ? "return" : "one way"}`;
  if (deal.kind === "reward") return `${trip}: ${describeQuote(deal.quote)}`;
  return `${trip}: ${formatMoney(deal.price)} each (${describeBasis(deal)}). ${describeTravel(deal)}`;
}

export const findDeals = defineTool({
  description:
    "Current deals: low fares that this site has seen, and sweet spots in reward tables. Every filter is optional.",
  inputSchema: z.object({
    from: placeInput.nullish(),
    to: placeInput.nullish(),
    cabin: cabinInput,
    month: textInput.nullish().describe("Of departure, yyyy-MM"),
    programme: programmeInput,
  }),
  async run(input, context) {
    const month = dealQuerySchema.shape.month.safeParse(input.month?.slice(0, 7) || undefined);
    if (!month.success) throw new InputError("month", "Use a month, written yyyy-MM");
    const programme = toProgramme(input.programme);
    const list = await context.caller.services.fares.list({
      origin: input.from ? toPlace(input.from, "from").code : undefined,
      destination: input.to ? toPlace(input.to, "to").code : undefined,
      cabin: toCabin(input.cabin),
      month: month.data,
      near: { origin: homeOf(context).code, cabin: context.search?.cabin ?? "economy" },
      limit: DEALS_TO_CHOOSE_FROM,
    });
    const matching = list.deals.filter(
      (deal) => !programme || (deal.kind === "reward" && deal.quote.programme === programme),
    );
    const deals = matching.slice(0, MOST_DEALS);
    const total = programme ? matching.length : list.total;
    return {
      summary: {
        total,
        hasCashFares: deals.some(({ kind }) => kind !== "reward"),
        deals: deals.map(describeDeal),
      },
      cards: total > 0 ? [{ kind: "deals" as const, href: "/packages", deals, total }] : [],
    };
  },
});

export const proposeAlert = defineTool({
  description:
    "Offers the traveller an alert for a fare drop or for reward seats. It creates nothing: they must confirm it from the card.",
  inputSchema: tripInput.extend({
    target: z.coerce.number().nullish().describe("Australian dollars for each traveller"),
    rewardSeats: z.boolean().nullish().describe("Watch for reward seats, not a fare"),
  }),
  async run(input, { caller, today }) {
    const asked = toTrip(input, today);
    // Refuses a trip that the alert form would.
    await caller.services.search.options(asked.trip);
    const dollars = input.rewardSeats ? null : input.target;
    if (dollars && (dollars < 1 || dollars > MAX_TARGET)) {
      throw new InputError("target", `Use a price from $1 to ${formatMoney(aud(MAX_TARGET))}`);
    }
    const target = dollars ? aud(dollars) : null;
    const alertKind = input.rewardSeats ? ("seats" as const) : ("fare" as const);
    const query = new URLSearchParams({
      kind: alertKind,
      ...(dollars && { target: `A$${dollars}`, per: "each" }),
    });
    const href = `/alerts${searchPath(asked.trip).slice(1)}&${query}`;
    const fare = target ? `a fare of ${formatMoney(target)} each or less` : "a lower fare";
    return {
      summary: {
        trip: describeTrip(asked),
        watchFor: input.rewardSeats ? "reward seats" : fare,
        status: "Nothing is set up yet: open the card, check it and save it.",
      },
      cards: [{ kind: "alert" as const, href, ...asked, alertKind, target }],
    };
  },
});
